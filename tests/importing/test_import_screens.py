"""Importing on screen, and what visitors then see of bare and wordy animals."""

from functools import partial
from pathlib import Path

import pytest
import xlsxwriter

from kiosk.animals.filter import Filter
from kiosk.learning.quiz import QUESTIONS
from kiosk.station.local_animals import LocalAnimals
from kiosk.station.station import Station
from screens.pages.explore.compare import Compare
from screens.pages.explore.sheet import Sheet
from screens.pages.learn.quiz import Quiz
from screens.pages.parts.animals import name_of
from tests.visitor import SHAPES, Visitor, at_table

pytestmark = pytest.mark.parametrize("shape", SHAPES)

LONG = "Greater spotted [b]long-winded " * 12
LOCAL = Filter.of(collection=["local"])
NAMES = ["Quokka", "ジャイアントパンダのなかま", "W" * 90, "🦓", "Three-toed Sloth", "x"]


@pytest.fixture(scope="module")
def zoo(tmp_path_factory):
    """Six animals with only a name, and two with too much of everything."""
    folder = tmp_path_factory.mktemp("zoo")
    everywhere = "Africa;Asia;Europe;Australia;North America;South America"
    rows = [
        f"{LONG}{n},{LONG},Jungle,{everywhere},CR,Herbivore,{LONG * 9},{LONG},{LONG}"
        for n in (1, 2)
    ]
    headings = "Name,Latin name,Habitat,Continent,Status,Diet,Fact,See it here,Notes"
    (folder / "zoo.csv").write_text("\n".join([headings, *NAMES, *rows]), encoding="utf-8")
    station = Station(folder)
    local = LocalAnimals(station.store)
    local.keep(local.preview(folder / "zoo.csv"))
    return station


@pytest.fixture
def teacher(station, shape, tmp_path, monkeypatch):
    """On the import page, with an empty folder to choose from."""
    (tmp_path / "files").mkdir()
    monkeypatch.chdir(tmp_path / "files")
    teacher = Visitor(station, shape)
    teacher.tap("teachers", "import")
    return teacher


def imported(station):
    return sorted(animal.name for animal in station.catalogue.animals(LOCAL))


def test_choosing_previewing_importing_and_removing(teacher, station):
    Path("lists").mkdir()
    Path("lists/zoo.csv").write_text("Name,Diet\nNumbat,leaves")
    Path("lists/bad.csv").write_text("Numbat")
    teacher.press("enter")
    teacher.tap("folder/lists", "file/bad.csv")
    assert "no column is headed Name" in teacher.text("dialog/text")
    teacher.tap("ok", "file/zoo.csv")
    report = LocalAnimals(station.store).preview(Path("lists/zoo.csv")).report
    assert teacher.texts("summary") == report.summary() != []
    assert teacher.texts("remarks") == report.remarks() != []
    teacher.glass.press("enter", held=False)
    assert (teacher.text("busy"), imported(station)) == ("Importing…", [])
    teacher.settle()
    assert station.catalogue["numbat"].other_text == ["Diet: leaves"]
    assert teacher.text("news") == "Imported. You will find the animals under Explore."
    assert teacher.texts("import/zoo.csv") == ["zoo.csv", "1 animal"]
    teacher.tap("import/zoo.csv", "confirm")
    assert (teacher.text("state"), imported(station)) == ("Nothing is imported yet.", [])


def test_animals_that_left_the_file_are_dropped_only_on_request(teacher, station):
    Path("zoo.csv").write_text("Name\nNumbat\nQuokka")
    teacher.tap("choose", "file/zoo.csv")
    assert "replace" not in teacher.ids()
    teacher.tap("import")
    Path("zoo.csv").write_text("Name\nNumbat")
    teacher.tap("choose", "file/zoo.csv", "import")
    assert imported(station) == ["Numbat", "Quokka"]
    teacher.tap("choose", "file/zoo.csv", "replace", "import")
    assert imported(station) == ["Numbat"]


def test_a_workbook_asks_which_sheet(teacher, station):
    with xlsxwriter.Workbook("zoo.xlsx") as book:
        for sheet, name in (("Mammals", "Numbat"), ("Birds", "Kea")):
            book.add_worksheet(sheet).write_column(0, 0, ["Name", name])
    teacher.tap("choose", "file/zoo.xlsx")
    assert teacher.ids("sheet/") == ["sheet/Mammals", "sheet/Birds"]
    teacher.tap("sheet/Birds", "import")
    assert (teacher.text("title"), imported(station)) == ("Your own animals", ["Kea"])


def test_the_chooser_pages_and_climbs_to_the_top(teacher):
    teacher.tap("choose")
    assert teacher.text("empty") == "There are no such files here, and no folders."
    names = [f"{number:02}.csv" for number in range(30)]
    for name in (*names, "notes.doc"):
        Path(name).touch()
    teacher.tap("up", "folder/files")
    seen = teacher.ids("file/")
    for _ in range(29 // len(seen)):
        teacher.tap("next")
        seen += teacher.ids("file/")
    assert seen == [f"file/{name}" for name in names]
    teacher.press(*["backspace"] * (len(Path.cwd().parents) + 1))
    assert teacher.text("dialog/text") == "This is the top folder."


def test_exploring_bare_and_wordy_animals(zoo, shape):
    animals = zoo.catalogue.animals(LOCAL)
    wordy = next(animal for animal in animals if animal.see_it_here)
    child = Visitor(zoo, shape)
    child.session.visit.wanted = LOCAL
    child.tap("explore", "view")
    assert child.ids("animal/") == [f"animal/{animal.id}" for animal in animals]
    assert [child.texts(id)[0] for id in child.ids("animal/")] == [*map(name_of, animals)]
    assert child.texts(f"animal/{wordy.id}")[0] == "Greater spotted [b]long-winded…"
    for animal in animals:
        child.open(partial(Sheet, id=animal.id))
        assert animal.name in child.texts()
        child.press(*["pagedown"] * 3)
        assert child.text("title") == name_of(animal)
    child.open(lambda session: Compare(session, zoo.catalogue["quokka"], wordy))
    assert {"Quokka", name_of(wordy), "Not known"} <= set(child.texts())
    child.open(Quiz)
    while child.page.turn < len(child.page.attempt.order):
        if child.has("ready"):
            child.tap("ready")
        child.tap(child.ids("choice/")[0], "go-on")
    assert len(child.ids("recap/")) == QUESTIONS
    assert "again" in child.ids()


def test_a_class_edition_of_bare_and_wordy_animals(zoo, shape):
    ids = zoo.catalogue.find(LOCAL)
    child = Visitor(zoo, shape, at_table("rescue", "Otter,Robin", species=ids))
    table = child.page
    child.press(*["enter"] * 6)
    assert {*table.facts.met} & {*ids}
    for id in ids:
        child.session.act(partial(table.facts.feature, id))
        child.settle()
        assert child.text("facts/name") == name_of(zoo.catalogue[id])


def test_garbled_accents_are_shown_and_can_be_read_another_way(teacher, station):
    Path("zoo.csv").write_bytes("Name\nJabirú\n".encode("cp850"))
    teacher.tap("choose", "file/zoo.csv")
    readings = set()
    for _ in range(3):
        readings |= {text for text in teacher.texts() if "Check the accents" in text}
        teacher.tap("accents")
    assert len(readings) == 3
    assert any("Read as cp850 text. Check the accents: Jabirú." in text for text in readings)
