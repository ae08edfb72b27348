"""What the class page tells a teacher about each pupil."""

from kiosk.live.pupil import QUIET_SECONDS
from tests.live.room import take_quiz


def test_a_badge_gives_its_score(room):
    teacher, child = room.teacher(), room.pupil()
    child.tap("quiz")
    take_quiz(child, True, False, True, True, True)
    teacher.wait()
    badge = child.session.badge
    teacher.tap(f"pupil/{badge}")
    assert "Questions answered: 5 of 5. Right first time: 4." in teacher.texts()


def test_a_new_lesson_finds_nobody_quiet(room):
    child = room.pupil()
    room.clock.wait(QUIET_SECONDS + 1)
    pupil = child.session.pupil
    assert pupil.trouble(room.clock.now(), None) == "quiet"
    room.teach("desert")
    assert pupil.trouble(room.clock.now(), None) == ""


def test_a_spanish_pupils_page_is_named_in_english(room):
    teacher, child = room.teacher(), room.pupil()
    child.session.comfort.language = "es"
    child.tap("rescue")
    teacher.wait()
    assert teacher.text(f"where/{child.session.badge}") == "Wildlife Rescue"


def test_a_round_names_who_is_yet_to_answer_and_the_end_opens_the_results(room):
    teacher, (quick, slow) = room.teacher(), room.pupils(2)
    teacher.tap("tab/questions", "ask/1")
    quick.tap(quick.ids("choice/")[0])
    teacher.wait()
    assert teacher.text("waiting-for") == f"Waiting for {slow.session.badge}."
    teacher.tap("finish", "tab/steps", "end", "confirm")
    assert [run.class_name for run in teacher.page.runs] == ["Oak"]
