"""One frame, laid out and drawn on a canvas."""

from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

from textual.geometry import Region, Size

from kiosk.artwork import ground_colour
from kiosk.messages import say
from screens.scene.colours import Theme
from screens.scene.nodes import (
    Code,
    Frame,
    Meter,
    Node,
    Panel,
    Picture,
    Target,
    Text,
    targets,
    walk,
)
from screens.terminal import arrange
from screens.terminal.brush import Brush
from screens.terminal.canvas import HEAVY, Canvas, Placed
from screens.terminal.code import draw_symbol, fitting
from screens.terminal.measure import (
    FINGER,
    FRAMED,
    LEAST_PICTURE_ROWS,
    ON_EDGES,
    PICTURE_ROWS,
    Ruler,
)
from screens.terminal.recall import Box, Recall

MORE, EARLIER = "terminal/more", "terminal/earlier"
"""The page buttons that this host adds where a page has none of its own."""
_DIALOG_WIDTH = 66
_KIND_FILLS = {"card": "card", "die": "card", "row": "", "field": "card"}


class Leaves(NamedTuple):
    """A panel that holds more than fits is shown a leaf at a time."""

    id: str
    number: int
    total: int


class Drawing:
    def __init__(
        self,
        frame: Frame,
        size: Size,
        theme: Theme,
        turned: Mapping[str, int] | None = None,
        moving: Mapping[str, int] | None = None,
        top: int = 0,
        recall: Recall | None = None,
    ) -> None:
        """`turned` is the leaf on show in each panel. `moving` is each motion's frames to go."""
        self.frame, self.theme = frame, theme
        self.canvas = Canvas(*size, theme.fills["page"])
        self.leaves: Leaves | None = None
        self.clipped: list[str] = []
        """Whatever did not fit, so that tests can hold pages to showing everything."""
        self._turned, self._moving = turned or {}, moving or {}
        self._recall = recall = recall or Recall()
        self._brush, self._ruler = Brush(self.canvas, theme), Ruler(size.height - top >= 38, recall)
        self._spots: list[tuple[str, Region]] = []
        self._marks: list[list[Any]] = [
            self.canvas.strokes, self.canvas.pictures, self._spots, self._brush.hard_words,
            self.clipped, self.canvas.wide_texts,
        ]  # fmt: skip
        """All that drawing a box can add to."""
        self._focus = "" if frame.dialog else frame.focus
        self._tumbling = ""
        self._screen = arrange.inset(self.canvas.region, top, 0)
        recall.new_frame()
        self._draw(recall.twin(frame.scene), self._screen, theme.fills["page"])
        if frame.dialog:
            self._dialog(recall.twin(frame.dialog))
        self.regions = dict(self._spots)
        """Of the targets that can be used, in reading order."""

    def target_at(self, x: int, y: int) -> str | None:
        spots = [*self.regions.items(), *self._brush.hard_words]
        return next((id for id, spot in reversed(spots) if spot.contains(x, y)), None)

    def _dialog(self, dialog: Node) -> None:
        self.leaves, self._focus = None, self.frame.focus
        self._spots.clear()
        self._brush.hard_words.clear()
        screen, paper = self._screen, self.theme.fills["card"]
        width = min(_DIALOG_WIDTH, screen.width - 2)
        box = arrange.centred(screen, width, self._ruler.height(dialog, width - 2).wish + 3)
        self.canvas.fill(box, paper)
        self.canvas.frame(box, self.theme.ink("", paper), HEAVY, paper)
        assert isinstance(dialog, Panel)
        self._children(dialog._replace(align="centre"), arrange.inset(box, 1, 1, 2), paper)

    def _draw(self, node: Node, region: Region, paper: str, underlined: bool = False) -> None:
        if isinstance(node, Text):
            if not self._brush.text(node, region, paper, underlined):
                self.clipped.append(node.text)
        elif isinstance(node, Picture):
            self._picture(node, region, paper)
        elif isinstance(node, Code):
            self._code(node, region, paper)
        elif isinstance(node, Meter):
            self._brush.meter(node, arrange.centred(region, region.width, 1), paper)
        else:
            self._box(node, region, paper)

    def _box(self, box: Box, region: Region, paper: str) -> None:
        """From the last frame's marks, if it would come out the same."""
        notes = self._recall.notes(box)
        way = region, paper, self._focus if self._focus in notes.target_ids else ""
        still = not self._tumbling and notes.target_ids.isdisjoint(self._moving)
        if still and notes.drawn_as == way:
            self.canvas.repeat(notes.marks[0])
            for marks, more in zip(self._marks, notes.marks, strict=True):
                marks += more
            return
        starts, leaves = list(map(len, self._marks)), self.leaves
        if isinstance(box, Panel):
            self._panel(box, region, paper)
        else:
            self._target(box, region, paper)
        # Which leaf is on show is no part of the box.
        if still and self.leaves is leaves:
            notes.drawn_as = way
            notes.marks = [marks[start:] for marks, start in zip(self._marks, starts, strict=True)]

    def _picture(self, picture: Picture, region: Region, paper: str) -> None:
        if picture.aspect == 1:
            rows = min(
                region.height, region.width // 2, PICTURE_ROWS.get(picture.size, region.height)
            )
            region = arrange.centred(region, 2 * rows, rows)
        self.canvas.picture(Placed(self._tumbling or picture.key, region, paper, picture.faded))

    def _code(self, code: Code, region: Region, paper: str) -> None:
        if best := fitting(code, *region.size):
            under = draw_symbol(self.canvas, *best, region)
            self._draw(Text(best[0].caption, align="centre"), under, paper)
        else:
            self.clipped.append(code.description)

    def _panel(self, panel: Panel, region: Region, paper: str) -> None:
        width = self._ruler.inner_width(panel, region.width)
        inside = arrange.centred(region, width, region.height)
        if panel.surface and panel.surface != "page":
            if region.width < FINGER[0] + 1:
                inside = region
            region = arrange.centred(region, width + 2, region.height)
            edges = region.height >= self._ruler.content_height(panel, region.width).least + 2
            edges = edges and (panel.scrolls or self._affords_edges(panel, region))
            around, paper = paper, self.theme.fills[panel.surface]
            self._brush.surface(region, paper, around, edges, edges)
            inside = arrange.inset(inside, 1, 1) if edges else inside
        badges = [
            each for each in panel.children if isinstance(each, Text) and each.role == "badge"
        ]
        if badges:
            self._badged(panel, badges[0], inside, paper)
        else:
            self._children(panel, inside, paper)

    def _badged(self, panel: Panel, badge: Text, region: Region, paper: str) -> None:
        """Under the picture, which it would blur; or in its place, where that is too small to know."""
        rows = min(region.height, region.width // 2)
        chip = badge._replace(role="chip", align="centre")
        if rows < LEAST_PICTURE_ROWS:
            self._draw(
                chip, Region(region.x, region.y + region.height // 2, region.width, 1), paper
            )
        elif rows == region.height <= FINGER[1]:
            self._children(panel, region, paper)
        else:
            picture, under = arrange.centred(region, region.width, rows + 1).split_horizontal(-1)
            self._children(panel, picture, paper)
            self._draw(chip, under, paper)

    def _affords_edges(self, panel: Panel, region: Region) -> bool:
        """On a small screen, rows are better spent on pictures."""
        wish = self._ruler.content_height(panel, region.width).wish
        return region.height >= min(wish + 2, 4 * FINGER[1] if self._ruler.roomy else 5 * FINGER[1])

    def _target(self, target: Target, region: Region, around: str) -> None:
        if target.action or target.disabled or target.write or target.kind == "button":
            self._spots.append((target.id, region))
        paper, focused = self._fill(target, around), target.id == self._focus
        least, wish, _ = self._ruler.content_height(target, region.width)
        if target.kind in FRAMED:
            top, bottom = (
                True,
                region.height >= wish + 2 or (target.kind == "tile" and region.height > 5),
            )
        elif target.kind == "field":
            top = bottom = True
        else:
            top = bottom = paper != around or self.theme.outlined
            top = bottom = top and region.height >= max(least, min(wish, FINGER[1])) + 2
        if target.backdrop:
            self.canvas.fill(region, paper)
            self._brush.fence(region, paper, target.suggested)
        else:
            self._brush.surface(region, paper, around, top, bottom)
        if top and (focused or (target.suggested and not target.backdrop)):
            self._brush.ring(region, paper, focused)
        inside = arrange.centred(
            region, self._ruler.inner_width(target, region.width), region.height
        )
        self._inside(target, arrange.inset(inside, 1 if top else 0, 1 if bottom else 0), paper)
        if focused and not top:
            self._brush.pointers(region, paper)
        self._edges(target, region)
        if target.motion == "cheer" and self._moving.get(target.id):
            self._brush.sparkle(region, self._moving[target.id])

    def _fill(self, target: Target, around: str) -> str:
        fills = self.theme.fills
        if target.backdrop:
            return fills["card"] if self.theme.outlined else ground_colour(target.backdrop)
        if target.disabled:
            return around if fills["button"] == around else fills["well"]
        role = (
            "chosen"
            if target.selected or target.lit
            else "info"
            if target.sign
            else target.tone or _KIND_FILLS.get(target.kind, "button")
        )
        fill = fills[role] if role else around
        unseen = role and fill == around and not self.theme.outlined
        return fills["well"] if unseen else fill

    def _inside(self, target: Target, region: Region, paper: str) -> None:
        if target.kind == "field":
            self._brush.field(target, arrange.centred(region, region.width, 1), paper)
        elif not target.children:
            for label, spot in arrange.in_column(
                self._ruler, target, self._ruler.children(target), region
            ):
                assert isinstance(label, Text)
                label = label._replace(role="note") if target.disabled else label
                self._draw(
                    label, spot, paper, underlined=target.kind == "choice" and target.selected
                )
        else:
            if target.motion == "tumble" and (left := self._moving.get(target.id)):
                self._tumbling = self._other_face(target, left)
            self._children(target, region, paper)
            self._tumbling = ""

    def _other_face(self, die: Target, frames_left: int) -> str:
        """In the air, a die shows what its neighbours do."""
        dice = [each for each in targets(self.frame.scene).values() if each.motion == "tumble"]
        other = dice[([each.id for each in dice].index(die.id) + frames_left) % len(dice)]
        return next((each.key for each in walk(other) if isinstance(each, Picture)), "")

    def _edges(self, box: Box, region: Region) -> None:
        marks = [each for each in box.children if isinstance(each, Text) and each.role in ON_EDGES]
        has_tag = any(each.role != "badge" for each in marks)
        for mark in marks:
            # A tag says more than a badge, so the badge gives way where both do not fit.
            others = sum(len(each.text) for each in marks if each is not mark)
            if mark.role != "badge" or not has_tag or others + 2 * len(mark.text) < region.width:
                self._brush.on_edge(mark, region)

    def _children(self, box: Box, region: Region, paper: str) -> None:
        ruler, children = self._ruler, self._ruler.children(box)
        if not children:
            return
        if box.flow == "column":
            needs = ruler.column_needs(box, children, region.width)
            least = sum(
                need.least for each, need in zip(children, needs, strict=True) if not each.spare
            )
            if least > region.height > FINGER[1] and isinstance(box, Panel):
                self._paged(box, region, paper)
                return
            placing = arrange.in_column(ruler, box, children, region)
        elif isinstance(box, Panel) and box.flow == "tiles":
            placing = arrange.in_tiles(ruler, box, region)
        elif isinstance(box, Panel) and box.flow == "board":
            placing = arrange.on_board(box, region)
        else:
            placing = (arrange.in_row if box.flow == "row" else arrange.in_lines)(
                ruler, box, region
            )
        for child, spot in placing:
            self._draw(child, spot, paper)

    def _paged(self, panel: Panel, region: Region, paper: str) -> None:
        if not panel.scrolls:
            self.clipped.append(f"panel {panel.id or panel.surface} overflows")
        borrows = any(each.key == "pagedown" for each in targets(self.frame.front).values())
        body, foot = region.split_horizontal(region.height - (1 if borrows else FINGER[1]))
        leaves = arrange.leaves(self._ruler, panel, body.width, body.height)
        focused = (
            n for n, leaf in enumerate(leaves) for each in leaf if self._focus in targets(each)
        )
        lit = (n for n, leaf in enumerate(leaves) if self.frame.saying and any(map(_is_lit, leaf)))
        number = min(self._turned.get(panel.id, next(chain(lit, focused), 0)), len(leaves) - 1)
        self.leaves = Leaves(panel.id, number, len(leaves))
        for child, spot in arrange.in_column(self._ruler, panel, leaves[number], body):
            self._draw(child, spot, paper)
        if not borrows:
            self._draw(self._page_buttons(number, len(leaves)), foot, paper)
        elif number + 1 < len(leaves):
            self._draw(Text(say("terminal.next-has-more"), "note", align="end"), foot, paper)

    def _page_buttons(self, number: int, total: int) -> Panel:
        where = Text(say("pager.where", number=number + 1, total=total), "note")
        earlier, more = Target(EARLIER, say("terminal.earlier")), Target(MORE, say("terminal.more"))
        return Panel(
            (earlier._replace(tone="info"), where, more._replace(tone="info")), "row", align="end"
        )


def _is_lit(node: Node) -> bool:
    return any(each.lit for each in walk(node) if isinstance(each, Text | Target))
