"""Screenshots of pages in both hosts, with whatever is clipped or too small. Needs the DejaVu fonts.

uv run python -m tools.look OUT [PATTERN] [--on 120x40,390x844] [--tour tools.tour] [--sheet 3]
    [--language es] [--theme night]

A tour is a module with `tour(station, shape)`, which yields a name and a `Visitor` at each page.
PATTERN is a regular expression for those names. A size under 320 wide is a terminal's. Pictures go
to OUT/NAME-SIZE.png, and with `--sheet N` also onto sheets of N across, OUT/sheet-SIZE-1.png….
"""

import argparse
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from PIL import Image
from textual.geometry import Size

from kiosk.artwork import artwork
from kiosk.language.choice import languages, speaking
from kiosk.station.station import Station
from screens.scene.colours import THEMES, theme_of
from screens.scene.nodes import Frame
from screens.scene.shape import Shape
from screens.scene.wire import plain
from screens.session.comfort import Device
from screens.terminal.drawing import Drawing
from screens.terminal.measure import FINGER
from screens.terminal.pictures.filling import fill_in
from screens.terminal.pictures.probe import Abilities
from screens.terminal.pictures.studio import Studio
from screens.terminal.shapes import shape_of
from tests.visitor import Visitor
from tools import cells_png
from tools.browser import Served, chromium

TERMINALS = [(120, 40), (80, 24), (44, 46)]
BROWSERS = [(1920, 1080), (1366, 768), (768, 1024), (390, 844)]
WITH_A_VOICE = Device(sound=True, voices=(*languages(),), scales=True)
"""So that every page has its speaker button."""
AUDIT = (Path(__file__).parent / "audit.js").read_text().strip().removesuffix(";")
_NO_SERVER = (
    "window.WebSocket = class { constructor() { window.socket = this } send() {} close() {} }"
)
_SHOW = """async (frame) => {
  socket.onmessage({ data: JSON.stringify(["frame", frame]) });
  await Promise.all([...document.images].map((image) => image.decode().catch(() => 0)));
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}"""


def browser_shape(size: tuple[int, int]) -> Shape:
    if size[1] > size[0]:
        return Shape.UPRIGHT
    return Shape.WIDE if size[0] >= 960 and size[1] >= 560 else Shape.COMPACT


def terminal_faults(frame: Frame, size: tuple[int, int]) -> list[str]:
    """On every leaf: nothing is cut short, and every target is on screen and fits a finger."""
    drawn = partial(Drawing, frame, Size(*size), theme_of(frame.theme, frame.colour))
    with speaking(frame.language):
        drawings = [drawn()]
        if leaves := drawings[0].leaves:
            drawings += [drawn({leaves.id: n}) for n in range(leaves.total) if n != leaves.number]
    faults = [f"clipped: {text}" for drawing in drawings for text in drawing.clipped]
    for drawing in drawings:
        for id, spot in drawing.regions.items():
            # A table's rows are the exception: they are as wide as the screen.
            large = (spot.width >= FINGER[0] and spot.height >= FINGER[1]) or spot.width > size[
                0
            ] - 6
            if not (large and drawing.canvas.region.contains_region(spot)):
                faults.append(f"{id} is at {tuple(spot)}")
    return faults


class Window:
    """The real page in Chromium, shown frames directly."""

    def __init__(self, browser: Any, address: str, size: tuple[int, int]) -> None:
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.add_init_script(_NO_SERVER)
        self.page.goto(address)
        self.page.wait_for_function("() => window.socket")

    def faults(self, frame: Frame) -> list[str]:
        self.page.evaluate(_SHOW, plain(frame._replace(motion=False)))
        return [*self.errors, *self.page.evaluate(AUDIT)]


def save_cells(frame: Frame, size: tuple[int, int], station: Station, path: Path) -> None:
    with speaking(frame.language):
        canvas = Drawing(frame, Size(*size), theme_of(frame.theme, frame.colour)).canvas
    studio = Studio(partial(artwork, station=station), None, lambda: None)
    rows = fill_in(canvas, lambda placed: studio.blocks(Abilities().in_blocks(placed))).rows
    cells_png.save(rows, path)


def _sheets(paths: list[Path], across: int, name: str) -> None:
    images = [Image.open(path) for path in paths]
    width = min(images[0].width, 1560 // across)
    height = images[0].height * width // images[0].width
    each = across * max(1, 1000 // height)
    for number, at in enumerate(range(0, len(images), each), 1):
        some = images[at : at + each]
        sheet = Image.new(
            "RGB", (across * (width + 8), -(-len(some) // across) * (height + 8)), "#555"
        )
        for n, image in enumerate(some):
            place = (n % across * (width + 8), n // across * (height + 8))
            sheet.paste(image.resize((width, height), Image.Resampling.LANCZOS), place)
        sheet.save(paths[0].with_name(f"sheet-{name}-{number}.png"))


def _sights(
    tour: str, shape: Shape, pattern: str, theme: str, language: str
) -> Iterator[tuple[str, Frame, Station]]:
    for name, visitor in import_module(tour).tour(Station(language=language), shape):
        if re.search(pattern, name):
            yield name, visitor.frame._replace(theme=theme), visitor.session.station


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--on", default=",".join(f"{w}x{h}" for w, h in TERMINALS + BROWSERS))
    parser.add_argument("--tour", default="tools.tour")
    parser.add_argument("--theme", default="day", choices=list(THEMES))
    parser.add_argument("--language", default="en")
    parser.add_argument("--sheet", type=int, default=0)
    given = parser.parse_args()
    Visitor.device = WITH_A_VOICE
    given.out.mkdir(parents=True, exist_ok=True)
    browser = None
    with ExitStack() as stack:
        for label in given.on.split(","):
            size, paths = (int(label.split("x")[0]), int(label.split("x")[1])), []
            os.environ["KIOSK_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
            window, shape = None, shape_of(Size(*size))
            if size[0] >= 320:
                browser = browser or stack.enter_context(chromium())
                window = Window(browser, stack.enter_context(Served()).address, size)
                shape = browser_shape(size)
            for name, frame, station in _sights(
                given.tour, shape, given.pattern, given.theme, given.language
            ):
                paths.append(given.out / f"{name}-{label}.png")
                if window:
                    faults = window.faults(frame)
                    window.page.screenshot(path=paths[-1])
                else:
                    faults = terminal_faults(frame, size)
                    save_cells(frame, size, station, paths[-1])
                if faults:
                    print(f"{name} at {label}:", "; ".join(dict.fromkeys(faults))[:400])
            if given.sheet and paths:
                _sheets(paths, given.sheet, label)


if __name__ == "__main__":
    main()
