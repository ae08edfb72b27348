"""Drawing and keeping pictures, and picking out the terminal's replies."""

import io
import re

import pytest
from PIL import Image, ImageChops, ImageStat
from textual.app import App
from textual.geometry import Region

from kiosk.artwork import Artwork, artwork
from kiosk.pictures import png
from screens.terminal.ansi import of_256, of_sixteen
from screens.terminal.canvas import Canvas, Placed
from screens.terminal.driver import Sieve
from screens.terminal.pictures import kitty
from screens.terminal.pictures.blocks import unpack
from screens.terminal.pictures.drawing import draw
from screens.terminal.pictures.order import Order, ReadyMade
from screens.terminal.pictures.probe import Abilities, Probe
from screens.terminal.pictures.store import Disk, Memory
from screens.terminal.stage import Stage
from tools import cells_png

PAPER = "#fdf6e3"
BARE = (" ", PAPER, PAPER, "")


def flat(colour, width=32):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 32">'
    svg += f'<rect width="{width}" height="32" fill="{colour}"/></svg>'
    return Artwork(svg.encode(), "image/svg+xml")


def photo():
    Image.radial_gradient("L").resize((300, 150)).convert("RGB").save(file := io.BytesIO(), "JPEG")
    return Artwork(file.getvalue(), "image/jpeg")


def shown(art, cache=None, faded=False):
    canvas, stage = Canvas(8, 4), Stage(lambda key: art, cache)
    canvas.picture(Placed("any", canvas.region, PAPER, faded))
    stage.show(canvas)
    return stage.rows


def error(picture, art):
    truth = Image.open(io.BytesIO(png(art.data.decode(), *picture.size))).convert("RGB")
    return sum(ImageStat.Stat(ImageChops.difference(picture, truth)).sum2)


@pytest.mark.parametrize("animal", ["koala", "tiger", "plains-zebra"])
def test_fitted_blocks_are_clearly_nearer_than_halves(shipped, animal):
    art = artwork(f"portraits/{animal}", shipped)
    fitted, halves = (
        error(cells_png.picture(unpack(draw(Order("", way, 16, 8, PAPER, False), art), 16)), art)
        for way in ("blocks", "halves")
    )
    assert fitted < 0.8 * halves


def unsixel(data, size):
    picture, colours, x, y = Image.new("RGB", size, "magenta"), {}, 0, 0
    steps = r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])"
    for number, *rgb, times, letter, move in re.findall(steps, data.decode()[8:-2]):
        if number:
            colour = colours.setdefault(number, tuple(round(int(n or 0) * 2.55) for n in rgb))
        elif move:
            x, y = 0, y + 6 * (move == "-")
        else:
            for bit in (bit for bit in range(6) if ord(letter) - 63 >> bit & 1):
                picture.paste(colour, (x, y + bit, x + int(times or 1), y + bit + 1))
            x += int(times or 1)
    return picture, len(colours)


@pytest.mark.parametrize("colours", [16, 256])
def test_sixel_is_the_picture_in_the_colours_allowed(shipped, colours):
    art = artwork("portraits/tiger", shipped)
    data = draw(Order("", "sixel", 120, 120, PAPER, False, False, colours), art)
    picture, used = unsixel(data, (120, 120))
    assert used <= colours
    assert error(picture, art) / 120**2 < 150


@pytest.mark.parametrize("art", [flat("#204060", 64), photo()], ids=["svg", "jpeg"])
def test_a_wide_picture_is_centred_on_bare_paper(art):
    rows = shown(art)
    assert [BARE in row for row in rows] == [True, False, False, True]
    assert rows[0] == rows[3] == [BARE] * 8
    picture, _ = unsixel(draw(Order("", "sixel", 60, 60, PAPER, False), art), (60, 60))
    bare = Image.new("RGB", (60, 60), "magenta")
    assert ImageChops.difference(picture, bare).getbbox() == (0, 15, 60, 45)


def test_faded_is_most_of_the_way_to_the_paper():
    shade = bytes.fromhex(shown(flat("#000000"), faded=True)[0][0][2][1:])
    assert list(shade) == pytest.approx([0.6 * level for level in bytes.fromhex(PAPER[1:])], abs=3)


def test_no_color_turns_sharp_pictures_grey():
    data = draw(Order("", "kitty", 8, 8, PAPER, False, greys=True), flat("#ff0000"))
    assert Image.open(io.BytesIO(data)).getpixel((4, 4)) == (54, 54, 54, 255)


@pytest.mark.parametrize(
    "art",
    [
        None,
        flat("none"),
        Artwork(b"<svg", "image/svg+xml"),
        Artwork(b"\xff", "image/svg+xml"),
        Artwork(b"", "image/jpeg"),
        Artwork(photo().data[:900], "image/jpeg"),
    ],
    ids=["missing", "transparent", "cut svg", "not text", "empty", "cut jpeg"],
)
def test_what_cannot_be_drawn_is_plain_paper(art):
    assert shown(art) == [[BARE] * 8] * 4


async def test_with_no_terminal_the_last_drawn_is_on_top():
    stage, canvas = Stage(flat, None), Canvas(12, 4)
    canvas.picture(Placed("#000080", Region(0, 0, 8, 4), "#000000"))
    canvas.picture(Placed("#008000", Region(4, 0, 8, 4), "#000000"))
    canvas.write(0, 0, "A", "#ffffff", "#000000")
    async with App().run_test(size=(12, 4)) as pilot:
        await pilot.app.mount(stage)
        stage.show(canvas)
        assert [cell[2] for cell in stage.rows[0][:5]] == ["#000000", *["#000080"] * 3, "#008000"]
        await pilot.pause()
        assert "#008000" in pilot.app.export_screenshot()


def test_the_cache_goes_by_content_and_not_by_key(tmp_path):
    assert shown(flat("#000080"), tmp_path) != shown(flat("#008000"), tmp_path)


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-3], lambda data: data[::-1]]
)
def test_a_damaged_cache_is_drawn_again(tmp_path, spoil):
    rows = shown(photo(), tmp_path)
    (file,) = tmp_path.glob("pictures/*")
    file.write_bytes(spoil(whole := file.read_bytes()))
    assert shown(photo(), tmp_path) == rows
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "pictures").touch()
    assert shown(photo(), tmp_path) == shown(photo())


def test_the_disk_is_bounded_across_runs(tmp_path):
    for number in range(50):
        disk = Disk(tmp_path, 10 * 4096)
        disk.put(str(number), b"drawing")
    assert 5 < len(list(tmp_path.iterdir())) <= 10


def test_memory_is_bounded_but_keeps_what_is_showing():
    memory = Memory(25)
    for name in "abcde":
        memory.get(name, showing=name == "a")
        memory.put(name, name, 10)
    memory.trim()
    assert [name for name in "abcde" if memory.get(name, showing=False)] == ["a", "e"]


def test_kitty_is_not_left_holding_every_picture():
    album, header = kitty.Album(), bytes(16) + (1000).to_bytes(4) * 2
    codes = "".join(
        album.show({ReadyMade(Region(0, 0, 2, 1), "kitty", str(n), header)}) for n in range(30)
    )
    assert codes.count("a=t") - codes.count("d=I") == 8


@pytest.mark.parametrize("way", ["sixel", "kitty"])
def test_the_largest_cells_do_not_make_a_vast_picture(way):
    placed = Placed("", Region(0, 0, 100, 50), PAPER)
    order, region = Abilities(sharp=way, cell=(64, 128)).in_pixels(placed, 60, False)
    assert max(order.width, order.height) <= 1200
    assert placed.region.contains_region(region)


def test_answers_count_only_when_asked_for():
    probe = Probe(lambda codes: None, lambda: (24, 80, 800, 480), {})
    probe.ask()
    for reply in b"\x1b[?1;0;16S", b"\x1b[?62;4c", b"\x1b[6;40;20t", b"\x1b[?62c":
        probe.hear(reply)
    assert probe.abilities == Abilities(sharp="sixel", cell=(10, 20), colours=16)


def test_replies_cut_anywhere_are_heard_and_are_never_keys():
    replies = [b"\x1b_Gi=31;OK\x1b\\", b"\x1b[?1;0;256S", b"\x1b[6;20;10t", b"\x1b[?62;4c"]
    data = b"a" + b"".join(replies) + b"\x1b[6~b"
    cuts = [[data[:at], data[at:]] for at in range(len(data))]
    for reads in [*cuts, [bytes([byte]) for byte in data]]:
        heard = []
        sieve = Sieve(heard.append)
        keys = [key.key for read in reads for key in sieve.feed(read, 1)]
        assert (keys, heard) == (["a", "pagedown", "b"], replies)


def test_a_reply_that_never_ends_does_not_swallow_later_keys():
    sieve = Sieve()
    fed = [sieve.feed(read, 1 + 0.3 * n) for n, read in enumerate([b"\x1b_G", b"a", b"b"])]
    assert [key.key for keys in fed for key in keys] == ["b"]


def test_a_palette_keeps_its_own_colours():
    vga = "000000 aaaaaa ffffff 0000aa ff5555 55ff55 ffff55 ff55ff 55ffff"
    numbers = [of_sixteen(*bytes.fromhex(colour)) for colour in vga.split()]
    assert numbers == [0, 7, 15, 4, 9, 10, 11, 13, 14]
    exact = [(0, 0, 0), (255, 255, 255), (95, 135, 215), (128, 128, 128)]
    assert [of_256(*colour) for colour in exact] == [16, 231, 68, 244]
