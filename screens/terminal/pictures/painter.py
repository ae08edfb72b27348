"""The escape codes that turn the frame on the screen into the next one.

Only cells that have changed are written. Writing any cell erases the sixel on it, so this is both
what keeps a picture whole beside changing text and what takes it away.
"""

import re
from operator import ne

from rich.cells import cell_len
from textual.geometry import Size

from screens.terminal.ansi import Encoder, move_to
from screens.terminal.canvas import Cell
from screens.terminal.pictures.filling import Filled
from screens.terminal.pictures.kitty import Album
from screens.terminal.pictures.order import ReadyMade

_UNKNOWN: Cell = ("", "", "", "")
_CHANGED = re.compile(rb"\x01+")


class Painter:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._album = encoder, Album()
        self._rows: dict[int, list[Cell]] = {}
        self._shown: frozenset[ReadyMade] = frozenset()

    def wipe(self) -> str:
        """Take every picture away, and assume nothing more about what is on the screen."""
        has_sixel = any(each.way == "sixel" for each in self._shown)
        codes = self._album.empty() + ("\x1b[0m\x1b[2J" if has_sixel else "")
        self._rows, self._shown = {}, frozenset()
        return codes

    def paint(self, filled: Filled, size: Size) -> str:
        new, self._shown = sorted(filled.ready_made - self._shown), filled.ready_made
        blocks = [each for each in new if each.way in ("halves", "blocks")]
        for picture in blocks:
            self._pass_over(picture, filled, size)
        codes = self._changed_cells(filled, size)
        for picture in blocks:
            x, top = picture.region.offset
            for y, line in enumerate(picture.data.decode().split("\n"), top):
                codes += move_to(x, y), line
        if codes:
            codes.append("\x1b[0m")
        codes.append(self._album.show({each for each in self._shown if each.way == "kitty"}))
        for picture in new:
            if picture.way == "sixel":
                codes += move_to(*picture.region.offset), picture.data.decode()
        # Textual follows each row with a line feed, which on the last row would scroll.
        return "".join(codes) + move_to(0, 0)

    def _pass_over(self, picture: ReadyMade, filled: Filled, size: Size) -> None:
        """Its blanks are not written, since they would flicker just before its blocks."""
        span = slice(*picture.region.column_span)
        for y in picture.region.line_range:
            self._rows.setdefault(y, [_UNKNOWN] * size.width)[span] = filled.rows[y][span]

    def _changed_cells(self, filled: Filled, size: Size) -> list[str]:
        codes: list[str] = []
        # Just after a resize, the canvas is still of the old size.
        paper = filled.rows[0][-1][2]
        for y in range(size.height):
            row = filled.rows[y][: size.width] if y < len(filled.rows) else []
            row += [(" ", paper, paper, "")] * (size.width - len(row))
            if row != (before := self._rows.get(y)):
                self._rows[y] = row = _with_whole_letters(row) if filled.has_wide_letters else row
                changed = bytes(map(ne, row, before)) if before else b"\1" * len(row)
                for run in _CHANGED.finditer(changed):
                    x = run.start()
                    if row[x][0] == "":  # The right half of a wide letter.
                        x -= 1
                    codes += move_to(x, y), self._encoder.run(row[x : run.end()])
        return codes


def _with_whole_letters(row: list[Cell]) -> list[Cell]:
    """Half of a wide letter becomes a blank, or it would push the rest of its row out of place."""
    letters = [cell[0] for cell in row]
    for x, (letter, after) in enumerate(zip(letters, [*letters[1:], " "], strict=True)):
        if (after and cell_len(letter) > 1) if letter else (not x or cell_len(letters[x - 1]) < 2):
            row[x] = (" ", *row[x][1:])
    return row
