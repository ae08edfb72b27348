"""How many cells a node needs, and how many it would like."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from screens.scene.nodes import PARENTS, Code, Meter, Node, Panel, Picture, Target, Text
from screens.terminal.canvas import cells_in, wrap
from screens.terminal.code import fitting, rows_for
from screens.terminal.lettering import HEADLINE_ROWS, large_letters
from screens.terminal.recall import Box, Recall
from screens.terminal.sharing import Need, divided

FINGER = (5, 3)
"""The smallest target."""
PICTURE_ROWS = {"icon": 3, "small": 4, "medium": 7}
LEAST_PICTURE_ROWS, _GOOD_PICTURE_ROWS = 2, 5
LEAST_SCROLLING_ROWS = 6
NARROW = 100
_LONGEST_WORD, _GOOD_LINE = 14, 24
_NARROW_CARD = 10
ON_EDGES = ("tag", "badge", "sign")
FRAMED = ("card", "die", "tile")


class Tiling(NamedTuple):
    across: int
    width: int
    height: int


def flowing(box: Box) -> list[Node]:
    """The children that take room. A target that has none shows its label."""
    if isinstance(box, Target) and box.sign:
        return [Text(box.sign, "label", align="centre", share=1)]
    if isinstance(box, Target) and not box.children:
        return [Text(worded(box), "label", align="start" if box.kind == "field" else "centre")]
    return [each for each in box.children if not (isinstance(each, Text) and each.role in ON_EDGES)]


def worded(target: Target) -> str:
    if target.kind == "toggle":
        return f"{'✓' if target.selected else '□'} {target.label}"
    return target.label


def sides(box: Box) -> int:
    """The columns of margin at each side."""
    return 1 if isinstance(box, Target) or box.surface else 0


def gap_across(box: Box) -> int:
    return 0 if isinstance(box, Panel) and box.gap == "none" else 1


@lru_cache(maxsize=1024)
def _text_width(text: str, margin: int) -> Need:
    longest = max(map(cells_in, text.split()), default=0)
    return Need(min(longest, _LONGEST_WORD) + margin, cells_in(text) + margin)


def _text_height(text: str, width: int, is_headline: bool) -> Need:
    rows = _rows(text, width)
    return Need(rows, HEADLINE_ROWS if is_headline and large_letters(text, width) else rows)


def _rows(text: str, width: int) -> int:
    return 1 if _text_width(text, 0).wish <= width and text.strip() else len(wrap(text, width))


class Ruler:
    def __init__(self, roomy: bool, recall: Recall) -> None:
        self.roomy, self._notes = roomy, recall.notes

    def children(self, box: Box) -> list[Node]:
        notes = self._notes(box)
        if notes.children is None:
            notes.children = flowing(box)
        return notes.children

    def width(self, node: Node) -> Need:
        if isinstance(node, PARENTS):
            notes = self._notes(node)
            notes.width = notes.width or self._box_width(node)
            return notes.width
        if isinstance(node, Text):
            return _text_width(node.text, 2 if node.role == "chip" else 0)
        if isinstance(node, Meter):
            return Need(4, 12)
        if isinstance(node, Code):
            return Need(least := len(node.symbols[-1].modules), least)
        if node.size != "full" and node.aspect > 1:
            return Need(6, round(2 * PICTURE_ROWS[node.size] * node.aspect))
        wish = 2 * PICTURE_ROWS.get(node.size, _GOOD_PICTURE_ROWS)
        return Need(2 * LEAST_PICTURE_ROWS if node.size == "full" else 6, wish)

    def height(self, node: Node, width: int) -> Need:
        if isinstance(node, PARENTS):
            heights = self._notes(node).heights
            if width not in heights:
                heights[width] = self._box_height(node, width)
            return heights[width]
        if isinstance(node, Text):
            return _text_height(node.text, width, node.role == "headline")
        if isinstance(node, Meter):
            return Need(1, 1)
        if isinstance(node, Code):
            return Need(least := rows_for(node.symbols[-1], width), least)
        return self._picture_height(node, width)

    def inner_width(self, box: Box, width: int) -> int:
        """A target gives up its margins before it breaks a word."""
        width = min(width, NARROW) if isinstance(box, Panel) and box.narrow else width
        inner = width - 2 * sides(box)
        squeezed = isinstance(box, Target) and (
            (box.kind == "choice" and box.flow == "row")
            or (box.kind == "die" and width < _NARROW_CARD)
            or (box.kind == "tile" and width < 2 * _NARROW_CARD)
        )
        return width if squeezed else max(1, inner)

    def content_height(self, box: Box, width: int) -> Need:
        """Within its margins."""
        heights = self._notes(box).content_heights
        if width not in heights:
            heights[width] = self._content_height(box, width)
        return heights[width]

    def _content_height(self, box: Box, width: int) -> Need:
        children, inner = self.children(box), self.inner_width(box, width)
        if not children:
            return Need(0, 0)
        if box.flow == "board":
            return Need(FINGER[1] + 1, LEAST_SCROLLING_ROWS)
        if box.flow == "tiles":
            assert isinstance(box, Panel)
            return self._tiles_height(box, inner)
        if box.flow == "column":
            return stacked(children, self.column_needs(box, children, inner))
        lines = self.lines(box, inner) if box.flow == "wrap" else [self.side_by_side(box, inner)]
        needs = [self.line_height(line) for line in lines]
        return Need(sum(need.least for need in needs), sum(need.wish for need in needs))

    def column_needs(self, box: Box, children: Sequence[Node], width: int) -> list[Need]:
        needs = []
        for each in children:
            least, wish, _ = self.height(each, width + 2 * self.bleed(box, each, width))
            needs.append(Need(least, wish, each.share))
        return needs

    def bleed(self, box: Box, child: Node, width: int) -> int:
        """Words may run over a target's margins, where that saves a line."""
        if isinstance(child, Text) and isinstance(box, Target) and box.kind != "tile":
            rows = _rows(child.text, width)
            return 1 if rows > 1 and _rows(child.text, width + 2) < rows else 0
        return 0

    def line_height(self, line: Sequence[tuple[Node, int]]) -> Need:
        needs = [(each, self.height(each, width)) for each, width in line]
        least = max((need.least for each, need in needs if not each.spare), default=0)
        return Need(least, max((need.wish for _, need in needs), default=0))

    def side_by_side(self, box: Box, width: int, height: int = 0) -> list[tuple[Node, int]]:
        """The children of a row that there is room for, each with its width."""
        children, gap = self.children(box), gap_across(box)
        for kept in (children, [each for each in children if not each.spare]):
            needs = [self._need_in_row(each, height) for each in kept]
            enough = sum(
                min(self.width(each).wish, _GOOD_LINE)
                if each.share and not each.spare
                else need.wish
                for each, need in zip(kept, needs, strict=True)
            )
            if enough + (0 if isinstance(box, Target) else gap * (len(kept) - 1)) <= width:
                break
        tight = sum(need.least for need in needs) + gap * (len(kept) - 1) > width
        widths = divided(width - (0 if tight else gap * (len(kept) - 1)), needs)
        return list(zip(kept, widths, strict=True))

    def lines(self, box: Box, width: int) -> list[list[tuple[Node, int]]]:
        lines: list[list[tuple[Node, int]]] = [[]]
        left, gap = width, gap_across(box)
        for child in self.children(box):
            wish = min(width, self.width(child).wish)
            if lines[-1] and wish > left:
                lines.append([])
                left = width
            lines[-1].append((child, wish))
            left -= wish + gap
        return lines

    def tiling(self, panel: Panel, width: int, height: int) -> Tiling:
        """The arrangement that makes its pictures largest."""
        margin = 2 * max(
            (sides(each) for each in panel.children if isinstance(each, Box)), default=0
        )

        def rows_of_picture(option: tuple[int, int, int, int]) -> tuple[int, int]:
            across, down, cell, trimmings = option
            return min((cell - margin) // 2, height // down - trimmings), -(across * down)

        across, down, cell, trimmings = best = max(self._tilings(panel, width), key=rows_of_picture)
        rows = max(1, rows_of_picture(best)[0])
        # A card's least width has its longest word running over its margins.
        unbroken = max(self.width(each).least for each in panel.children) + margin
        snug = next(
            each
            for each in (*range(2 * rows + margin, cell, 2), cell)
            if each == cell or (each >= unbroken and self._trimmings(panel, each) <= trimmings)
        )
        wish = max(self.height(each, snug).wish for each in panel.children)
        tall = min(height // down, max(rows + trimmings, min(wish, rows + trimmings + 2)))
        return Tiling(across, snug, tall)

    def _tilings(self, panel: Panel, width: int) -> list[tuple[int, int, int, int]]:
        """Across, down, a tile's width, and its rows that are not picture."""
        count, gap = len(panel.children), gap_across(panel)
        least = max(self.width(each).least for each in panel.children)
        evenly = {-(-count // down) for down in range(1, count + 1)}
        options: list[tuple[int, int, int, int]] = []
        for across in [panel.across] if panel.across else sorted(evenly):
            cell = (width + gap) // across - gap
            if cell >= least or not options:
                options.append((across, -(-count // across), cell, self._trimmings(panel, cell)))
        return options

    def _trimmings(self, panel: Panel, width: int) -> int:
        least = max(self.height(each, width).least for each in panel.children)
        return max(0, least - LEAST_PICTURE_ROWS)

    def _tiles_height(self, panel: Panel, width: int) -> Need:
        options = self._tilings(panel, width)
        least = min(down * (rest + LEAST_PICTURE_ROWS) for _, down, _, rest in options)
        _, down, cell, rest = options[-1]
        rows = min(cell // 2, _GOOD_PICTURE_ROWS) if panel.share or not panel.across else cell // 2
        return Need(least, max(least, down * (rest + rows)))

    def _need_in_row(self, node: Node, height: int) -> Need:
        need = self.width(node)
        if isinstance(node, Code) and (best := fitting(node, 2 * height, height)):
            return Need(need.least, len(best[0].modules) * best[1], node.share)
        if node.share:
            wish = min(need.wish, 2 * need.least) if isinstance(node, Text) else need.least
            return Need(need.least, wish if node.spare else need.least, node.share)
        if isinstance(node, Picture) and height:
            rows = min(height, PICTURE_ROWS.get(node.size, height))
            return Need(min(need.least, 2 * rows), round(2 * rows * max(1, node.aspect)))
        return need

    def _picture_height(self, picture: Picture, width: int) -> Need:
        if picture.size != "full":
            return Need(PICTURE_ROWS["icon"], PICTURE_ROWS[picture.size])
        if picture.aspect != 1:
            return Need(LEAST_SCROLLING_ROWS + 2, LEAST_SCROLLING_ROWS + 2)
        wish = min(width // 2, _GOOD_PICTURE_ROWS) if picture.share else width // 2
        return Need(LEAST_PICTURE_ROWS, max(LEAST_PICTURE_ROWS, wish))

    def _box_width(self, box: Box) -> Need:
        children, margin, gap = self.children(box), 2 * sides(box), gap_across(box)
        needs = [self.width(each) for each in children]
        leasts = [need.least for each, need in zip(children, needs, strict=True) if not each.spare]
        least, wish = max(leasts, default=0), max((need.wish for need in needs), default=0)
        if box.flow in ("row", "wrap", "tiles"):
            wish = sum(need.wish + gap for need in needs) - gap
        if box.flow == "row":
            least = max(0, sum(leasts) + gap * (len(leasts) - 1))
        if isinstance(box, Panel):
            return Need(least + margin, max(least, wish) + margin)
        if box.flow == "column" and box.kind != "button":
            least -= margin
        air = 0 if box.children or box.kind == "key" else 6 if box.large else 2
        return Need(max(FINGER[0], least + margin), max(FINGER[0], wish + margin + air))

    def _box_height(self, box: Box, width: int) -> Need:
        least, wish, _ = self.content_height(box, width)
        if isinstance(box, Panel):
            edges = 2 if box.surface else 0
            return Need(min(least, LEAST_SCROLLING_ROWS) if box.scrolls else least, wish + edges)
        if box.kind == "field":
            return Need(FINGER[1], FINGER[1])
        if box.kind == "row" and not box.tone:
            return Need(least, wish)
        if box.kind in FRAMED:
            return Need(max(FINGER[1], least + 1), wish + (2 if self.roomy else 1))
        edges = 4 if box.large and self.roomy else 2
        if box.children and box.kind != "row" and least > 1:
            edges = 0
        return Need(max(FINGER[1], least), max(FINGER[1], wish, least + edges))


def stacked(children: Sequence[Node], needs: Sequence[Need]) -> Need:
    least = sum(need.least for each, need in zip(children, needs, strict=True) if not each.spare)
    return Need(least, sum(need.wish for need in needs))
