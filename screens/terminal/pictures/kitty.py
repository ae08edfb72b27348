"""Kitty graphics: a picture is sent once, and then placed and lifted by its number."""

from binascii import b2a_base64
from collections.abc import Set
from itertools import count

from screens.terminal.ansi import move_to
from screens.terminal.pictures.order import ReadyMade

_CHUNK = 4096
_MOST_PIXELS = 8_000_000
"""What the terminal is asked to hold. Beyond its own quota it drops pictures, and says nothing."""


class Album:
    """The pictures that the terminal holds."""

    def __init__(self) -> None:
        self._numbers = count(1)
        self._held: dict[str, tuple[int, int]] = {}
        """A number and a count of pixels for each name, with the longest unused first."""
        self._placed: dict[ReadyMade, str] = {}

    def show(self, pictures: Set[ReadyMade]) -> str:
        gone = [each for each in self._placed if each not in pictures]
        codes = [_command(f"a=d,d=i,{self._placed.pop(each)}") for each in gone]
        codes += [self._place(each) for each in pictures if each not in self._placed]
        showing = {each.name for each in pictures}
        excess = sum(pixels for _, pixels in self._held.values()) - _MOST_PIXELS
        for name in [name for name in self._held if name not in showing]:
            if excess > 0:
                excess -= self._held[name][1]
                codes.append(self._free(name))
        return "".join(codes)

    def empty(self) -> str:
        self._placed.clear()
        return "".join([self._free(name) for name in list(self._held)])

    def _place(self, picture: ReadyMade) -> str:
        held = self._held.pop(picture.name, None)
        number, _ = self._held[picture.name] = held or (next(self._numbers), _pixels(picture.data))
        self._placed[picture] = which = f"i={number},p={next(self._numbers)}"
        x, y, columns, rows = picture.region
        sending = "" if held else _sent(number, picture.data)
        return sending + move_to(x, y) + _command(f"a=p,{which},c={columns},r={rows},C=1")

    def _free(self, name: str) -> str:
        return _command(f"a=d,d=I,i={self._held.pop(name)[0]}")


def _pixels(png: bytes) -> int:
    # Even a tiny picture counts for something, which bounds how many are held.
    return max(10_000, int.from_bytes(png[16:20]) * int.from_bytes(png[20:24]))


def _sent(number: int, png: bytes) -> str:
    text = b2a_base64(png, newline=False).decode()
    return "".join(
        _command(
            (f"a=t,f=100,i={number}," if at == 0 else "")
            + ("m=1" if at + _CHUNK < len(text) else "m=0"),
            ";" + text[at : at + _CHUNK],
        )
        for at in range(0, len(text), _CHUNK)
    )


def _command(keys: str, payload: str = "") -> str:
    """`q=2` asks for no reply."""
    return f"\x1b_G{keys},q=2{payload}\x1b\\"
