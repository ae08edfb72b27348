"""The staff menu, with its settings, statistics and health check."""

import shutil
from datetime import date, timedelta

import pytest

from kiosk.learning.visit import ACTIVITIES, Visit
from kiosk.station.settings import read_settings
from kiosk.station.usage import count_visit
from screens.pages.home import Home
from screens.scene.nodes import walk
from screens.session.host import Display
from tests.visitor import SHAPES, UPRIGHT, Visitor

pytestmark = pytest.mark.parametrize("shape", SHAPES)


def unlock(visitor):
    visitor.tap("wake", "staff")
    visitor.press(*"2468", "enter")


def at_menu(station, shape, **settings):
    station.pin.set("2468")
    unlock(visitor := Visitor(station, shape, unattended=True, **settings))
    return visitor


def checks(visitor):
    return [node.id for node in walk(visitor.frame.scene) if node.id.startswith("check/")]


@pytest.mark.parametrize(
    ("at_machine", "way", "then"),
    [
        (True, "exit", "It stays off until it is started again."),
        (False, "restart", "It will start afresh."),
    ],
)
def test_leaving_asks_first(station, shape, at_machine, way, then):
    staff = at_menu(station, shape, at_machine=at_machine)
    assert staff.ids() == [
        "home",
        "desk",
        "zoo",
        "settings",
        "statistics",
        "health",
        "sync",
        "backups",
        way,
    ]
    staff.tap(way)
    assert staff.text("dialog/text") == then
    staff.press("enter")
    assert not staff.host.has_left
    staff.tap(way, "confirm")
    assert staff.host.has_left


def test_the_desk_and_the_menu_lead_to_each_other(station, shape):
    teacher = Visitor(station, shape)
    teacher.tap("teachers", "staff")
    assert (teacher.text("title"), "exit" in teacher.ids()) == ("Staff", False)
    teacher.tap("desk")
    assert (teacher.text("title"), teacher.frame.depth) == ("Teachers", 2)
    staff = at_menu(station, shape)
    staff.tap("desk")
    assert staff.text("title") == "Teachers"
    staff.tap("back")
    assert staff.text("title") == "Staff"


def test_staff_pages_are_locked_before_a_passer_by_is_asked(station, shape):
    staff = at_menu(station, shape)
    staff.tap("settings")
    staff.wait(60)
    staff.tap("wake")
    assert [type(page) for page in staff.session.pages] == [Home]


def test_troubles_are_listed_without_the_servers_paths(station, shape):
    staff = at_menu(station, shape, at_machine=False)
    assert staff.text("troubles") == "No trouble so far."
    for number in range(5):
        station.report(f"{station.folder}/{number} is stuck.")
    staff.tap("settings", "back")
    assert staff.texts("troubles") == [f"(data folder)/{n} is stuck." for n in range(5)]


def test_settings_show_at_once_and_are_kept_with_their_comments(station, shape):
    staff = at_menu(station, shape)
    staff.tap("settings", "theme/night", "motion", "activity/builder", "reset_after_seconds/more")
    assert (staff.frame.theme, staff.frame.motion) == ("night", False)
    assert staff.text("reset_after_seconds") == "105 seconds"
    staff.tap("name", "done")
    assert staff.text("dialog/text") == "Type something first."
    staff.tap("ok", "key/m", "key/y", "key/space", "key/capital", "key/z")
    staff.press(*"oo", "enter")
    assert staff.text("name") == "My Zoo"
    staff.wait(105)
    assert staff.text("title") == "My Zoo"
    staff.tap("wake")
    assert "builder" not in staff.ids()
    text = station.settings_path.read_text()
    for part in ("# Reading pages wait", "motion = false", "reset_after_seconds = 105"):
        assert part in text


def test_quick_taps_on_a_setting_all_count(station, shape):
    staff = at_menu(station, shape)
    staff.tap("settings")
    for _ in range(3):
        staff.glass.tap("reading_extra_seconds/more")
    assert read_settings(station.settings_path).reading_extra_seconds == 60
    staff.settle()
    assert read_settings(station.settings_path).reading_extra_seconds == 105


def test_settings_that_would_not_be_valid_say_why(station, shape):
    staff = at_menu(station, shape)
    staff.tap("settings", "ask_after_seconds/more", "ask_after_seconds/more")
    assert staff.text("dialog/text") == (
        "With the other times as they are, this must be from 15 to 89 seconds."
    )
    staff.tap("ok")
    staff.tap(*staff.ids("activity/"))
    assert staff.text("dialog/text") == "At least one activity must stay on offer."
    saved = read_settings(station.settings_path)
    assert (saved.ask_after_seconds, saved.activities) == (75, [[*ACTIVITIES][-1]])


def test_a_setting_that_cannot_be_saved_is_taken_back(station, shape):
    staff = at_menu(station, shape)
    staff.tap("settings", "theme/night")
    station.settings_path.write_text("name = Oops")
    staff.tap("theme/high-contrast")
    assert (staff.texts()[0], staff.frame.theme) == ("That did not work", "night")
    assert station.settings_path.read_text() == "name = Oops"


def test_statistics_are_totalled_and_paged_newest_first(station, shape):
    staff = at_menu(station, shape)
    staff.tap("statistics")
    assert staff.text("empty") == "No visit has ended yet."
    for day in range(30):
        visit = Visit(seconds=30 + day, games_finished=2, animals_viewed=60)
        count_visit(station.store, visit, date(2030, 1, 1) + timedelta(day))
    staff.tap("back", "statistics")
    totals = [staff.text(f"total/{key}") for key in ("visits", "games_finished", "animals_viewed")]
    assert totals == ["30", "60", "1,800"]
    if shape is UPRIGHT:
        counts = "Visits: 1. Mean seconds: 59. Games finished: 2. Animals viewed: 60."
        assert staff.texts("days")[:2] == ["2030-01-30", counts]
    else:
        assert staff.texts("days")[5:10] == ["2030-01-30", "1", "59", "2", "60"]
    staff.tap("previous")
    assert [text for text in staff.texts("days") if text.startswith("2030")][-1] == "2030-01-01"


def test_the_health_check_of_a_terminal_puts_the_worst_first(station, shape):
    staff = at_menu(station, shape)
    staff.host.display = lambda: Display((40, 10), "256")
    staff.glass.tap("health")
    assert staff.text("busy") == "Checking the kiosk…"
    staff.settle()
    assert staff.text("verdict") == "3 things need a look."
    assert checks(staff)[:3] == ["check/terminal-size", "check/colour", "check/speech"]
    assert staff.texts("check/terminal-size")[:2] == ["Terminal size", "FAILED"]


def test_the_health_check_of_a_browser_leaves_out_terminals_and_paths(station, shape):
    staff = at_menu(station, shape, at_machine=False)
    staff.tap("health")
    has_voice = shutil.which("espeak-ng")
    assert staff.text("verdict") == ("All is well." if has_voice else "1 thing needs a look.")
    assert not {"check/terminal-size", "check/colour"} & set(checks(staff))
    assert staff.texts("check/settings") == ["Settings", "OK", "(data folder)/settings.toml"]


def test_staff_in_a_browser_are_never_shown_the_servers_files(station, shape):
    staff = at_menu(station, shape, at_machine=False)
    staff.tap("sync", "photos")
    staff.press("enter")
    staff.tap("supply")
    assert staff.node("photo/file").picker and not staff.ids("folder/")
