"""Where the children of a panel or a target go."""

from collections.abc import Sequence

from textual.geometry import Region

from screens.scene.nodes import Align, Node, Panel, Target, Text
from screens.terminal.canvas import wrap
from screens.terminal.measure import FINGER, FRAMED, Ruler, gap_across
from screens.terminal.recall import Box
from screens.terminal.sharing import Need, divided

Placing = list[tuple[Node, Region]]
_MOST_STRETCH = 1.5
_LARGEST_UNIT = 7
"""Columns to a board's unit."""


def offset(align: Align, spare: int) -> int:
    return {"start": 0, "centre": max(0, spare) // 2, "end": max(0, spare)}[align]


def centred(region: Region, width: int, height: int) -> Region:
    width, height = min(width, region.width), min(height, region.height)
    x, y = region.x + (region.width - width) // 2, region.y + (region.height - height) // 2
    return Region(x, y, width, height)


def inset(region: Region, top: int, bottom: int, sides: int = 0) -> Region:
    """Textual's own `shrink` would keep thousands of its results."""
    x, y, width, height = region
    return Region(x + sides, y + top, max(0, width - 2 * sides), max(0, height - top - bottom))


def _align(box: Box) -> Align:
    return box.align if isinstance(box, Panel) else "centre"


def in_column(ruler: Ruler, box: Box, children: Sequence[Node], region: Region) -> Placing:
    needs = ruler.column_needs(box, children, region.width)
    if sum(need.least for need in needs) > region.height:
        children = [each for each in children if not each.spare]
        needs = ruler.column_needs(box, children, region.width)
    # Buttons and surfaces bring half a row of air with them.
    airy = isinstance(box, Panel) and box.gap == "normal"
    gaps = [
        1 if airy and number and not (_has_air(each) or _has_air(children[number - 1])) else 0
        for number, each in enumerate(children)
    ]
    content = sum(need.wish if need.share else min(need.wish, need.least + 8) for need in needs)
    if content + sum(gaps) > region.height:
        gaps = [0] * len(children)
    heights = divided(region.height - sum(gaps), needs)
    y, placing = region.y + offset(_align(box), region.height - sum(heights) - sum(gaps)), []
    for child, gap, height in zip(children, gaps, heights, strict=True):
        bleed = ruler.bleed(box, child, region.width)
        placing.append((child, Region(region.x - bleed, y + gap, region.width + 2 * bleed, height)))
        y += gap + height
    return placing


def in_row(ruler: Ruler, box: Box, region: Region) -> Placing:
    line = ruler.side_by_side(box, region.width, region.height)
    return _in_line(ruler, box, line, region)


def in_lines(ruler: Ruler, box: Box, region: Region) -> Placing:
    lines = ruler.lines(box, region.width)
    heights = divided(region.height, [ruler.line_height(line) for line in lines])
    y, placing = region.y + offset("centre", region.height - sum(heights)), []
    for line, height in zip(lines, heights, strict=True):
        placing += _in_line(ruler, box, line, Region(region.x, y, region.width, height))
        y += height
    return placing


def in_tiles(ruler: Ruler, panel: Panel, region: Region) -> Placing:
    across, width, height = ruler.tiling(panel, region.width, region.height)
    lines = [panel.children[at : at + across] for at in range(0, len(panel.children), across)]
    gap = min(3, (region.width - across * width) // max(1, across - 1)) if gap_across(panel) else 0
    y = region.y + offset("centre", region.height - height * len(lines))
    placing: Placing = []
    for number, line in enumerate(lines):
        x = region.x + offset("centre", region.width - len(line) * (width + gap) + gap)
        placing += [
            (child, Region(x + at * (width + gap), y + number * height, width, height))
            for at, child in enumerate(line)
        ]
    return placing


def on_board(panel: Panel, region: Region) -> Placing:
    wide, tall = panel.extent
    across, down = region.width / wide, 2 * region.height / tall
    across = min(across, down * _MOST_STRETCH, _LARGEST_UNIT)
    down = min(down, across * _MOST_STRETCH) / 2
    whole = centred(region, round(wide * across), round(tall * down))
    placing: Placing = []
    for child in panel.children:
        if isinstance(child, Box) and child.at:
            x, y, width, height = child.at
            spot = Region.from_corners(
                round(x * across), round(y * down), round((x + width) * across), round((y + height) * down)
            ).translate(whole.offset)  # fmt: skip
            placing.append(
                (child, _for_a_finger(spot, region) if isinstance(child, Target) else spot)
            )
    return placing


def leaves(ruler: Ruler, box: Box, width: int, height: int) -> list[list[Node]]:
    """A column's children, as many at a time as fit that height."""
    pages: list[list[Node]] = [[]]
    left = height
    for child in _pieces(ruler, ruler.children(box), width, height):
        rows = ruler.height(child, width).least
        if pages[-1] and rows > left:
            pages.append([])
            left = height
        pages[-1].append(child)
        left -= rows
    return pages


def _pieces(ruler: Ruler, children: Sequence[Node], width: int, height: int) -> list[Node]:
    pieces: list[Node] = []
    for child in children:
        too_tall = ruler.height(child, width).least > height
        if too_tall and isinstance(child, Text):
            lines = wrap(child.text, width)
            cuts = (" ".join(lines[at : at + height]) for at in range(0, len(lines), height))
            pieces += [child._replace(text=text, glossary=()) for text in cuts]
        elif too_tall and isinstance(child, Panel) and child.flow == "column":
            pieces += _pieces(ruler, ruler.children(child), width, height)
        elif too_tall and isinstance(child, Panel) and child.flow == "wrap":
            pieces += [
                child._replace(children=tuple(each for each, _ in line))
                for line in ruler.lines(child, width)
            ]
        elif not child.spare:
            pieces.append(child)
    return pieces


def _in_line(ruler: Ruler, box: Box, line: Sequence[tuple[Node, int]], region: Region) -> Placing:
    used = sum(width for _, width in line)
    gap = gap_across(box) if used + len(line) - 1 <= region.width else 0
    x, placing = region.x + offset(_align(box), region.width - used - gap * (len(line) - 1)), []
    for child, width in line:
        need, spot = ruler.height(child, width), Region(x, region.y, width, region.height)
        if not (child.spare and need.least > region.height):
            placing.append(
                (child, centred(spot, width, _height_in_line(child, need, region.height)))
            )
        x += width + gap
    return placing


def _height_in_line(child: Node, need: Need, height: int) -> int:
    slab = isinstance(child, Target) and child.kind not in (*FRAMED, "row")
    return need.wish if slab or isinstance(child, Text) else height


def _has_air(node: Node) -> bool:
    if isinstance(node, Panel):
        return bool(node.surface) or any(map(_has_air, node.children[:1]))
    return isinstance(node, Target)


def _for_a_finger(spot: Region, within: Region) -> Region:
    width, height = max(spot.width, FINGER[0]), max(spot.height, FINGER[1])
    x, y = spot.x - (width - spot.width) // 2, spot.y - (height - spot.height) // 2
    return Region(x, y, width, height).translate_inside(within)
