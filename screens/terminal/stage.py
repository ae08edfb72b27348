"""The one widget: it shows a canvas, with its pictures as sharp as the terminal allows."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from rich.color import Color
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from screens.terminal.ansi import STYLE_CODES, Encoder
from screens.terminal.canvas import Canvas, Cell, Placed
from screens.terminal.pictures.filling import fill_in
from screens.terminal.pictures.order import ReadyMade
from screens.terminal.pictures.painter import Painter
from screens.terminal.pictures.probe import Abilities, Probe
from screens.terminal.pictures.studio import Studio

if TYPE_CHECKING:
    from kiosk.artwork import Artwork


class _Cue(Strip):
    """Stands for a row. When Textual comes to write it, the stage sends whatever has changed.

    Textual writes whole rows, which would erase sixel, and makes a Rich style for each pair of
    colours, which would be most of the time and much of the memory that a page takes.
    """

    def __init__(self, width: int, changes: Callable[[], str]) -> None:
        super().__init__([Segment(" " * width)], width)
        self._changes = changes

    def render(self, console: Console) -> str:
        return self._changes()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Stage(Widget):
    """It has to fill the screen, with no other widget over it."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Stage { width: 100%; height: 100%; }"

    def __init__(self, load: "Callable[[str], Artwork | None]", cache: Path | None) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._studio = Studio(load, cache, self._repaint)
        self._probe: Probe | None = None
        self._rows: list[list[Cell]] | None = None
        self._stale = True
        self._painted_on = Size(), 0

    def show(self, canvas: Canvas) -> None:
        self.canvas, self._rows = canvas, None
        self._studio.new_screen(placed.key for placed in canvas.pictures)
        self._repaint()

    def reload(self, key: str) -> None:
        """That picture has come, or has changed."""
        self._studio.reload(key)
        self._rows = None
        self._repaint()

    @property
    def rows(self) -> list[list[Cell]]:
        """The cells as shown. Pictures are in blocks here even if the terminal has them sharp."""
        if self._rows is None:
            self._rows = fill_in(self.canvas, self._in_blocks).rows
        return self._rows

    def on_mount(self) -> None:
        self._probe = getattr(self.app._driver, "probe", None)
        if self._probe:
            self._probe.on_change, self._probe.parting = self._terminal_changed, self._painter.wipe
        self._terminal_changed()

    def on_unmount(self) -> None:
        self._studio.close()
        if self._probe:
            self._probe.on_change = lambda: None

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.app.is_headless:
            return [
                self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range
            ]
        return [_Cue(crop.width, self._changes)] * crop.height

    def render_line(self, y: int) -> Strip:
        """With Rich styles, which screenshots are made from."""
        if y >= self.canvas.region.height:
            return Strip.blank(self.canvas.region.width)
        cells, shade = self.rows[y], self._encoder.shade
        segments = [
            Segment("".join([cell[0] for cell in run]), _style(shade(ink), shade(paper), style))
            for (ink, paper, style), run in groupby(cells, itemgetter(1, 2, 3))
        ]
        return Strip(segments, len(cells))

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self.app.console.color_system, self.app.no_color)

    @cached_property
    def _painter(self) -> Painter:
        return Painter(self._encoder)

    @property
    def _abilities(self) -> Abilities:
        return self._probe.abilities if self._probe else Abilities()

    def _terminal_changed(self) -> None:
        self.show(self.canvas)

    def _repaint(self) -> None:
        if not self._is_on_screen():
            self.refresh()
        elif not self._stale:
            asyncio.get_running_loop().call_soon(self._write)
        self._stale = True

    def _is_on_screen(self) -> bool:
        """Until then, and after a resize, Textual says when to paint."""
        return bool(self._probe) and self.is_attached and self._painted_on[0] == self.size

    def _write(self) -> None:
        """Straight to the terminal, which saves Textual's compositor a tenth of each frame."""
        app = self.app
        if self._is_on_screen() and app._driver and app.return_code is None:
            try:
                codes = self._changes()
            except Exception as error:
                app._handle_exception(error)
            else:
                app._begin_update()
                app._driver.write(codes)
                app._end_update()
                app._driver.flush()

    def _changes(self) -> str:
        if not self.canvas.region.area:
            return ""
        screen = self.size, self._probe.wipes if self._probe else 0
        wiped, self._painted_on = screen != self._painted_on, screen
        if not (wiped or self._stale):
            return ""
        self._stale = False
        codes = self._painter.wipe() if wiped else ""
        able, blocks = self._abilities, self._studio.blocks_soon
        filled = fill_in(
            self.canvas, lambda each: blocks(able.in_blocks(each)), partial(self._whole, self.size)
        )
        return codes + self._painter.paint(filled, self.size)

    def _in_blocks(self, placed: Placed) -> list[list[Cell]]:
        return self._studio.blocks(self._abilities.in_blocks(placed))

    def _whole(self, size: Size, placed: Placed) -> ReadyMade | None:
        """Sharp if it can be, and in blocks until then."""
        if placed.region.right > size.width or placed.region.bottom > size.height:
            return None
        able, greys = self._abilities, self.app.no_color
        system = self.app.console.color_system or "truecolor"
        in_blocks = able.in_blocks(placed)._replace(greys=greys, coded_for=system), placed.region
        for order, region in filter(None, (able.in_pixels(placed, size.height, greys), in_blocks)):
            name, data = self._studio.ready_made(order)
            if data:
                return ReadyMade(region, order.way, name, data)
        return None


@lru_cache(maxsize=4096)
def _style(ink: bytes, paper: bytes, style: str) -> Style:
    words = " ".join(word for word in style.split() if word in STYLE_CODES)
    colours = Style.from_color(Color.from_rgb(*ink), Color.from_rgb(*paper))
    return Style.parse(words or "none") + colours
