"""Which animal a file is named after."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from kiosk.album.folder import is_picture
from kiosk.animals.animal import Animal
from kiosk.text import words

_PIECES = re.compile(r"[0-9]+|[^0-9]+")
_FILLERS = frozenset({"copy", "edited", "photo", "picture", "small", "large", "final", "web"})
_MOST_PIECES = 40
_LOOSE = 100
"""Ranks any loose spelling after every exact one."""


class Names:
    def __init__(self, animals: Iterable[tuple[str, Animal]]) -> None:
        """Each animal comes with the name that its row gives it."""
        self._ids: dict[str, tuple[int, dict[str, None]]] = {}
        for row_name, animal in animals:
            names = (
                row_name,
                animal.name,
                animal.id,
                animal.scientific_name or "",
                animal.species,
                animal.our_name,
                row_name.removesuffix("s"),
                *(animal.also_called if animal.collection == "local" else ()),
            )
            for rank, name in enumerate(names):
                for loose, key in _keys(name or ""):
                    self._add(key, rank + _LOOSE if loose else rank, animal.id)

    def _add(self, key: str, rank: int, id: str) -> None:
        best, ids = self._ids.setdefault(key, (rank, {}))
        if rank < best:
            self._ids[key] = rank, {id: None}
        elif rank == best:
            ids[id] = None

    def meant_by(self, path: PurePath) -> tuple[list[str], int]:
        """The animals' ids, and how far the name is from theirs. Failing its name, its folder's."""
        stem = PurePath(path.stem).stem if is_picture(path.stem) else path.stem
        for far, name in enumerate((stem, path.parent.name)):
            for dropped, pieces in enumerate(_shorter(_pieces(name))):
                for key in (_joined(pieces), _in_any_order(pieces)):
                    if key in self._ids:
                        return [*self._ids[key][1]], far * 2 * _MOST_PIECES + dropped
        return [], 0


def _keys(name: str) -> Iterator[tuple[bool, str]]:
    """Grevy's zebra is filed as `grevys zebra` and as `grevy zebra`; Lion (African) either way round."""
    for spelling in {name, re.sub("['’]", "", name)}:
        if pieces := _pieces(spelling):
            yield False, _joined(pieces)
            yield True, _in_any_order(pieces)
            yield True, f"{_joined(pieces)}s"


def _pieces(name: str) -> list[str]:
    found = [piece for word in words(name) for piece in _PIECES.findall(word)]
    return [(piece.lstrip("0") or "0") for piece in found if piece != "and"]


def _joined(pieces: list[str]) -> str:
    """`SnowLeopard` is `snow leopard`, but `pen 1 2` is not `pen 12`."""
    return "".join(f"{piece}." if piece.isdigit() else piece for piece in pieces)


def _in_any_order(pieces: list[str]) -> str:
    return " ".join(["*", *sorted(pieces)])


def _shorter(pieces: list[str]) -> Iterator[list[str]]:
    """The name, and then less each number after it; and all that again, less a number before it."""
    for start in range(2 if pieces and pieces[0].isdigit() else 1):
        left = pieces[start:]
        for _ in range(_MOST_PIECES):
            if left:
                yield left
            if not left or not (left[-1].isdigit() or left[-1] in _FILLERS):
                break
            left = left[:-1]
