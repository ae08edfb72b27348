"""Picked animals and a teacher's questions, from the shell."""

import io
import json
import pickle
from dataclasses import replace
from functools import partial

import pytest
import xlsxwriter
from pypdf import PdfReader

from kiosk.animals.filter import Filter
from kiosk.animals.finding import browsed, finding
from kiosk.learning.lesson import Lesson
from kiosk.learning.own_question import OwnQuestion
from kiosk.learning.printing import plan_pdf, quiz_pdf
from kiosk.learning.question_table import read_questions
from tests.learning.test_lessons import FORMAT_1, shown

HEADINGS = "Question,Answer,Wrong 1,Wrong 2,Animal,Explanation\n"
TABLE = HEADINGS + (
    'Which is fastest?,Cheetah,Lion,Tiger,,"It sprints, briefly."\n'
    "How many toes?,2,3,,Ostrich,\n"
    "¿Qué come?,Bamboo,Koala,Fish,panda,\n"
)
ASKED = ["Which is fastest?", "How many toes?", "¿Qué come?"]
MARKUP = '=1+1 [b]x[/] <i>y</i> &amp; {0} "q" \\n'


@pytest.fixture
def create(run, tmp_path):
    def create(*flags, table=TABLE):
        (path := tmp_path / "q.csv").write_text(table)
        return run("lesson", "create", "Mine", "--seed", 3, "--questions", path, *flags)

    return create


def quiz(run, *flags):
    return json.loads(run("quiz", "--lesson", "mine", "--format", "json", *flags).stdout)


def text_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_picked_animals_stand_alone_or_join_a_filter(run, create, catalogue):
    create("--animal", "Koala", "--animal", "lion", "--animal", "LION")
    assert sorted(shown(run, "mine")["animals"]) == ["koala", "lion"]
    create("--animal", "lion", "--habitat", "arctic", "--replace")
    arctic = set(catalogue.find(Filter.of(habitat=["arctic"]).for_teaching()))
    assert {*shown(run, "mine")["animals"]} == {"lion", *arctic}
    assert "Arctic, plus Lion" in run("lesson", "list").stdout
    assert create("--animal", "zorbat", "--replace").exit_code == 2


def test_a_search_or_a_habitat_narrows_the_picked_animals(catalogue):
    wanted = Filter().picking({"lion": "Lion", "orca": "Orca"})
    assert finding(catalogue, wanted.choosing("habitat", "Ocean")).ids == ["orca"]
    assert finding(catalogue, wanted.searching("cat")).ids == ["lion"]
    assert finding(catalogue, wanted.searching("koala")).kind == "hidden"
    assert catalogue.counts(wanted, "habitat")["Ocean"] == 1


def test_picks_are_kept_where_a_zoo_shows_only_its_own(run, station, tmp_path):
    from kiosk.station.settings import change_settings
    from kiosk.station.station import Station

    (tmp_path / "zoo.csv").write_text("Name\nOrca\nWalrus\nNarwhal\nKoala")
    run("import", tmp_path / "zoo.csv")
    change_settings(station.settings_path, our_animals="alone")
    catalogue, wanted = Station().catalogue, Filter.of(habitat=["ocean"]).picking({"lion": "Lion"})
    for view in (catalogue, catalogue.whole, browsed(catalogue, wanted, wanted)):
        assert set(view.find(wanted)) == {"lion", "orca", "walrus", "narwhal"}


def test_own_questions_keep_their_order_among_the_ready_made(run, create):
    create("--animal", "koala")
    whole = quiz(run)
    own = [each for each in whole if not each["clue"]]
    assert (len(whole), whole) == (8, quiz(run))
    assert [each["question"] for each in own] == ASKED
    assert own not in (whole[:3], whole[-3:])
    assert [each["animal"] for each in own] == [None, "common-ostrich", "panda"]
    assert (own[1]["answer"], sorted(own[1]["options"])) == ("2", ["2", "3"])
    assert [each["question"] for each in quiz(run, "--count", 2)] == ASKED[:2]
    assert len(quiz(run, "--count", 12)) == 12
    create("--ready-made", 0, "--replace")
    assert run("quiz", "--lesson", "mine").stderr == ""
    places = {quiz(run, "--seed", seed)[0]["options"].index("Cheetah") for seed in range(12)}
    assert (len(quiz(run)), places) == (3, {0, 1, 2})


def test_choices_have_pictures_only_if_all_are_animals(create, station):
    create("--ready-made", 0)
    cats, _, foods = station.lessons.get("mine").questions(station.catalogue)
    assert cats.right.picture == "portraits/cheetah"
    assert {choice.picture for choice in foods.choices} == {""}


def test_every_bad_row_is_named_and_nothing_is_saved(create, station):
    rows = ["Fine?,a,b", ",a,b", "", "Q?,,b", "Q?,a", "Q?,a,a", "Q?,a,b,,Lyon", "Q?,a,b,,,c,d"]
    result = create(table=HEADINGS + "\n".join([*rows, "Q" * 201 + ",a,b"]))
    lines = result.stderr.splitlines()[1:]
    assert result.exit_code == 2
    assert [line.partition(":")[0] for line in lines] == [f"Row {n}" for n in (3, *range(5, 11))]
    assert "Lion" in lines[4]
    assert not station.lessons.folder.exists()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("", "needs a row of headings"),
        ("Question,Answer\nQ?,a", "needs a row of headings"),
        ("Question,Answer,Answer,Wrong\nQ?,a,b,c", "more than one column means 'Answer'"),
        (HEADINGS, "no questions under the headings in row 1"),
        (HEADINGS + "Q?,a,b\n" * 101, "101 questions"),
    ],
)
def test_a_table_that_cannot_be_used_is_refused(create, table, cause):
    assert cause in create(table=table).stderr


def test_tables_are_read_as_people_save_them(tmp_path, catalogue):
    rows = [
        ["Year 4 quiz"],
        [],
        ["No.", "QUESTION", "Incorrect answer 1", "Correct answer", "wrong2", "Why (optional)"],
        [1, "¿Cuántas patas?", 6, 8, 2.5, "Arañas"],
        [2],
    ]
    (tmp_path / "q.csv").write_text("\n".join(";".join(map(str, row)) for row in rows), "utf-16")
    with xlsxwriter.Workbook(tmp_path / "q.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["Name", "Lion"])
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    for name in ("q.csv", "q.xlsx"):
        assert read_questions(tmp_path / name, catalogue) == (
            (OwnQuestion("¿Cuántas patas?", "8", ("6", "2.5"), "", "Arañas"),),
            ["The column 'No.' was left out."],
        )


def test_the_template_has_headings_that_are_read_and_is_never_written_over(run, tmp_path):
    assert run("lesson", "template", "-o", path := tmp_path / "t.xlsx").exit_code == 0
    assert run("lesson", "template", "-o", path).exit_code == 2
    assert "no questions under" in run("lesson", "create", "T", "--questions", path).stderr


def test_only_a_lesson_that_needs_it_is_format_2(create, station, tmp_path):
    (old := tmp_path / "old.toml").write_text(FORMAT_1)
    assert Lesson.read(old).as_file().decode() == FORMAT_1.replace("sea", "Ocean")
    create("--animal", "lion", "--activity", "quiz", "--activity", "explore")
    lesson = station.lessons.get("mine")
    assert lesson.as_file().startswith(b"format = 2")
    assert lesson.activities == ("quiz", "explore")
    old.write_bytes(lesson.as_file())
    assert Lesson.read(old) == lesson


def test_a_mailed_lesson_says_which_animals_are_missing(run, create, station, tmp_path):
    create("--animal", "lion", "--animal", "panda")
    file = station.lessons.get("mine").as_file().decode()
    (tmp_path / "m.toml").write_text(file.replace('"panda"', '"kea"').replace("Panda", "Kea"))
    result = run("lesson", "add", tmp_path / "m.toml", "--replace")
    assert (result.exit_code, "does not have Kea," in result.stderr) == (0, True)
    assert shown(run, "mine")["animals"] == ["lion"]
    assert {each["question"]: each["animal"] for each in quiz(run)}["¿Qué come?"] is None


def test_a_file_is_checked_and_tidied_as_a_table_is(run, tmp_path):
    asked = '[[questions]]\nquestion = "A\\u001b[2J\\nB"\nanswer = "a"\nwrong = ["b"]\n'
    (path := tmp_path / "l.toml").write_text(FORMAT_1 + asked)
    assert Lesson.read(path).own_questions[0].question == "A [2J B"
    path.write_text(FORMAT_1 + asked + asked.replace('"b"', '" "'))
    assert "Question 2: It needs at least one wrong" in run("lesson", "add", path).stderr


def test_text_stays_text_in_the_shell_and_on_paper(run, create, tmp_path):
    cell = '"' + MARKUP.replace('"', '""') + '"'
    create("--ready-made", 0, table=f"{HEADINGS}{cell},{cell},No,,lion,Because\x07 so.")
    assert (quiz(run)[0]["question"], quiz(run)[0]["explanation"]) == (MARKUP, "Because so.")
    assert MARKUP in run("quiz", "--lesson", "mine").stdout
    run("print", "quiz", "--lesson", "mine", "-o", tmp_path / "q.pdf")
    sheet, answers = text_of((tmp_path / "q.pdf").read_bytes())
    assert MARKUP in sheet and "Because so." not in sheet
    assert f") {MARKUP}" in answers and "Because so." in answers


def test_the_longest_quiz_prints_whole_and_its_plan_is_one_page(shipped, catalogue):
    own = tuple(OwnQuestion(f"Q{n}? " + "why " * 48, "a" * 80, (*"bcdef",)) for n in range(100))
    lesson = replace(shipped.lessons.get("ocean"), own_questions=own, activities=("sort", "quiz"))
    whole = " ".join(text_of(pickle.loads(pickle.dumps(partial(quiz_pdf, lesson)))(catalogue)))
    assert all(whole.count(f"Q{n}?") == 2 for n in range(100))
    (plan,) = text_of(plan_pdf(replace(lesson, plan=None), catalogue))
    assert "1. Sort the animals 2. Take the quiz" in plan and "85 more" in plan
