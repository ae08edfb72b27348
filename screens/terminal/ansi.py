"""Cells as escape codes, in the colours that the terminal has."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import dist

from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS

from screens.terminal.canvas import Cell

STYLE_CODES = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
_CUBE = (0, 95, 135, 175, 215, 255)


def move_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


class Encoder:
    def __init__(self, colour_system: str | None, greys: bool) -> None:
        """`greys` is for NO_COLOR: it keeps the pictures, as Textual's own filter would."""
        self._greys = greys
        self._system = COLOR_SYSTEMS.get(colour_system or "", ColorSystem.TRUECOLOR)

    def shade(self, colour: str) -> bytes:
        return _shade(colour, self._greys)

    def as_shown(self, colour: str) -> str:
        """One that is shown exactly, or none where colours are turned grey."""
        if self._greys or not colour:
            return ""
        if self._system is not ColorSystem.EIGHT_BIT:
            return colour
        number = of_256(*self.shade(colour)) - 16
        cube = [_CUBE[number // place % 6] for place in (36, 6, 1)]
        return "#" + bytes(cube if number < 216 else [8 + 10 * (number - 216)] * 3).hex()

    def run(self, cells: Sequence[Cell]) -> str:
        parts, system, greys = [], self._system, self._greys
        # Among 16 colours, bold black is grey.
        plain_black = system is ColorSystem.STANDARD
        last_ink = last_paper = last_style = None
        for letter, ink, paper, style in cells:
            if plain_black and ink == "#000000":
                style = style.replace("bold", "")
            if style != last_style:
                parts.append(_style_code(style))
                last_ink, last_paper, last_style = None, None, style
            if paper != last_paper:
                parts.append(_colour_code(last_paper := paper, False, system, greys))
            if ink != last_ink and (letter != " " or style):
                parts.append(_colour_code(last_ink := ink, True, system, greys))
            parts.append(letter)
        return "".join(parts)


def _shade(colour: str, greys: bool) -> bytes:
    red, green, blue = shade = bytes.fromhex(colour[1:])
    return bytes([round(0.2126 * red + 0.7152 * green + 0.0722 * blue)] * 3) if greys else shade


@lru_cache(maxsize=768)
def _colour_code(colour: str, is_ink: bool, system: ColorSystem, greys: bool) -> str:
    red, green, blue = _shade(colour, greys)
    if system is ColorSystem.TRUECOLOR:
        return f"\x1b[{38 if is_ink else 48};2;{red};{green};{blue}m"
    if system is ColorSystem.EIGHT_BIT:
        return f"\x1b[{38 if is_ink else 48};5;{of_256(red, green, blue)}m"
    number = of_sixteen(red, green, blue)
    dark, bright = (30, 90) if is_ink else (40, 100)
    return f"\x1b[{(bright if number > 7 else dark) + number % 8}m"


@lru_cache(maxsize=64)
def _style_code(style: str) -> str:
    codes = [f";{STYLE_CODES[word]}" for word in style.split() if word in STYLE_CODES]
    return f"\x1b[0{''.join(codes)}m"


def of_256(red: int, green: int, blue: int) -> int:
    """The nearest in lightness and hue. Channel by channel, navy comes out as teal."""
    wanted = _light_and_hue(red, green, blue)
    reds, greens, blues = (min(5, bisect(_CUBE, level)) for level in (red, green, blue))
    corners = product((reds - 1, reds), (greens - 1, greens), (blues - 1, blues))
    near = [16 + 36 * r + 6 * g + b for r, g, b in corners]
    near.append(232 + max(0, min(23, round((wanted[0] - 8) / 10))))
    return min(near, key=lambda number: dist(wanted, _numbered(number)))


@lru_cache(maxsize=240)
def _numbered(number: int) -> tuple[float, float, float]:
    if number >= 232:
        return 8 + 10 * (number - 232), 0, 0
    return _light_and_hue(*(_CUBE[(number - 16) // place % 6] for place in (36, 6, 1)))


def _light_and_hue(red: int, green: int, blue: int) -> tuple[float, float, float]:
    return 0.3 * red + 0.59 * green + 0.11 * blue, red - green, blue - (red + green) / 2


def of_sixteen(red: int, green: int, blue: int) -> int:
    """By hue, then brightness. By distance alone, most fur and nearly every backdrop is grey."""
    low, high = min(red, green, blue), max(red, green, blue)
    if high - low < 45:
        return (0, 8, 7, 15)[sum(high > step for step in (55, 135, 205))]
    middle = (low + high) / 2
    has_green = green > (middle - 15 if blue == low else middle)
    hue = (1 if red > middle else 0) + (2 if has_green else 0) + (4 if blue > middle else 0)
    # Orange and brown are both the dark yellow, and pale blue is cyan.
    if hue == 1 and green - blue > 30:
        return 3
    return hue + 8 if high > 200 else hue
