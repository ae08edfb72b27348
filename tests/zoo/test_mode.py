"""The zoo's animals mixed, first or alone."""

import io
import json
from dataclasses import replace

import pytest
from pypdf import PdfReader

from kiosk.animals.factsheet import fact_sheet
from kiosk.animals.filter import Filter
from kiosk.animals.portraits import portrait_key
from kiosk.animals.zoo import first_minute, separate_times
from kiosk.learning.printing import KINDS, make_pdf, plan_pdf
from kiosk.learning.visit import ACTIVITIES
from kiosk.station.settings import change_settings
from screens.scene.shape import Shape
from tests.visitor import Visitor
from tools.tour_zoo import ROWS, logo_file

FILLED_UP = "Our zoo has too few"
GRASSLANDS = {"lion", "plains-zebra", "giraffe", "cheetah", "ball-python", "toco-toucan"}


def listed(child):
    return [*child.page.listing.ids]


def test_alone_explore_counts_finds_and_compares_only_ours(zoo):
    child = Visitor(station := zoo("alone"))
    ours = station.catalogue.ours()
    child.tap("explore")
    assert {*listed(child)} == ours and len(ours) == len(ROWS)
    assert child.texts("habitat/grasslands") == ["Grasslands", "6"]
    child.tap("habitat/arctic")
    assert "How about these?" in child.text("found") and {*listed(child)} <= ours
    child.tap("all", "filters", "trait/type")
    assert child.targets["value/type/Bird"].label == "Bird (3)"
    child.tap("show")
    child.press(*"tiger")
    assert listed(child) and {*listed(child)} <= ours
    child.tap("all", "animal/lion", "compare")
    assert {*listed(child)} == ours - {"lion"}


def test_first_puts_ours_ahead_but_a_search_still_finds_the_best_match(zoo):
    child = Visitor(station := zoo("first"))
    child.tap("explore")
    assert {*listed(child)[: len(ROWS)]} == station.catalogue.ours()
    assert listed(child)[len(ROWS) - 1] == "cheetah", "it is off show"
    assert len(listed(child)) > 150 and child.texts("animal/lion") == ["Lion", "Here"]
    child.press(*"panda")
    assert listed(child) == ["panda", "red-panda"]


def test_a_zoo_with_no_animals_shows_the_shipped_ones_and_says_so(station):
    change_settings(station.settings_path, our_animals="alone")
    child = Visitor(station, unattended=True)
    assert child.has("animal")
    child.tap("wake", "explore")
    assert len(listed(child)) >= 150 and FILLED_UP in child.text("found")


def test_home_waits_for_the_catalogue_only_in_the_mode(zoo):
    child = Visitor(station := zoo(colour="#ff0000"))
    assert station._catalogue is None and not child.has("exhibits")
    child = Visitor(station := zoo("alone"))
    ours = {portrait_key(station.catalogue[id]) for id in station.catalogue.ours() - {"cheetah"}}
    assert {*child.pictures("explore")} <= ours and child.has("exhibits")


@pytest.mark.parametrize("mode", ["mixed", "first", "alone"])
def test_the_attract_loop_follows_the_mode_and_skips_those_off_show(zoo, mode):
    child = Visitor(zoo(mode), unattended=True)
    ours = [child.session.catalogue[id].ours for id in child.page.ids]
    assert "cheetah" not in child.page.ids and sum(ours) == 12
    assert all(ours) == (mode == "alone")
    assert all([ours[-1], *ours[:11]]) == (mode != "mixed")
    child.until(lambda: child.text("animal") == "Lion", step=9)
    assert child.texts("where") == ["See it here: Savanna", "Talk: 2.30pm"]


def test_a_lesson_has_our_animals_or_is_filled_up_and_says_so(zoo):
    station = zoo("alone")
    assert {*station.lessons.get("grasslands").animal_ids(station.catalogue)} == GRASSLANDS
    assert "kaka" in station.lessons.get("forest").animal_ids(station.catalogue)
    child = Visitor(station, lesson=station.lessons.get("grasslands"))
    child.tap("explore")
    assert {*listed(child)} == GRASSLANDS and FILLED_UP not in child.text("found")
    child.press(*"ostrich")
    assert listed(child) == ["common-ostrich"]

    child = Visitor(station, lesson=replace(station.lessons.get("arctic"), activities=ACTIVITIES))
    for taps in (["explore"], ["quiz"], ["chains"], ["sort", "by/type"]):
        child.tap(*taps)
        assert FILLED_UP in " ".join(child.texts()), taps
        child.tap("home")


@pytest.mark.parametrize("mode", ["first", "alone"])
def test_the_quiz_sorting_and_chains_use_ours(zoo, mode, seeded):
    child = Visitor(station := zoo(mode))
    ours = station.catalogue.ours()
    child.tap("quiz")
    assert {question.animal for question in child.page.attempt.questions} <= ours
    child.tap("home", "sort", "by/type")
    assert {card.animal.id for card in child.page.sorting.cards} <= ours
    child.tap("home", "chains", "habitat/grasslands")
    assert {link.id for link in child.page.web.chain} & ours and not child.has("filled-up")


def test_the_commands(run, zoo):
    zoo()
    everything = run("animals", "--format", "json").stdout
    ours = zoo("alone").catalogue.ours()
    assert run("animals", "--format", "json").stdout == everything
    assert "Walrus" in run("show", "Odobenus rosmarus").stdout
    quiz = run("quiz", "--count", 20, "--format", "json")
    assert {each["animal"] for each in json.loads(quiz.stdout)} <= ours and not quiz.stderr
    assert FILLED_UP in run("quiz", "--habitat", "arctic").stderr


def pages(pdf):
    return [
        (" ".join(page.extract_text().split()), page) for page in PdfReader(io.BytesIO(pdf)).pages
    ]


def test_printouts_carry_the_name_and_logo_and_follow_the_mode(zoo):
    station = zoo("alone")
    plain = pages(make_pdf("cards", station.catalogue, Filter.of(exhibit=["aquarium"])))
    catalogue = zoo("alone", logo=logo_file(station)).catalogue
    branded = pages(make_pdf("cards", catalogue, Filter.of(exhibit=["aquarium"])))
    assert len(branded[0][1].images) == len(plain[0][1].images) + 1
    for kind in {*KINDS} - {"factsheets"}:
        for text, _ in pages(make_pdf(kind, catalogue, Filter.of(habitat=["Grasslands"]))):
            assert "Riverside Zoo" in text and FILLED_UP not in text, kind
            assert "Ostrich" not in text or kind == "chains"
    ((text, _),) = pages(plan_pdf(station.lessons.get("arctic"), catalogue))
    assert "Riverside Zoo" in text and FILLED_UP in text


def test_exhibits_show_their_animals_times_and_who_is_off_show(zoo):
    child = Visitor(zoo())
    child.tap("explore", "exhibits")
    names = [child.targets[id].label for id in child.ids("exhibit/")]
    assert names == ["Aquarium", "Aviary", "Himalaya", "Penguin Beach", "Reptile House", "Savanna"]
    child.tap("exhibit/6")
    assert child.texts("times")[:2] == ["See them here: Savanna", "Meerkat · Feeding: 10:30"]
    assert child.texts(child.ids("animal/")[-1]) == ["Cheetah", "Off show"]
    child.tap("back", "whats-on")
    day = [child.targets[id].label for id in child.ids("event/")]
    assert day[:2] == ["Meerkat, Feeding: 10:30", "Giraffe, Talk: 11:00"]
    assert day[-2:] == ["Lion, Talk: 2.30pm", "Giraffe, Talk: 15:00"]
    assert child.texts("event/1") == ["10:30", "Meerkat", "Feeding · Savanna"]
    assert child.texts("event/2") == ["11:00", "Giraffe", "Talk · Savanna"]
    child.tap("home", "explore", "filters", "trait/exhibit", "value/exhibit/3", "show")
    assert {*listed(child)} == {"red-panda", "snow-leopard"}


def test_a_small_screen_says_that_there_are_more_times_and_pages_them(zoo):
    child = Visitor(zoo(), Shape.COMPACT)
    child.tap("explore", "exhibits", "exhibit/6")
    assert child.texts("times")[1:] == ["Meerkat · Feeding: 10:30 · More in Talks and feeds"]
    child.tap("back", "exhibit/3")
    assert child.texts("times")[1:] == ["Snow Leopard · Talk: 13:00"]
    child.tap("back", "whats-on")
    assert child.texts("event/3")[0].endswith("from the lower deck")
    child.tap("next")
    assert child.ids("event/") == ["event/7"]


@pytest.mark.parametrize(
    ("cell", "times"),
    [
        ("10:30, 15:00", ["10:30", "15:00"]),
        ("11am, noon, and 2.30 PM", ["11am", "noon", "2.30 PM"]),
        ("Weekends 11:30, 14:00", ["Weekends 11:30, 14:00"]),
        ("11:00-11:30", ["11:00-11:30"]),
    ],
)
def test_a_cell_is_split_only_where_it_holds_nothing_but_times(cell, times):
    assert separate_times(cell) == times


def test_no_two_doors_show_the_same_animal(zoo):
    covers = Visitor(zoo("first")).page.covers
    assert len({pictures[0] for pictures in covers.values()}) == len(covers)


def test_times_are_put_in_order_however_they_are_written():
    day = [
        "9am",
        "Daily at 10.15",
        "15:00, 11h30",
        "noon",
        "12.30 p.m.",
        "2.30",
        "16h",
        "7 days a week",
    ]
    minutes = [*map(first_minute, day)]
    assert minutes == sorted({*minutes})


def test_an_animal_that_is_off_show_promises_no_talk(catalogue):
    lion = catalogue["lion"].but(on_show=True, talk_times="11:00")
    assert any("11:00" in line for line in fact_sheet(lion, "young").notices)
    assert not any("11:00" in line for line in fact_sheet(lion.but(on_show=False), "young").notices)
