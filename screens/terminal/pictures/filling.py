"""Filling a canvas's pictures in: ready-made where one is whole, and otherwise cell by cell."""

from collections.abc import Callable
from typing import NamedTuple

from screens.terminal.canvas import PICTURE, Canvas, Cell, Placed
from screens.terminal.pictures.order import ReadyMade


class Filled(NamedTuple):
    rows: list[list[Cell]]
    ready_made: frozenset[ReadyMade]
    has_wide_letters: bool


def fill_in(
    canvas: Canvas,
    blocks: Callable[[Placed], list[list[Cell]]],
    whole: Callable[[Placed], ReadyMade | None] | None = None,
) -> Filled:
    """With `whole`, a picture that nothing covers is left bare until that has it."""
    rows, ready_made = [list(row) for row in canvas.rows], set()
    # The last drawn takes its cells first, and so hides what it overlaps.
    for placed in reversed(canvas.pictures):
        x, y, width, height = placed.region
        span, kept = slice(x, x + width), (" ", placed.paper, placed.paper, PICTURE)
        lines = rows[y : y + height]
        free = [row[span].count(kept) for row in lines]
        if not any(free):
            continue
        if whole and sum(free) == width * height:
            if picture := whole(placed):
                ready_made.add(picture)
            # A blank shows no ink. Naming the picture there makes its cells change when it does.
            ink = f"{picture.name} {x} {y}" if picture else placed.paper
            cells = [[(" ", ink, placed.paper, "")] * width] * height
        else:
            cells = blocks(placed)
        for row, line, count in zip(lines, cells, free, strict=False):
            if count < width:
                line = [
                    new if old == kept else old for old, new in zip(row[span], line, strict=False)
                ]
            row[span] = line
    return Filled(rows, frozenset(ready_made), bool(canvas.wide_texts))
