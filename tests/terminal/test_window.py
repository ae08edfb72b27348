"""Sizes, motion and awkward text, in the Textual app."""

import pytest
from rich.cells import cell_len
from textual import events

from screens.pages.home import Home
from screens.scene.shape import Shape
from tests.terminal.console import COMPACT, UPRIGHT, WIDE, console
from tests.visitor import at_table

LAYOUTS = {
    Shape.WIDE: [(118, 38), (120, 40), (300, 100)],
    Shape.COMPACT: [(80, 24), (117, 40), (200, 37)],
    Shape.UPRIGHT: [(44, 46), (79, 46), (120, 100)],
}


def faces(kiosk):
    dice = [kiosk.drawing.regions[f"die/{number}"] for number in range(1, 7)]
    pictures = kiosk.app.stage.canvas.pictures
    return [each.key for die in dice for each in pictures if die.contains_region(each.region)]


async def test_the_size_chooses_the_layout(station):
    async with console(station) as kiosk:
        for shape, sizes in LAYOUTS.items():
            for size in sizes:
                await kiosk.resize(size)
                assert kiosk.drawing.frame.shape == shape, size


async def test_resizing_loses_neither_a_search_nor_a_game(station):
    async with console(station) as kiosk:
        await kiosk.press("1", *"koa")
        for size, letter in ((UPRIGHT, "l"), (COMPACT, "a")):
            await kiosk.resize((20, 10))
            await kiosk.resize(size)
            await kiosk.press(letter)
        assert "koala▏" in kiosk.text
        await kiosk.press("home", "2", "enter")
        await kiosk.until(lambda: not kiosk.app.view.motions.moving)
        before = faces(kiosk), kiosk.drawing.frame.focus, len(kiosk.page.match.moves)
        for size in (WIDE, (1, 1), UPRIGHT, COMPACT):
            await kiosk.resize(size)
        assert (faces(kiosk), kiosk.drawing.frame.focus, len(kiosk.page.match.moves)) == before


@pytest.mark.parametrize("size", [(79, 45), (80, 23), (43, 60)], ids=str)
async def test_a_window_that_is_too_small_says_so_and_takes_no_input(station, size):
    async with console(station, COMPACT) as kiosk:
        door = kiosk.middle("explore")
        await kiosk.resize(size)
        assert "make this window bigger" in kiosk.text
        await kiosk.click(*door)
        await kiosk.press("tab", "enter", "2")
        await kiosk.resize(COMPACT)
        assert isinstance(kiosk.page, Home)
        assert kiosk.drawing.frame.focus == "explore"


async def test_dice_tumble_and_input_does_not_wait_for_them(station):
    async with console(station, opening=at_table("rescue", "Otter,Fox", seed=3)) as kiosk:
        # No frame of the motion can come between these, since nothing here yields to the loop.
        await kiosk.tap("roll")
        in_the_air = faces(kiosk)
        await kiosk.tap("die/1")
        assert kiosk.app.view.motions.moving
        assert 1 in kiosk.page.kept
        await kiosk.until(lambda: not kiosk.app.view.motions.moving)
        landed = [key.partition("/")[2] for key in faces(kiosk)]
        assert landed == list(kiosk.page.view.dice)
        assert in_the_air != faces(kiosk)


@pytest.mark.parametrize("by", ["settings", "Textual"])
async def test_dice_lie_still_when_motion_is_off(station, monkeypatch, by):
    if by == "settings":
        station.settings_path.write_text("motion = false\n")
    else:
        monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")
    async with console(station, opening=at_table("rescue", "Otter,Fox", seed=3)) as kiosk:
        await kiosk.tap("roll")
        assert not kiosk.app.view.motions.moving
        assert [key.partition("/")[2] for key in faces(kiosk)] == list(kiosk.page.view.dice)


async def test_no_row_is_pushed_out_of_place_by_a_wide_name(station):
    async with console(station, opening=at_table("rescue", "[/b]\x1b[2J,虎")) as kiosk:
        assert "虎" in kiosk.text
        assert {cell_len(kiosk.app.stage.render_line(y).text) for y in range(40)} == {120}


async def test_one_tap_brings_a_tall_screens_controls_down(station):
    async with console(station, (120, 100)) as kiosk:
        assert kiosk.drawing.regions["lower"].y > 90
        await kiosk.tap("lower", "explore")
        assert min(each.y for each in kiosk.drawing.regions.values()) >= 45
        assert kiosk.drawing.clipped == []
        await kiosk.tap("lower")
        assert kiosk.drawing.regions["home"].y == 0


async def test_a_paste_goes_into_the_field(station):
    async with console(station) as kiosk:
        await kiosk.tap("explore")
        await kiosk.app.on_event(events.Paste("polar bear\n"))
        assert "polar bear▏" in kiosk.text


async def test_a_pasted_pin_goes_onto_the_pad_and_opens_no_door(station):
    station.pin.set("2468")
    async with console(station) as kiosk:
        await kiosk.app.on_event(events.Paste("2468"))
        assert kiosk.page.is_home
        await kiosk.tap("teachers")
        await kiosk.app.on_event(events.Paste("2468\n"))
        assert "● ● ● ●" in kiosk.text
