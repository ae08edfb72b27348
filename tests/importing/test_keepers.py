import io
import json

import pytest
from python_calamine import CalamineWorkbook

from kiosk.animals.filter import Filter
from kiosk.animals.importing.figures import kilograms_in, years_in
from kiosk.animals.importing.headings import field_of
from kiosk.animals.importing.template import template
from kiosk.station.station import Station
from screens.pages.explore.sheet import Sheet
from tests.visitor import Visitor

ZOO = """Name,Food (young),Threats (older),Hide fact,On show,Talk times,Vet notes,Weight,Range
Tiger,Ours eat at noon.,,white spot => Ours is called Raja. | 20 days,No,11:30,Limps,,
Bush Dog,,Roads cut its forest up.,,yes,,Bites,7 kg,Peru
Sumatran tiger,,Palm oil farms spread.,all,,,,,
"""


def test_keepers_words_replace_one_level_and_are_marked(bring, run, show, catalogue):
    bring(ZOO)
    assert show("tiger")["sheet"]["food"] == {
        "young": "Ours eat at noon.",
        "older": catalogue["tiger"].sheet["food"]["older"],
    }
    young, older = (run("show", "tiger", "--level", level).stdout for level in ("young", "older"))
    assert "Food and foes, in our own words\n  Ours eat at noon." in young
    assert "our own words" not in older
    # With nothing else to read, a young reader gets the older words.
    dog = run("show", "bush dog", "--level", "young").stdout
    assert "Threats, in our own words\n  Roads cut its forest up." in dog


def test_a_shipped_fact_is_hidden_or_replaced_by_a_few_of_its_words(bring, show, catalogue):
    bring(ZOO)
    tiger = show("tiger")
    assert len(tiger["facts"]) == len(catalogue["tiger"].facts) - 2
    assert not any("white spot" in fact or "20 days" in fact for fact in tiger["facts"])
    assert (tiger["own_facts"], show("Sumatran tiger")["facts"]) == (["Ours is called Raja."], [])
    notes = bring("Name,Hide fact\nTiger,tigers | purple")["notes"]
    assert [note["text"][:7] for note in notes] == ["Several", "No fact"]
    assert show("tiger")["facts"] == catalogue["tiger"].facts


@pytest.mark.parametrize(
    ("heading", "cells", "on_show"),
    [
        ("On show", ["N"], False),
        ("On show", ["Off display"], False),
        ("On show", ["FALSE", "Yes"], True),
        ("On show", [""], True),
        ("On show", ["Closed for winter"], False),
        ("On show", ["Back in spring"], False),
        ("Off show", ["x"], False),
        ("Off show", ["no"], True),
        ("On show", ["N (bird flu)"], False),
        ("On show", ["N - vet"], False),
        ("On show", ["Y, but indoors"], True),
        ("On show", ["until March off show"], False),
        ("On show", ["Not until March"], False),
        ("On show", ["Quarantine"], False),
        ("On show", ["On show, but off show on Mondays"], True),
        ("On show", ["N/K"], True),
        ("Off show", ["No - back outside"], True),
        ("Off show", ["Yes - at the vet"], False),
    ],
)
def test_on_show_is_read_as_people_write_it(bring, show, heading, cells, on_show):
    bring(f"Name,{heading}\n" + "".join(f'Kea,"{cell}"\n' for cell in cells))
    assert show("kea")["on_show"] is on_show


def test_a_short_name_is_a_whole_word_unless_that_would_mislead(bring, show):
    shorts = {
        "Humboldt penguin": "Penguin",
        "Patagonian sea lion": "Sea lion",
        "Utah prairie dog": "U. dog",
    }
    bring("Name\n" + "\n".join(shorts))
    assert {name: show(name)["short_name"] for name in shorts} == shorts


def test_the_zoos_first_fact_opens_the_page(bring, station):
    bring(ZOO)
    child = Visitor(station)
    child.open(lambda session: Sheet(session, "tiger"))
    assert next(each for each in child.texts() if "★" in each) == "★ Ours is called Raja."


def test_the_zoos_facts_stand_out_and_none_is_shown_twice(bring, station):
    bring("Name,Fact\nLion,Ours is Kito. | He has two sisters.\nKoala,Ours is shy.")
    child = Visitor(station)
    child.open(lambda session: Sheet(session, "koala"))
    assert not child.has("tab/own")
    child.open(lambda session: Sheet(session, "lion"))
    first, own, *_ = child.page.chapters()
    accented = [each.text for each in first.body if getattr(each, "tone", "") == "accent"]
    assert accented == ["★ Ours is Kito."]
    assert (own.heading, [each.text for each in own.body]) == (
        "At our zoo",
        ["★ He has two sisters."],
    )


def test_the_page_tells_times_only_while_it_is_on_show(bring, run):
    bring(ZOO)
    page = run("show", "tiger").stdout
    assert "It is off show just now." in page and "11:30" not in page
    bring(ZOO.replace(",No,", ",Yes,"))
    assert "Keeper talks: 11:30" in run("show", "tiger").stdout


@pytest.mark.parametrize(
    ("text", "heading", "kilograms"),
    [
        ("45", "Weight (kg)", 45),
        ("about 300 g", "Weight (kg)", 0.3),
        ("4,5 kg", "Weight", 4.5),
        ("45", "Weight", None),
        ("1,200 kg", "Weight", None),
        ("40-60 kg", "Weight", None),
        ("3 stone", "Weight (kg)", None),
    ],
)
def test_a_weight_needs_one_number_and_a_unit(text, heading, kilograms):
    assert kilograms_in(text, heading) == kilograms


def test_a_lifespan_is_in_years_unless_it_says_otherwise():
    cells = [("Up to 20", "Lifespan"), ("18", "Lifespan (months)"), ("6 months", "Lifespan")]
    assert [years_in(*cell) for cell in cells] == [20, 1.5, 0.5]


def test_a_hidden_column_is_nowhere_that_visitors_or_teachers_look(bring, run):
    bring(ZOO)
    assert run("columns", "--hide", "vet notes", "--hide", "nothing").exit_code == 2
    assert "Limps" in run("show", "tiger").stdout
    listed = json.loads(run("columns", "--hide", "VET NOTES", "--format", "json").stdout)
    assert listed[0] == {"heading": "Vet notes", "shown": False, "animals": 2, "example": "Limps"}
    bring("Name,Vet notes\nKea,Moults", name="more.csv")
    for command in (
        ["show", "tiger"],
        ["show", "kea", "--format", "json"],
        ["animals", "--format", "csv"],
    ):
        assert "Vet notes" not in run(*command).stdout
    run("columns", "--show", "Vet notes")
    assert "Vet notes: Moults" in run("show", "kea").stdout


def test_all_that_keepers_wrote_survives_an_export(bring, run, monkeypatch, tmp_path):
    bring(ZOO + "Royal python\nShetland pony\nGrevy's Zebra\nReticulated giraffe\nZebra")
    before, data = (
        Station().catalogue.animals(Filter()),
        run("animals", "--format", "csv").stdout_bytes,
    )
    monkeypatch.setenv("KIOSK_HOME", str(tmp_path / "fresh"))
    bring(data, name="export.csv")
    for was, now in zip(before, Station().catalogue.animals(Filter()), strict=True):
        assert vars(now) == vars(was)


def test_every_column_of_the_template_is_read_and_its_help_is_no_list(run, tmp_path):
    book = CalamineWorkbook.from_filelike(io.BytesIO(template()))
    (headings,) = book.get_sheet_by_index(0).to_python()
    fields = [field_of(heading) for heading in headings]
    assert all(fields) and len({*fields}) == len(fields) > 30
    (tmp_path / "empty.xlsx").write_bytes(template())
    assert "no animals below the headings" in run("import", tmp_path / "empty.xlsx").stderr
