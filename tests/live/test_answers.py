import csv
import io
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from pypdf import PdfReader

from kiosk.errors import KioskError
from kiosk.learning.own_question import OwnQuestion
from kiosk.live.scribe import PATIENCE_SECONDS
from tests.live.room import Room, answer, store_answers, take_quiz
from tests.visitor import Visitor


def stored(room):
    return room.station.lessons.runs(room.live.lesson)


def after_a_game(child):
    child.tap("rescue", "quick")
    while not child.has("look-back"):
        child.press("enter")
        child.wait()
    child.tap("quiz")


def from_the_notebook(child):
    child.tap("explore", "animal/walrus", "home", "notebook", "quiz")


def from_another_habitat(child):
    child.tap("explore", "habitat/desert", "play", "quiz")


@pytest.mark.parametrize("route", [after_a_game, from_the_notebook, from_another_habitat])
@pytest.mark.parametrize("in_class", [True, False])
def test_every_route_to_the_quiz_counts(station, route, in_class):
    ocean = station.lessons.get("ocean")
    child = Room(station).pupil() if in_class else Visitor(station, lesson=ocean)
    route(child)
    take_quiz(child, True, False)
    (run,) = station.lessons.runs(ocean)
    assert [(each.right, each.answered) for each in run.splits[:3]] == [(1, 1), (0, 1), (0, 0)]


def test_first_tries_are_kept_apart_from_retakes(room):
    child = room.pupil()
    child.tap("quiz")
    take_quiz(child, False, True, True, True, True, True)
    child.tap("again")
    take_quiz(child, *[True] * 5)
    (run,) = stored(room)
    assert [(s.right, s.answered, s.retakes_right) for s in run.splits[:2]] == [
        (0, 1, 2),
        (1, 1, 1),
    ]


def test_a_quiz_that_was_left_goes_on_where_it_stopped(room):
    child = room.pupil()
    child.tap("quiz")
    take_quiz(child, True, False)
    child.tap("home", "quiz")
    assert (child.text("title"), child.text("score")) == ("Question 3 of 5", "Score: 1 of 5")


def test_the_teacher_sees_the_split_and_the_commonest_mistake(room):
    teacher, question = room.teacher(), room.live.teaching.questions[0]
    rare, common = (n for n in range(3) if n != question.answer)
    for choice in (question.answer, common, common, rare):
        child = room.pupil()
        child.tap("quiz", "ready", f"choice/1/{choice + 1}")
    teacher.tap("tab/questions")
    assert teacher.text("tally/1") == (
        f"1 of 4 right first time (25%). Commonest mistake: {question.choices[common].label}."
    )
    assert [teacher.text(f"count/1/{n + 1}") for n in (question.answer, common, rare)] == [
        "1",
        "2",
        "1",
    ]


def test_a_round_hides_the_answer_until_the_teacher_shows_it(room):
    teacher, right, wrong, slow = room.teacher(), *room.pupils(3)
    slow.tap("explore")
    teacher.tap("tab/questions", "ask/2")
    question = room.live.teaching.questions[1]
    answer(right)
    answer(wrong, right=False)
    answer(wrong)
    teacher.wait(300)
    assert teacher.text("verdict") == "2 of 3 have answered."
    for each in (teacher, right, wrong):
        assert not {"good", "warning"} & {each.node(id).tone for id in each.ids("choice/")}
        assert question.explanation not in json.dumps(each.sent())
    teacher.tap("reveal")
    assert teacher.text(f"count/{question.answer + 1}") == "1 chose this"
    assert [each.text("verdict").replace(question.explanation, "") for each in (wrong, slow)] == [
        "Not quite. ",
        "",
    ]
    answer(slow)
    teacher.tap("finish")
    assert slow.text("title") == "Explore"
    assert (stored(room)[0].right, stored(room)[0].answered) == (1, 2)


def test_a_pause_in_a_round_lets_nobody_answer_twice(room):
    child = room.pupil()
    room.live.ask(1)
    answer(child)
    room.live.pause(True)
    room.live.pause(False)
    answer(child)
    assert sum(stored(room)[0].splits[0].retakes) == 0


def test_no_verdict_comes_before_the_answer_is_stored(room):
    child = room.pupil()
    child.tap("quiz", "ready")
    child.glass.tap("choice/1/1")
    child.glass.tap("choice/1/2")
    assert child.node("choice/1/1").selected and not child.has("go-on") and stored(room) == []
    child.settle()
    assert child.has("go-on") and stored(room)[0].splits[0].first_tries == (1, 0, 0)


def test_a_slow_disk_does_not_stop_the_lesson(room):
    child = room.pupil()
    child.tap("quiz", "ready")
    child.glass.tap("choice/1/1")
    room.clock.jobs.clear()
    child.wait(PATIENCE_SECONDS)
    assert child.has("go-on")


def test_answers_that_a_full_disk_refused_are_stored_once_it_has_room(room, monkeypatch):
    def full(*_):
        raise KioskError("kiosk.db: the disk is full")

    teacher, child = room.teacher(), room.pupil()
    child.tap("quiz")
    with monkeypatch.context() as patch:
        patch.setattr("kiosk.live.scribe.keep_answers", full)
        take_quiz(child, True, True)
        assert teacher.text("trouble") == "Answers are not being saved just now: the disk is full"
    take_quiz(child, True)
    assert stored(room)[0].answered == 3 and not teacher.has("trouble")


def test_after_a_crash_the_class_is_as_it_was(room, station):
    teacher, child = room.teacher(), room.pupil()
    child.tap("quiz")
    take_quiz(child, True, False)
    teacher.tap("tab/steps", "open/rescue", "tab/questions", "ask/5")
    answer(child)
    again = Room(station)
    stranger, same, board = again.pupil("new"), again.pupil("device 0"), again.pupil("teacher")
    assert same.session.badge == child.session.badge != stranger.session.badge
    assert same.text("verdict").startswith("Your answer is in")
    assert board.text("verdict") == "1 of 2 have answered." and not board.session.unlocked
    again.live.end_round()
    assert not same.has("rescue")
    same.tap("quiz")
    take_quiz(same, True, True, True)
    (run,) = stored(again)
    assert (run.badges, run.answered, run.splits[4].retakes_right) == (1, 5, 1)


@pytest.mark.parametrize("name", ["class.json", "lesson.toml"])
def test_a_damaged_class_is_begun_afresh(room, station, name):
    room.pupil()
    (station.folder / "live" / "8000" / name).write_text("{")
    assert not Room(station).recovered


def test_two_classes_do_not_mix_and_can_be_set_side_by_side(room):
    teacher, child = room.teacher(), room.pupil()
    for name, right in (("Oak", False), ("Ash", True)):
        room.teach("ocean", name)
        child.tap("quiz")
        take_quiz(child, right)
    assert [(run.class_name, run.right, run.answered) for run in stored(room)] == [
        ("Oak", 0, 1),
        ("Ash", 1, 1),
    ]
    teacher.tap("tab/questions", "results", "tick/2", "tick/1")
    assert [teacher.text(f"side/1/{n}").partition(": ")[2] for n in (1, 2)] == [
        "0 of 1 right first time (0%).",
        "1 of 1 right first time (100%).",
    ]
    teacher.tap("export/csv", "ok", "back", "run/1", "remove", "confirm")
    assert b"Ash" in teacher.host.files["ocean-results-1-2.csv"]
    assert [run.class_name for run in stored(room)] == ["Ash"]


def test_nothing_that_is_kept_leads_to_a_device(room, station):
    child = room.pupil("the-devices-key")
    child.tap("quiz")
    take_quiz(child, True)
    room.live.close()
    room.clock.work()
    assert not [
        p for p in station.folder.rglob("*") if p.is_file() and b"the-devices-key" in p.read_bytes()
    ]
    with closing(sqlite3.connect(station.store.path)) as db:
        assert db.execute("select badge, number, attempt from tries").fetchall() == [
            ("Otter", 1, 1)
        ]


def test_runs_in_the_shell_keep_a_teachers_text_as_text(run, station, tmp_path):
    own = OwnQuestion("=1+1 <b>who</b> [red]sings?", "@whale", ("crab",))
    lesson = replace(station.lessons.get("ocean"), title="Mine", own_questions=(own,), ready_made=0)
    station.lessons.add(lesson, station.catalogue)
    store_answers(station, lesson, [[True], [False], [False]], "=Oak")
    assert json.loads(run("lesson", "runs", "mine", "--format", "json").stdout) == [
        {"run": 1, "class": "=Oak", "date": "2026-03-02", "badges": 3, "right": 1, "wrong": 2}
    ]
    text = run("lesson", "runs", "mine", "--run", 1, "--format", "csv").stdout_bytes.decode(
        "utf-8-sig"
    )
    rows = {row["option"]: row for row in csv.DictReader(io.StringIO(text))}
    assert (rows["'@whale"]["first_tries"], rows["crab"]["first_tries"]) == ("1", "2")
    assert (rows["crab"]["class"], rows["crab"]["question"]) == ("'=Oak", "'" + own.question)
    run("lesson", "runs", "mine", "-o", tmp_path / "run.pdf")
    (page,) = PdfReader(tmp_path / "run.pdf").pages
    assert own.question in page.extract_text() and "Commonest mistake: crab." in page.extract_text()
    assert run("lesson", "runs", "mine", "--run", 2).exit_code == 2


def test_the_longest_quiz_still_prints_on_one_page(run, station, tmp_path):
    own = tuple(OwnQuestion(f"Question {n} " + "is long " * 20, "yes", ("no",)) for n in range(100))
    lesson = replace(station.lessons.get("ocean"), title="Long", own_questions=own, ready_made=0)
    station.lessons.add(lesson, station.catalogue)
    for _ in range(2):
        store_answers(station, lesson, [[n != 99 for n in range(100)]])
    run("lesson", "runs", "long", "--run", 1, "--run", 2, "-o", tmp_path / "run.pdf")
    (page,) = PdfReader(tmp_path / "run.pdf").pages
    assert "100. Question 99" in page.extract_text() and "left out" in page.extract_text()
