import pytest

from kiosk.games.players import CLASS_BADGES, badge, call_name, class_badge
from kiosk.live.pupil import QUIET_SECONDS
from screens.pages.staff.lapse import WATCHING_SECONDS
from tests.live.room import Room, take_quiz

PIN = "2468"


@pytest.fixture
def room(station):
    station.pin.set(PIN)
    return Room(station)


def test_badges_differ_however_large_the_class_and_avoid_the_lessons_animals(catalogue):
    taken = []
    for _ in range(200):
        taken.append(class_badge(taken, {"eurasian-otter"}))
    assert len({*map(call_name, taken)}) == 200
    assert (taken[0], taken[len(CLASS_BADGES) - 1], taken[len(CLASS_BADGES)]) == (
        "Tiger",
        "Otter",
        "Tiger 2",
    )
    assert all(catalogue.get(badge(each).removeprefix("portraits/")) for each in taken)


def test_a_device_keeps_its_badge_and_plays_under_it(room):
    first, second = room.pupils(2)
    assert (first.text("you"), second.text("you")) == ("You are Otter", "You are Tiger")
    second.session.end()
    again = room.pupil("device 1")
    again.tap("rescue", "quick")
    assert again.text("name/0") == "You are Tiger"


def test_until_a_class_is_opened_a_tab_is_a_kiosk_and_leaves_no_trace(station):
    room = Room(station, lesson=None)
    child = room.pupil()
    child.tap("rescue")
    assert not child.has("together")
    child.session.end()
    assert (room.live.pupils, (station.folder / "live").exists()) == ({}, False)


def test_the_teacher_starts_changes_and_ends_the_lesson_for_everyone(station):
    station.pin.set(PIN)
    room = Room(station, lesson=None)
    teacher, *children = room.pupils(3)
    children[0].tap("explore")
    teacher.tap("teachers")
    teacher.press(*PIN, "enter")
    teacher.tap("lessons", "lesson/arctic", "with-class", "new-class")
    teacher.press(*"Oak", "enter")
    assert [each.text("title") for each in (teacher, *children)] == [
        "Arctic · Oak",
        "Arctic",
        "Arctic",
    ]
    teacher.wait()
    assert teacher.text("counts") == "2 here · 0 stuck · 0 away"
    teacher.tap("tab/steps", "lessons", "lesson/desert", "with-class", "no-name")
    assert {each.text("title") for each in children} == {"Desert"}
    teacher.tap("tab/steps", "end", "confirm")
    assert (children[0].text("title"), children[0].has("you")) == ("Animal Kiosk", True)
    teacher.tap("close", "confirm")
    assert (children[0].has("you"), teacher.session.unlocked, room.live.door.is_shut) == (
        False,
        False,
        True,
    )
    assert not (station.folder / "live" / "8000").exists()


def test_a_pause_covers_every_screen_and_loses_no_game(room):
    teacher, child, hider = room.teacher(), *room.pupils(2)
    child.tap("rescue", "quick")
    while child.page.person is not None:
        child.press("enter")
    match = child.page.match
    hider.tap("teachers")
    teacher.tap("pause")
    moves, late = len(match.moves), room.pupil()
    for each in (child, hider, late):
        each.press("escape", "enter", "home", "1", "r")
        each.wait(30)
        assert each.text("title") == "Eyes on your teacher"
    assert len(match.moves) == moves
    teacher.tap("pause")
    child.until(lambda: child.page.person is not None)
    assert child.page.match is match and len(match.moves) > moves


def test_sending_keeps_a_game_beneath_and_latecomers_land_there(room):
    teacher, child = room.teacher(), room.pupil()
    child.tap("rescue", "quick", "roll")
    game = child.page
    teacher.tap("tab/steps", "send/animal", "animal/walrus")
    assert (child.text("title"), room.pupil().text("title")) == ("Walrus", "Walrus")
    teacher.tap("send/quiz")
    take_quiz(child, True)
    teacher.tap("send/quiz")
    assert child.text("title") == "Question 2 of 5"
    child.tap("back")
    child.wait(5)
    assert child.page is game
    teacher.tap("send/home")
    assert child.page.is_home


def test_a_closed_step_is_shut_by_every_way_in(room):
    teacher, player, reader = room.teacher(), *room.pupils(2)
    player.tap("rescue", "quick")
    reader.tap("explore", "play")
    teacher.tap("tab/steps", "open/rescue", "open/quiz")
    assert player.page.is_home and player.focus == "explore"
    assert {"rescue", "quiz", "topics"}.isdisjoint(player.ids())
    reader.tap("quiz")
    reader.wait()
    assert reader.text("title") == "Explore"
    assert teacher.node("open/explore").disabled
    teacher.tap("send/quiz")
    assert player.text("title") == "Question 1 of 5"


def test_the_level_is_set_for_the_class_or_for_one_badge(room):
    teacher, one, other = room.teacher(), *room.pupils(2)
    teacher.tap(
        "tab/steps", "level/older", "tab/pupils", f"pupil/{one.session.badge}", "level/young"
    )
    assert [each.session.visit.level for each in (one, other, room.pupil())] == [
        "young",
        "older",
        "older",
    ]
    room.teach("arctic", "Ash")
    assert one.session.pupil.level is None


def test_the_grid_shows_where_each_is_and_who_is_stuck_or_away(room):
    teacher, wrong, gone, quiet, busy = room.teacher(), *room.pupils(4)
    gone.host.connected = False
    teacher.wait(QUIET_SECONDS + 1)
    wrong.tap("quiz")
    take_quiz(wrong, False, False)
    busy.tap("quiz")
    take_quiz(busy, *[True] * 5)
    busy.tap("done", "explore")
    teacher.wait()
    assert [teacher.texts(f"pupil/{each.session.badge}")[1:] for each in (wrong, gone, quiet, busy)] == [
        ["Quiz 3/5", "! Errors"], ["Away", "○○○"], ["Home", "! Quiet"], ["Explore", "○○●"],
    ]  # fmt: skip
    assert teacher.text("counts") == "3 here · 2 stuck · 1 away"
    teacher.tap("troubled", f"pupil/{gone.session.badge}", "forget")
    assert len(teacher.ids("pupil/")) == 2


def test_listening_to_the_teacher_is_not_being_stuck(room):
    teacher, _ = room.teacher(), room.pupil()
    teacher.tap("pause")
    teacher.wait(QUIET_SECONDS * 2)
    teacher.tap("pause")
    teacher.wait(5)
    assert teacher.text("counts") == "1 here · 0 stuck · 0 away"


def test_no_tap_of_a_pupils_is_a_teachers_command(room):
    teacher, child = room.teacher(), room.pupil()
    commands = set()
    for tab in teacher.ids("tab/"):
        teacher.tap(tab)
        commands |= {*teacher.ids()}
    before = room.live.orders, room.live.teaching
    child.tap("teachers")
    child.press(*"1111", "enter")
    for id in commands:
        child.glass.tap(id)
    child.press("p", "b")
    assert len(commands) > 20 and (room.live.orders, room.live.teaching) == before


def test_an_idle_teachers_screen_becomes_the_board_and_the_pin_leads_back(room):
    teacher, _ = room.teacher(), room.pupil()
    teacher.tap("board", "teachers")
    teacher.press(*PIN, "enter")
    teacher.wait(WATCHING_SECONDS - 5)
    teacher.tap("pause")
    teacher.wait(WATCHING_SECONDS + 2)
    assert not teacher.session.unlocked and teacher.ids() == ["home", "teachers"]
    assert (teacher.text("address"), teacher.text("here")) == ("192.0.2.17:8000", "1 is here")


def test_the_board_gives_the_address_that_its_own_browser_came_by(room):
    teacher = room.teacher()
    teacher.session.came_by = "https://zoo.school.test/year2/"
    teacher.tap("board")
    assert teacher.text("address") == "https://zoo.school.test/year2/"


def test_a_teacher_gets_in_from_a_paused_screen(room):
    room.live.pause(True)
    device = room.pupil()
    device.tap("teachers")
    device.wait(3)
    device.press(*PIN, "enter")
    device.tap("pause")
    assert not room.live.orders.paused


def test_a_preview_counts_nothing_and_leaves_the_teacher_as_they_were(room, station):
    teacher, child = room.teacher(), room.pupil()
    teacher.tap("tab/steps", "lessons", "lesson/arctic", "preview", "quiz")
    take_quiz(teacher, True, False)
    teacher.tap("home", "rescue", "full", "start", "home", "leave")
    assert (teacher.text("title"), teacher.has("you"), child.text("title")) == (
        "Arctic",
        False,
        "Ocean",
    )
    teacher.tap("end-preview")
    assert teacher.has("with-class") and teacher.session.lesson.name == "ocean"
    assert station.lessons.runs(station.lessons.get("arctic")) == []


@pytest.mark.parametrize("hold", [lambda live: live.pause(True), lambda live: live.ask(1)])
def test_the_pin_pads_home_button_is_no_way_out_of_a_pause_or_a_round(room, hold):
    room.station.pin.set("2468")
    child = room.pupil()
    child.tap("rescue", "quick")
    hold(room.live)
    held = child.page
    child.tap("teachers", "home")
    assert child.page is held


def test_the_board_asks_before_it_becomes_a_pupil(room):
    board = room.teacher()
    board.tap("board", "home", "stay")
    board.wait()
    assert room.live.roll() == []
    board.tap("home", "join")
    board.wait()
    assert len(room.live.roll()) == 1


def test_closing_the_class_takes_every_teachers_screen_out_of_the_lesson(room):
    teacher = room.teacher()
    teacher.tap("tab/steps", "close", "confirm")
    assert teacher.text("title") == "Animal Kiosk" and teacher.session.lesson is None


def test_a_pupil_who_has_wandered_off_is_told_of_their_turn(room):
    first, second = room.pupils(2)
    room.live.seat([[first.session.pupil, second.session.pupil]], "rescue", {})
    table = second.page
    second.tap("stock-page")
    while table.person is None:
        first.press("enter")
        first.wait()
    assert second.page.title == "It is your turn!"
    second.tap("my-table")
    assert second.page is table
