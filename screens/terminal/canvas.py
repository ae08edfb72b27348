"""A grid of coloured cells to draw on, and the pictures that lie on it.

Text written here is only ever text: there is no markup, and control codes are dropped.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells
from textual.geometry import Region

from kiosk.text import printable

Cell = tuple[str, str, str, str]
"""Letter, ink, paper, and style words such as `bold`. A wide letter is followed by an empty one."""

Stroke = tuple[int, slice, list[Cell]]
"""A row, the part of it that was drawn on, and what was put there."""

ROUND, HEAVY, DOUBLE, DASHED = "╭─╮│╰╯", "┏━┓┃┗┛", "╔═╗║╚╝", "┌╌┐╎└┘"
PICTURE = "picture"
"""The style of a cell that is kept for a picture, until something is drawn over it."""
_NOT_ONE_CELL = re.compile("[^ -~¡-¬®-˿─-▟]")
"""Letters that may take two cells, or none."""


class Placed(NamedTuple):
    """A picture, as large as fits its region with its proportions kept, and centred."""

    key: str
    region: Region
    paper: str
    """What shows round it, and through it."""
    faded: bool = False


def cells_in(text: str) -> int:
    return cell_len(text) if _NOT_ONE_CELL.search(text) else len(text)


@lru_cache(maxsize=512)
def wrap(text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in printable(text).split():
        if lines and cells_in(lines[-1]) + 1 + cells_in(word) <= width:
            lines[-1] += " " + word
        elif cells_in(word) <= width:
            lines.append(word)
        else:
            lines += chop_cells(word, max(2, width))
    return tuple(lines)


class Canvas:
    def __init__(self, width: int, height: int, paper: str = "#000000") -> None:
        self.region, self._width, self._height = Region(0, 0, width, height), width, height
        self.rows: list[list[Cell]] = [[(" ", paper, paper, "")] * width for _ in range(height)]
        self.pictures: list[Placed] = []
        """In the order drawn. Each shows in those of its cells that are still `PICTURE`."""
        self.strokes: list[Stroke] = []
        self.wide_texts: list[str] = []
        """Those with letters of two cells, which something else may have cut in half."""

    def repeat(self, strokes: list[Stroke]) -> None:
        """Some of those made on another canvas of this size."""
        for y, span, cells in strokes:
            self.rows[y][span] = cells

    def put(self, x: int, y: int, cells: list[Cell]) -> None:
        if 0 <= y < self._height and x < self._width:
            if x < 0 or x + len(cells) > self._width:
                cells, x = cells[max(0, -x) : self._width - x], max(0, x)
            self.rows[y][span := slice(x, x + len(cells))] = cells
            self.strokes.append((y, span, cells))

    def fill(self, region: Region, paper: str, style: str = "") -> None:
        x, y, width, height = region
        span = slice(max(0, x), max(0, min(x + width, self._width)))
        blank: list[Cell] = [(" ", paper, paper, style)] * (span.stop - span.start)
        for line in range(max(0, y), min(y + height, self._height)):
            self.rows[line][span] = blank
            self.strokes.append((line, span, blank))

    def picture(self, placed: Placed) -> None:
        x, y, width, height = placed.region
        if 0 <= x < x + width <= self._width and 0 <= y < y + height <= self._height:
            self.fill(placed.region, placed.paper, PICTURE)
            self.pictures.append(placed)

    def write(self, x: int, y: int, text: str, ink: str, paper: str, style: str = "") -> int:
        """Write from x, and return the next free column."""
        cells, is_wide = _cells(text, ink, paper, style)
        if is_wide:
            self.wide_texts.append(text)
        self.put(x, y, cells)
        return x + len(cells)

    def frame(self, region: Region, ink: str, strokes: str, paper: str) -> None:
        x, y, width, height = region
        self.write(x, y, strokes[0] + strokes[1] * (width - 2) + strokes[2], ink, paper)
        side: list[Cell] = [(strokes[3], ink, paper, "")]
        for line in range(y + 1, y + height - 1):
            self.put(x, line, side)
            self.put(x + width - 1, line, side)
        bottom = strokes[4] + strokes[1] * (width - 2) + strokes[5]
        self.write(x, y + height - 1, bottom, ink, paper)

    def text(self) -> str:
        return "\n".join("".join(cell[0] for cell in row).rstrip() for row in self.rows)


@lru_cache(maxsize=256)
def _cells(text: str, ink: str, paper: str, style: str) -> tuple[list[Cell], bool]:
    text = printable(text)
    letters = _letters(text) if _NOT_ONE_CELL.search(text) else list(text)
    shared = {letter: (letter, ink, paper, style) for letter in letters}
    return [shared[letter] for letter in letters], "" in shared


def _letters(text: str) -> list[str]:
    """One item for each cell."""
    letters: list[str] = []
    for letter in text:
        width = cell_len(letter)
        if width:
            letters += [letter, ""][:width]
        elif letters and letter not in "\u200d\ufe0f":
            # Accents join the letter before. Emoji joiners would change its width.
            letters[-1] += letter
    return letters
