"""The way in to the staff pages."""

import pytest

from kiosk.station.usage import daily_counts
from screens.pages.home import Home
from screens.pages.staff.desk import Desk
from screens.scene.wire import plain
from tests.visitor import SHAPES, Visitor

pytestmark = pytest.mark.parametrize("shape", SHAPES)
SHUT = "This is shut until a staff PIN has been set. On the computer that runs the kiosk, use the command kiosk pin."


@pytest.fixture
def pad(station, shape):
    station.pin.set("2468")
    visitor = Visitor(station, shape, at_machine=False)
    visitor.tap("teachers")
    return visitor


def hurry(visitor, *keys):
    """Press keys without letting any check finish."""
    for key in keys:
        visitor.glass.press(key, key if len(key) == 1 else None, held=False)


def test_a_browser_is_shut_out_without_a_pin(station, shape):
    visitor = Visitor(station, shape, at_machine=False)
    visitor.tap("teachers")
    assert visitor.text("dialog/text") == SHUT


def test_an_unattended_kiosk_is_shut_without_a_pin(station, shape):
    visitor = Visitor(station, shape, unattended=True)
    visitor.press("x", "t", "ctrl+q", "ctrl+c", "ctrl+p")
    assert isinstance(visitor.page, Home)
    visitor.tap("staff")
    assert visitor.text("dialog/text") == SHUT


def test_only_the_right_pin_opens(pad):
    pad.press(*"246", "enter")
    assert pad.text("state") == "A PIN has at least 4 digits."
    pad.press(*"1111", "enter")
    assert (pad.text("state"), pad.text("dots")) == ("That is not the PIN.", "_")
    pad.tap(*(f"key/{key}" for key in (*"2469", "delete", "8")), "enter")
    assert [type(page) for page in pad.session.pages] == [Home, Desk]


def test_the_scene_is_the_same_whatever_the_digits(pad):
    frames = []
    for digits in ("1357", "9024"):
        pad.tap(*["key/delete"] * 4, *(f"key/{digit}" for digit in digits))
        frames.append(plain(pad.frame._replace(number=0)))
    assert frames[0] == frames[1]
    assert (pad.text("dots"), pad.focus) == ("● ● ● ●", "enter")


def test_a_digit_chosen_with_the_arrows_does_not_keep_the_focus(pad):
    pad.glass.look_at("key/7")
    pad.press("enter")
    assert (pad.text("dots"), pad.focus) == ("●", "enter")


def test_an_entry_is_checked_off_the_loop_and_only_once(pad):
    hurry(pad, *"1111", "enter", "enter", "enter")
    assert (pad.text("state"), len(pad.clock.jobs)) == ("Checking…", 1)
    pad.settle()
    assert pad.text("state") == "That is not the PIN."


def test_digits_typed_during_a_check_are_kept(pad):
    hurry(pad, *"1111", "enter", *"24")
    pad.settle()
    assert (pad.text("state"), pad.text("dots")) == ("That is not the PIN.", "● ●")
    pad.press(*"68", "enter")
    assert isinstance(pad.page, Desk)


def test_a_whole_entry_made_during_a_check_waits_its_turn(pad):
    hurry(pad, *"1111", "enter", *"2468", "enter")
    assert len(pad.clock.jobs) == 1
    pad.settle()
    assert isinstance(pad.page, Desk)


def test_walking_away_during_a_check_opens_nothing(pad):
    hurry(pad, *"2468", "enter", "escape")
    pad.settle()
    assert [type(page) for page in pad.session.pages] == [Home]


def test_locking_closes_all_that_the_pin_opened(pad):
    pad.press(*"2468", "enter")
    pad.tap("filters")
    pad.session.act(pad.session.lock)
    assert [type(page) for page in pad.session.pages] == [Home]


def test_the_pin_is_set_on_screen(station, shape):
    teacher = Visitor(station, shape)
    teacher.tap("teachers", "pin")
    assert teacher.text("prompt") == "Choose a staff PIN of 4 to 12 digits"
    teacher.press(*"9753", "enter", *"9754", "enter")
    assert teacher.text("dialog/text") == "The two entries were different."
    assert not station.pin.is_set
    teacher.tap("ok", "pin")
    hurry(teacher, *"9753", "enter", *"9753", "enter")
    assert not station.pin.is_set
    teacher.settle()
    assert teacher.texts()[0] == "The PIN is set"
    station.pin.check("9753")


def test_an_idle_unlock_lapses_and_the_pin_leads_back_to_the_work(pad):
    pad.press(*"2468", "enter")
    pad.tap("habitat/desert", "new-lesson")
    work = pad.page
    pad.wait(50)
    pad.glass.tap(None)
    pad.wait(50)
    assert pad.page is work
    pad.wait(11)
    assert pad.text("prompt").startswith("Nobody was here")
    pad.press(*"2468", "enter")
    assert pad.page is work
    pad.wait(200)
    pad.press("escape")
    assert [type(page) for page in pad.session.pages] == [Home]


def test_an_unlock_belongs_to_one_session(pad, station, shape):
    pad.press(*"2468", "enter")
    other = Visitor(station, shape, at_machine=False)
    other.tap("teachers")
    assert other.has("dots") and not other.has("lessons")


def test_staff_are_no_visit(pad, station):
    pad.press(*"2468", "enter")
    pad.tap("lessons")
    pad.session.end()
    pad.clock.work()
    assert daily_counts(station.store) == []
