"""Making a lesson on screen."""

from dataclasses import replace
from functools import partial

import pytest
import xlsxwriter

from kiosk.learning.own_question import OwnQuestion
from screens.pages.staff.editor import LessonEditor
from screens.pages.staff.entrance import desk
from screens.pages.staff.lesson import LessonPage
from tests.learning.test_lessons import FORMAT_1
from tests.learning.test_own_lessons import ASKED, HEADINGS, TABLE
from tests.visitor import SHAPES, Visitor


@pytest.fixture(params=SHAPES)
def teacher(station, request):
    return Visitor(station, request.param, desk)


def type_in(teacher, *lines):
    for line in lines:
        teacher.press(*line, "enter")


def lesson_of(teacher):
    return teacher.session.beneath.draft.lesson


def edit(teacher, lesson):
    teacher.open(lambda session: LessonEditor(session, lesson, partial(LessonPage, session)))


def send(teacher, slot, name, text):
    inbox = teacher.page.inbox
    path, draft = inbox.open(slot, name, 0)
    draft.write(text.encode())
    inbox.shut(slot, path, draft, whole=True)
    teacher.tap("go-on")


def test_a_whole_lesson_is_typed_straight_through(teacher, station):
    teacher.tap("new-lesson", "animals")
    type_in(teacher, "lion", "koala", "lion")
    assert teacher.text("summary") == "The lesson has 2 animals."
    teacher.tap("done", "steps", "activity/rescue", "earlier/quiz", "done", "questions", "write")
    type_in(teacher, "Who roars?", "Lion", "Koala", "", "It is loud.", "Legs?", "4", "2", "6")
    teacher.tap("picture", "animal/koala", "done", "earlier/2", "fewer", "done", "level/older")
    teacher.tap("rename")
    type_in(teacher, "zoo trip")
    teacher.tap("save")
    lesson = station.lessons.get("zoo-trip")
    assert sorted(lesson.animal_ids(station.catalogue)) == ["koala", "lion"]
    assert lesson.own_questions == (
        OwnQuestion("Legs?", "4", ("2", "6"), "koala"),
        OwnQuestion("Who roars?", "Lion", ("Koala",), "", "It is loud."),
    )
    assert (lesson.level, lesson.ready_made) == ("older", 4)
    assert lesson.activities == ("explore", "chains", "quiz", "sort")


def test_one_of_a_filters_animals_can_be_dropped(teacher, station):
    teacher.tap("habitat/arctic", "new-lesson")
    arctic = {*lesson_of(teacher).animal_ids(station.catalogue)}
    teacher.tap("animals")
    type_in(teacher, "lion")
    assert str(lesson_of(teacher).wanted) == "Arctic, plus Lion"
    teacher.tap("animal/snowy-owl")
    assert not teacher.targets["animal/snowy-owl"].selected
    assert {*lesson_of(teacher).animal_ids(station.catalogue)} == arctic ^ {"lion", "snowy-owl"}


def test_the_keys_on_screen_write_a_question(teacher):
    teacher.tap("new-lesson", "questions", "write", "keys", "key/a", "key/signs", "key/ñ")
    teacher.tap("key/signs", "key/?", "onward", "key/b", "onward", "key/c", "done")
    assert lesson_of(teacher).own_questions == (OwnQuestion("Añ?", "B", ("C",)),)


def test_half_a_question_is_neither_kept_nor_lost_unasked(teacher):
    teacher.tap("new-lesson", "questions", "write")
    type_in(teacher, "Why?")
    teacher.tap("done")
    assert teacher.texts("dialog/text")[0] == "The right answer is missing."
    teacher.tap("ok", "home", "stay", "back", "leave", "done", "back")
    assert teacher.has("new-lesson")


def test_leaving_a_changed_lesson_asks_first(teacher, station):
    teacher.tap("new-lesson", "level/older", "back", "stay", "steps", "home")
    assert teacher.texts()[0] == "Leave this unfinished?"
    teacher.tap("leave")
    assert len(teacher.session.pages) == 1 and not station.lessons.folder.exists()


def test_the_quiz_never_runs_out_of_questions(teacher):
    teacher.tap("new-lesson", "steps", "activity/quiz", "done", "questions", "write")
    type_in(teacher, "Why?", "a", "b")
    teacher.tap("done", *["fewer"] * 5)
    assert (lesson_of(teacher).ready_made, "quiz" in lesson_of(teacher).activities) == (0, True)
    teacher.tap("question/1", "remove", "confirm")
    assert (lesson_of(teacher).own_questions, lesson_of(teacher).ready_made) == ((), 5)


def test_a_shipped_lesson_is_copied_and_an_own_one_is_changed(teacher, station):
    ocean = station.lessons.get("ocean")
    edit(teacher, ocean)
    teacher.tap("save")
    copy = station.lessons.get("our-ocean")
    assert (copy.plan, copy.wanted) == (ocean.plan, ocean.wanted)
    edit(teacher, copy)
    teacher.tap("level/older", "save")
    assert station.lessons.get("our-ocean").level == "older"
    assert station.lessons.get("ocean") == ocean


def test_a_workbook_with_two_sheets_of_questions_asks_which(teacher, tmp_path, monkeypatch):
    with xlsxwriter.Workbook(tmp_path / "q.xlsx") as book:
        for name in ("Year 2", "Year 4"):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["Question", "Answer", "Wrong"])
            sheet.write_row(1, 0, [name, 1, 2])
    monkeypatch.chdir(tmp_path)
    teacher.tap("new-lesson", "questions", "spreadsheet", "file/q.xlsx", "sheet/Year 4")
    assert teacher.texts("question/1") == ["1. Year 4", "Answer: 1"]


def test_a_browser_gets_the_template_and_sends_questions(station):
    teacher = Visitor(station, opening=desk, at_machine=False)
    teacher.tap("new-lesson", "questions", "template", "ok", "spreadsheet")
    assert teacher.host.files["our-questions-1.xlsx"].startswith(b"PK")
    send(teacher, "questions", "q.csv", HEADINGS + "Q?,a\nQ?,a,b\n,a,b")
    assert [text[:5] for text in teacher.texts("dialog/text")[1:]] == ["Row 2", "Row 4"]
    teacher.tap("ok")
    send(teacher, "questions", "q.csv", TABLE)
    teacher.tap("spreadsheet")
    send(teacher, "questions", "q.csv", TABLE.replace("Bamboo", "Shoots"))
    own = lesson_of(teacher).own_questions
    assert ([each.question for each in own], own[2].answer) == (ASKED, "Shoots")


def test_a_browser_sends_a_colleagues_lesson(station):
    teacher = Visitor(station, opening=desk, at_machine=False)
    teacher.tap("lessons", "add")
    send(teacher, "lesson", "theirs.toml", "title = Oops")
    assert teacher.texts("dialog/text")[0].startswith("theirs.toml, line 1")
    teacher.tap("ok")
    send(teacher, "lesson", "theirs.toml", FORMAT_1 + '[[picked]]\nid = "kea"\nname = "Kea"')
    assert "does not have Kea" in teacher.text("dialog/text")
    teacher.tap("ok", "back", "add")
    send(teacher, "lesson", "theirs.toml", FORMAT_1)
    assert station.lessons.get("ocean-hunters").wanted.picked
    teacher.tap("confirm")
    assert not station.lessons.get("ocean-hunters").wanted.picked


def test_an_unsaved_lesson_is_tried_as_a_pupil_and_the_work_is_still_there(teacher):
    teacher.tap("new-lesson", "animals")
    type_in(teacher, "lion", "koala")
    teacher.tap("done", "questions", "write")
    type_in(teacher, "Why?", "a", "b")
    teacher.tap("done", *["fewer"] * 5, "done")
    editor = teacher.page
    teacher.tap("preview", "explore")
    assert sorted(teacher.ids("animal/")) == ["animal/koala", "animal/lion"]
    teacher.tap("home", "quiz")
    assert "Why?" in teacher.texts()
    teacher.press("escape", "escape")
    assert (teacher.page, teacher.session.lesson) == (editor, None)


def test_an_unsaved_lesson_is_offered_after_the_screen_has_locked(teacher, station):
    teacher.tap("new-lesson", "level/older", "questions")
    teacher.session.act(teacher.session.lock)
    teacher.tap("teachers", "carry-on", "save")
    assert station.lessons.all()[0][-1].level == "older"
    teacher.tap("back")
    assert teacher.has("new-lesson")
    teacher.session.act(teacher.session.lock)
    teacher.tap("teachers")
    assert not teacher.has("carry-on")


def test_a_teachers_own_lessons_are_listed_first(teacher, station):
    station.lessons.add(replace(station.lessons.get("ocean"), title="Zoo trip"), station.catalogue)
    teacher.tap("lessons")
    assert teacher.ids("lesson/")[:2] == ["lesson/zoo-trip", "lesson/arctic"]
