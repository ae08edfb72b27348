"""A stage in a real pseudo-terminal, whose far end follows sixel and kitty pictures."""

import re
import signal
import sys
from base64 import b64decode

import pytest
from textual.geometry import Region

from tools.terminal import Terminal

APP = """
import sys
from pathlib import Path
from textual.app import App
from textual.geometry import Region
from kiosk.artwork import Artwork
from kiosk.pictures import drawing
from screens.terminal.canvas import Canvas, Placed
from screens.terminal.driver import SteadyDriver
from screens.terminal.stage import Stage

PAPER = "#fdf6e3"
TIGER = Placed("portraits/tiger", Region(40, 10, 12, 6), PAPER)

class Show(App):
    keys = ""

    def compose(self):
        load = lambda key: Artwork(drawing(key).encode(), "image/svg+xml")
        self.stage = Stage(load, Path(sys.argv[1]))
        yield self.stage

    def on_resize(self, event):
        self.room = event.size
        self.draw()

    def on_key(self, event):
        self.keys += event.character or "?"
        if event.key == "q":
            self.exit()
        self.draw()

    def draw(self):
        canvas, last = Canvas(*self.room, PAPER), self.keys[-1:]
        if last == "n":
            canvas.picture(TIGER)
        else:
            canvas.picture(Placed("portraits/koala", Region(2, 2, 16, 8), PAPER))
            canvas.picture(Placed("portraits/lion", Region(30, 2, 8, 4), PAPER))
        if last == "b":
            canvas.picture(Placed("portraits/lion", Region(60, self.room.height - 4, 8, 4), PAPER))
        for n in range(24 * (last == "m")):
            spot = Region(n % 12 * 6, 14 + n // 12 * 3, 6, 3)
            canvas.picture(Placed("portraits/lion", spot, f"#0000{n:02x}"))
        if last == "d":
            canvas.fill(Region(10, 6, 14, 8), "#ffffff")
        if last in ("w", "h"):
            canvas.write(50, 20, "熊猫 panda", "#000000", PAPER)
            canvas.write(51, 20, "x" * (last == "h"), "#000000", PAPER)
        heavy = sorted({"PIL", "resvg_py"} & set(sys.modules))
        canvas.write(0, 0, f"{self.room.width} wide, keys <{self.keys}>, loaded {heavy}", "#000000", PAPER)
        canvas.write(19, 3, f"beside {len(self.keys)}", "#000000", PAPER)
        self.stage.show(canvas)

app = Show()
app.driver_class = SteadyDriver
app.run()
"""

KOALA, LION, TIGER = Region(2, 2, 16, 8), Region(30, 2, 8, 4), Region(40, 10, 12, 6)
SIXEL, KITTY = "\x1b[?62;4;22c", "\x1b_Gi=31;OK\x1b\\\x1b[?62;c"
both = pytest.mark.parametrize("features", [SIXEL, KITTY], ids=["sixel", "kitty"])


def cells(*regions):
    return {(x, y) for region in regions for x in region.column_range for y in region.line_range}


class Graphical(Terminal):
    """Text erases the sixel under it, and leaves kitty's pictures alone."""

    def __init__(self, folder, **env):
        super().__init__([sys.executable, "-c", APP, str(folder)], (80, 24), {"TMUX": "", **env})
        self.pixels, self.sixel, self.placed, self.held, self.sent = (10, 20), set(), {}, set(), []
        screen, draw, erase = self._screen, self._screen.draw, self._screen.erase_in_display

        def drawn(text):
            self.sixel -= cells(Region(screen.cursor.x, screen.cursor.y, len(text), 1))
            draw(text)

        screen.draw = drawn
        screen.erase_in_display = lambda *how, **_: (self.sixel.clear(), erase(*how))
        self._stream = type(self._stream)(screen)

    @property
    def text(self):
        while start := re.compile(rb"\x1b[P_]|\x1b?\Z").search(self.output, self._fed):
            self._stream.feed(bytes(self.output[self._fed : start.start()]))
            self._fed, end = start.start(), self.output.find(b"\x1b\\", start.start())
            if end < 0:
                break
            self._graphic(self.output[self._fed + 1 : end].decode())
            self._fed = end + 2
        return "\n".join(self._screen.display)

    def _graphic(self, code):
        x, y = self._screen.cursor.x, self._screen.cursor.y
        if size := re.match(r'P[\d;]*q"1;1;(\d+);(\d+)', code):
            width, height = int(size[1]), 6 * (code.count("-") + 1)
            region = Region(x, y, -(-width // self.pixels[0]), -(-height // self.pixels[1]))
            self.sixel |= cells(region)
            self.sent.append(width)
            self._screen.cursor.y = region.bottom - 1
            self._screen.index()
            return
        head, _, payload = code[2:].partition(";")
        keys = dict(pair.split("=") for pair in head.split(","))
        if keys.get("a") == "t":
            self.held.add(keys["i"])
            self.sent.append(int.from_bytes(b64decode(payload)[16:20]))
        elif keys.get("a") == "p" and keys["i"] in self.held:
            self.placed[keys["i"], keys["p"]] = Region(x, y, int(keys["c"]), int(keys["r"]))
        elif keys.get("d") == "i":
            del self.placed[keys["i"], keys["p"]]
        elif keys.get("d") == "I":
            self.held.remove(keys["i"])
            self.placed = {ids: at for ids, at in self.placed.items() if ids[0] != keys["i"]}

    def answer(self, features, times=1):
        self.until(lambda: self.output.count(b"\x1b[c") == times)
        self.send("\x1b[6;{1};{0}t".format(*self.pixels) + features)

    def blocks(self):
        lines = enumerate(self.text.split("\n"))
        return {(x, y) for y, line in lines for x, each in enumerate(line) if "▀" <= each <= "▟"}

    def expect_sharp(self, *regions):
        self.until(
            lambda: self.text and self.sixel | cells(*self.placed.values()) == cells(*regions), 15
        )

    def press(self, key):
        self.send(key)
        self.expect(f"{key}>")


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.delenv("KIOSK_PICTURES", raising=False)

    def start(features=None, **env):
        terminal = Graphical(tmp_path, **env)
        started.append(terminal)
        terminal.expect("keys <>")
        if features:
            terminal.answer(features)
            terminal.expect_sharp(KOALA, LION)
        return terminal

    started = []
    yield start
    for terminal in started:
        terminal.__exit__()


@both
def test_blocks_come_first_and_sharpen_when_the_terminal_answers(start, features):
    terminal = start()
    terminal.until(lambda: terminal.blocks() & cells(KOALA))
    terminal.answer(features)
    terminal.expect_sharp(KOALA, LION)
    assert not terminal.blocks()
    assert sorted(terminal.sent) == [80, 160]
    terminal.send("x")
    terminal.expect("keys <x>")


@both
def test_text_beside_a_picture_neither_erases_nor_resends_it(start, features):
    terminal = start(features)
    terminal.press("x")
    terminal.press("y")
    terminal.expect("beside 2")
    terminal.expect_sharp(KOALA, LION)
    assert len(terminal.sent) == 2


@both
def test_a_picture_under_a_dialog_is_blocks_until_it_closes(start, features):
    terminal = start(features)
    terminal.press("d")
    terminal.expect_sharp(LION)
    terminal.until(terminal.blocks)
    assert terminal.blocks() <= cells(KOALA) - cells(Region(10, 6, 14, 8))
    terminal.press("x")
    terminal.expect_sharp(KOALA, LION)
    assert len(terminal.sent) == (3 if features == SIXEL else 2)


@both
def test_nothing_is_left_after_a_page_or_the_app(start, features):
    terminal = start(features)
    terminal.press("n")
    terminal.expect_sharp(TIGER)
    terminal.send("q")
    assert terminal.exit_code() == 0
    terminal.expect_sharp()
    assert not terminal.held


@both
@pytest.mark.parametrize("columns", [80, 70])
def test_pictures_follow_a_new_size_of_cell(start, features, columns):
    terminal = start(features)
    terminal.resize(columns, 24)
    if columns == 80:
        terminal.process.send_signal(signal.SIGWINCH)
    terminal.expect(f"{columns} wide")
    terminal.expect_sharp()
    terminal.pixels = 6, 12
    terminal.answer(features, times=2)
    terminal.expect_sharp(KOALA, LION)
    assert sorted(terminal.sent[-2:]) == [48, 96]


def test_sixel_on_the_last_row_does_not_scroll(start):
    terminal = start(SIXEL)
    terminal.press("b")
    terminal.expect_sharp(KOALA, LION, Region(60, 20, 8, 3))
    terminal.press("x")
    assert terminal.text.startswith("80 wide, keys <bx>")


@pytest.mark.parametrize("size", ["0;0", "999;999", "20000;10000", "9" * 3000 + ";1", ";"])
def test_an_absurd_cell_is_not_believed(start, size):
    terminal = start()
    terminal.send(f"\x1b[6;{size}t\x1b[?1;0;0S\x1b[?2;0;;S\x1b_Gnonsense\x1b\\{KITTY}x")
    terminal.expect("keys <x>")
    terminal.expect_sharp(KOALA, LION)
    assert max(terminal.sent) == 128


@pytest.mark.parametrize("way", ["sixel", "kitty"])
def test_a_chosen_way_needs_no_answer(start, way):
    terminal = start(KIOSK_PICTURES=way)
    terminal.until(lambda: terminal.text and len(terminal.sent) == 2)
    assert bool(terminal.sixel) == (way == "sixel")


@pytest.mark.parametrize(
    "env", [{"KIOSK_PICTURES": "blocks"}, {"TERM": "tmux-256color"}, {"TERM": "linux"}], ids=str
)
def test_some_terminals_are_asked_nothing_and_keep_to_blocks(start, env):
    terminal = start(**env)
    terminal.send(KITTY)
    terminal.press("x")
    terminal.until(lambda: terminal.blocks() & cells(KOALA) and terminal.blocks() & cells(LION))
    assert b"\x1b_G" not in terminal.output
    letters = set(re.findall("[▀-▟]", terminal.text))
    assert letters == {"▀"} if env.get("TERM") == "linux" else len(letters) > 8


@pytest.mark.parametrize(
    ("env", "colour"),
    [
        ({"COLORTERM": ""}, rb"[34]8;5;\d+"),
        ({"COLORTERM": "", "TERM": "xterm"}, rb"(3|4|9|10)[0-7]"),
        ({"NO_COLOR": "1"}, rb"[34]8;2;(\d+);\1;\1"),
    ],
    ids=["256", "16", "greys"],
)
def test_blocks_use_the_colours_that_there_are(start, env, colour):
    terminal = start(**env)
    terminal.until(lambda: terminal.blocks() & cells(KOALA) and terminal.blocks() & cells(LION))
    terminal.press("x")
    codes = set(re.findall(rb"\x1b\[([1-9][\d;]+)m", bytes(terminal.output[-4000:])))
    assert len(codes) > 6
    assert all(re.fullmatch(colour, code) for code in codes)


@both
def test_a_second_start_imports_no_picture_library(start, features):
    first = start(features)
    first.press("x")
    first.expect("loaded ['PIL', 'resvg_py']")
    second = start(features)
    second.press("x")
    assert "loaded []" in second.text


def test_many_new_pictures_all_arrive_but_do_not_hold_up_the_text(start):
    terminal = start()
    terminal.press("x")
    before = len(terminal.output)
    terminal.press("m")
    spots = [cells(Region(n % 12 * 6, 14 + n // 12 * 3, 6, 3)) for n in range(24)]
    terminal.until(lambda: all(map(terminal.blocks().intersection, spots)), 15)
    frames = terminal.output[before:].decode(errors="ignore").split("\x1b[1;1H")
    first = next(frame for frame in frames if "m>" in frame)
    assert len(re.findall("[▀-▟]", first)) < len(re.findall("[▀-▟]", "".join(frames))) / 2


def test_half_of_a_wide_letter_does_not_shift_its_row(start):
    terminal = start()
    terminal.press("h")
    terminal.expect("panda")
    assert [terminal.cell(x, 20).data for x in (50, 51, 52, 55)] == [" ", "x", "猫", "p"]
    terminal.press("w")
    terminal.expect("熊猫 panda")
