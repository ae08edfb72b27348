import json
from dataclasses import replace
from random import Random

import pytest

from kiosk.games.match import Match
from kiosk.learning.visit import ACTIVITIES
from kiosk.live.pupil import DROPPED_SECONDS
from kiosk.live.table import TURN_SECONDS
from kiosk.live.tables import groups
from tests.live.room import Room

GAMES = ["rescue", "builder"]


@pytest.fixture
def room(station):
    return Room(station, replace(station.lessons.get("ocean"), activities=ACTIVITIES))


def seated(room, game, number=2, **options):
    children = room.pupils(number)
    quick = {"rescue": {"rounds": 3}, "builder": {"markets": 3}}[game]
    room.live.seat([[each.session.pupil for each in children]], game, options or quick)
    room.clock.wait(1)
    return children, children[0].page.match


def play_out(children, match):
    while not match.over:
        for child in children:
            if child.session.beneath.person is not None:
                child.press("enter")
        children[0].wait()


@pytest.mark.parametrize("game", GAMES)
def test_pupils_pick_a_table_and_play_to_the_end_and_again(room, game):
    first, second = children = room.pupils(2)
    first.tap(game, "together", "new-table")
    assert first.node("start").disabled
    second.tap(game, "together")
    second.tap(*second.ids("table/"))
    first.tap("start")
    match = first.page.match
    assert second.page.match is match and match.players == ("Otter", "Tiger")
    assert (first.text("name/0"), second.text("name/1")) == ("You are Otter", "You are Tiger")
    play_out(children, match)
    assert Match(match.record()).result() == match.result()
    for child in children:
        assert game in child.session.done
        child.tap("results")
        child.until(lambda child=child: child.has("again"))
        child.tap("again")
    second.tap("start")
    assert first.page.match is second.page.match is not match


@pytest.mark.parametrize("game", GAMES)
def test_only_the_seat_on_turn_can_move(room, game):
    (_, second), match = seated(room, game)
    moves = len(match.moves)
    assert second.text("their-turn") == "Waiting for Otter" and not second.has("undo")
    for id in [each for each in second.ids() if each != "home"]:
        second.glass.tap(id)
        second.press("enter", "r", "s", "u", "1")
        while second.page is not second.session.pages[1]:
            second.session.close()
    assert len(match.moves) == moves


def test_a_seats_secrets_change_nothing_that_another_is_sent(room):
    (first, second), match = seated(room, "rescue", secret_zoos=True, blind=True)
    first.tap("roll")

    def all_that_is_sent():
        table = json.dumps(second.sent())
        second.tap("player/0")
        hand, offered = json.dumps(second.sent()), second.ids()
        second.press("escape")
        return table, hand, "peek" in offered, second.page.suggestion

    before, own, state = all_that_is_sent(), first.text("zoo/wants"), match.state
    other = next(
        zoo for zoo in first.page.view.box.zoos if all(zoo not in h.zoos for h in state.hands)
    )
    match.states[-1] = replace(
        state, hands=(replace(state.hands[0], zoos=(other,)), state.hands[1])
    )
    assert first.text("zoo/wants") != own
    assert all_that_is_sent() == before and before[2:] == (False, None)


@pytest.mark.parametrize("game", GAMES)
def test_a_robot_stands_in_for_one_who_drops_and_hands_the_seat_back(room, game):
    (first, second), match = seated(room, game)
    first.host.connected, moves = False, len(match.moves)
    second.wait(DROPPED_SECONDS - 1)
    assert len(match.moves) == moves and not second.page.host.stand_ins
    second.wait(2)
    assert second.text("prompt") == "Otter is away, so a robot is taking this turn."
    second.until(lambda: second.page.person == 1)
    while second.session.beneath.person == 1:
        second.press("enter")
    first.host.connected = True
    second.wait(0.5)
    moves = len(match.moves)
    second.wait(20)
    assert len(match.moves) == moves and first.page.person == 0
    play_out([first, second], match)


def test_one_who_goes_home_can_come_back_to_the_table(room):
    (first, second), match = seated(room, "rescue")
    first.tap("home", "leave")
    second.until(lambda: second.page.person == 1)
    first.tap("my-table")
    first.wait()
    assert first.page.match is match and not first.page.host.stand_ins


def test_one_who_wanders_off_does_not_hold_up_the_table(room):
    (first, second), _ = seated(room, "rescue")
    second.wait(TURN_SECONDS + 1)
    assert first.text("prompt") == "A robot is playing for you. Tap to play again."
    first.tap("i-am-back")
    first.wait()
    assert not first.page.host.stand_ins


def test_robots_never_play_on_in_a_pause_or_with_nobody_there(room):
    (first, second), match = seated(room, "rescue")
    first.tap("home", "leave")
    second.wait(1)
    room.live.pause(True)
    moves = len(match.moves)
    second.wait(TURN_SECONDS * 3)
    second.host.connected = False
    second.wait(DROPPED_SECONDS + 1)
    room.live.pause(False)
    second.wait(TURN_SECONDS)
    assert len(match.moves) == moves
    second.host.connected = True
    second.until(lambda: second.page.person == 1)


def test_a_full_table_starts_and_the_next_to_tap_is_told(room):
    first, *others = room.pupils(5)
    first.tap("builder", "together", "new-table")
    for child in others:
        child.tap("builder", "together")
    (card,) = others[-1].ids("table/")
    late = others[-1].node(card).action
    for child in others[:3]:
        child.tap(card)
    others[-1].session.act(late)
    assert len(first.page.match.players) == 4
    assert others[-1].texts("dialog/text")[0].startswith("That game has begun")


def test_leaving_the_waiting_room_frees_the_seat(room):
    first, second = room.pupils(2)
    first.tap("rescue", "together", "new-table", "home")
    second.tap("rescue", "together")
    assert second.ids("table/") == [] and not first.has("my-table")


def test_a_pupil_who_is_moved_is_listed_at_one_table(room):
    teacher, _ = room.teacher(), room.pupils(3)
    teacher.tap("tab/tables", "seat/by-hand")
    first, second, third = teacher.ids("pupil/")
    teacher.tap(first, second, "seat", second, third, "seat")
    teacher.press("escape")
    names = [teacher.node(f"table/{number}").children[0].text for number in (1, 2)]
    assert [second.removeprefix("pupil/") in each for each in names] == [False, True]


def test_the_teacher_seats_everyone_and_clears_the_tables(room):
    teacher, children = room.teacher(), room.pupils(7)
    teacher.tap("tab/tables", "game/builder", "seat/3")
    assert sorted(len(each.page.match.players) for each in children) == [3, 3, 3, 4, 4, 4, 4]
    teacher.tap("clear-tables", "confirm")
    assert all(each.page.is_home for each in children)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_nobody_is_left_alone_or_crowded(size):
    for number in range(2, 60):
        tables = groups([*range(number)], size, Random(number))
        assert sorted(each for table in tables for each in table) == [*range(number)]
        assert {*map(len, tables)} <= {2, 3, 4}


def test_the_class_has_one_total_of_all_that_its_pupils_rescued(room):
    children, match = seated(room, "rescue", rounds=8)
    alone, onlooker = room.pupils(2)
    alone.tap("rescue", "quick")
    play_out(children, match)
    play_out([alone], alone.page.match)
    shared, own = (
        [len(seat["cards"]) for seat in m.result()["breakdown"]] for m in (match, alone.page.match)
    )
    assert onlooker.text("rescued") == f"Our class has rescued {sum(shared) + own[0]} animals"


def test_a_shared_game_outlasts_a_crash(room, station):
    (first, _), match = seated(room, "rescue")
    first.tap("roll")
    again = Room(station)
    back = [again.pupil("device 1"), again.pupil("device 0")]
    assert back[1].page.match.moves == match.moves and back[1].page.person == 0
    play_out(back, back[0].page.match)


def test_the_teacher_is_told_of_a_latecomer_with_no_seat(room):
    teacher, _ = room.teacher(), room.pupils(2)
    teacher.tap("tab/tables", "seat/2")
    assert not teacher.has("unseated")
    late = room.pupil()
    teacher.wait()
    assert teacher.text("unseated") == f"Not at a table: {late.session.badge}."
