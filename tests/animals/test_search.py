"""Search as children type."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.animals.filter import Filter
from kiosk.animals.finding import finding


@pytest.fixture
def search(catalogue):
    return lambda typed: catalogue.find(Filter(search=typed))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("lion", "lion"), ("lion’s", "lion"), ("LIONS", "lion"), ("panda", "panda"),
        ("rabbit", "european-rabbit"), ("bunny", "european-rabbit"), ("bunnies", "european-rabbit"),
        ("mouse", "harvest-mouse"), ("mice", "harvest-mouse"), ("bee", "honey-bee"),
        ("polarbear", "polar-bear"), ("polar b", "polar-bear"), ("lady bug", "seven-spot-ladybird"),
        ("ele", "african-bush-elephant"), ("elef", "african-bush-elephant"),
        ("elefant", "african-bush-elephant"), ("ÉLÉPHANT", "african-bush-elephant"),
        ("jiraf", "giraffe"), ("king pengwin", "king-penguin"),
        ("chita", "cheetah"), ("crocadile", "saltwater-crocodile"),
        ("tyger", "tiger"), ("dolfin", "bottlenose-dolphin"), ("wolves", "grey-wolf"),
        ("sea-turtle", "green-sea-turtle"), ("white rh", "northern-white-rhinoceros"),
        ("ambystoma", "axolotl"), ("Panthera leo", "lion"), ("panthera par", "amur-leopard"),
        ("killer whale", "orca"), ("a baby kangaroo", "red-kangaroo"), ("vicuna", "vicuna"),
    ],
)  # fmt: skip
def test_the_best_match_comes_first(search, typed, first):
    assert search(typed)[0] == first


@pytest.mark.parametrize(
    ("typed", "among", "not_among"),
    [
        ("big cat", "lion tiger jaguar snow-leopard", "eurasian-lynx meerkat"),
        ("cat", "lion eurasian-lynx", "northern-white-rhinoceros ring-tailed-lemur monarch-butterfly"),
        ("ape", "chimpanzee lar-gibbon mountain-gorilla", "mandrill cape-porcupine"),
        ("bear", "polar-bear panda sun-bear", "koala bearded-dragon aardvark"),
        ("fish", "clownfish whale-shark lined-seahorse", "moon-jellyfish orca"),
        ("bugs", "honey-bee red-knee-tarantula", "koala"),
        ("joey", "koala red-kangaroo", "lion"),
        ("desert", "meerkat desert-locust", "common-ostrich"),
        ("Brazil", "jaguar toco-toucan", "lion"),
        ("endangered", "tiger axolotl", "lion red-fox"),
        ("stripes", "tiger plains-zebra okapi", "lion"),
        ("stripy cat", "tiger", "plains-zebra lion"),
        ("arctic birds", "atlantic-puffin snowy-owl", "king-penguin polar-bear"),
        ("animals that live in south america", "jaguar", "lion"),
        ("rhino", "javan-rhinoceros black-rhinoceros", "koala"),
    ],
)  # fmt: skip
def test_kinds_places_and_features(search, typed, among, not_among):
    found = {*search(typed)}
    assert {*among.split()} <= found and not found & {*not_among.split()}


@pytest.mark.parametrize(
    ("typed", "found"),
    [("mouse", ["harvest-mouse"]), ("bee", ["honey-bee"]), ("ant", ["leafcutter-ant"])]
    + [(typed, []) for typed in ("moose", "donkey", "dinosaur", "guinea pig", "pizza", "qqxj")],
)
def test_nothing_far_fetched_comes_at_all(search, typed, found):
    assert search(typed) == found


def test_every_name_finds_its_animal_first_and_all_the_way_through_typing_it(catalogue, search):
    for animal in catalogue.animals(Filter()):
        assert search(animal.name)[0] == animal.id
        assert animal.id in search(animal.scientific_name)
        assert all(search(animal.name[:end]) for end in range(1, len(animal.name))), animal.name


@given(
    st.text() | st.sampled_from(['"', "%", "_", "'; drop table terms; --", "a " * 5000, "\ud800"])
)
def test_any_search_is_only_text_and_is_never_a_dead_end(catalogue, typed):
    shown = finding(catalogue, Filter(search=typed)).ids
    assert shown and all(map(catalogue.get, shown))


def test_what_is_shown_for_want_of_a_match(catalogue):
    def shown(typed, **traits):
        ids, kind, hidden = finding(catalogue, Filter.of(typed, **traits))
        return ids[0], kind, hidden

    assert shown("moose") == ("red-deer", "alike", 0)
    assert shown("purple tiger") == ("tiger", "alike", 0)
    assert shown("penguin", habitat=["arctic"]) == ("african-penguin", "hidden", 3)
    assert shown("fox", habitat=["arctic"])[:2] == ("arctic-fox", "matches")
    assert shown("qqxj")[1] == "others"


def test_every_everyday_word_leads_somewhere(catalogue, search):
    rows = catalogue.db.execute("select instead from everyday where use != 'filler'").fetchall()
    assert rows and [instead for (instead,) in rows if not search(instead)] == []


def test_repeating_search_means_or_and_a_lesson_keeps_both(run, station):
    both = ("--search", "koala", "--search", "joey", "--search", "tyger", "--diet", "herbivore")
    listed = json.loads(run("animals", *both, "--format", "json").stdout)
    assert [each["id"] for each in listed] == ["koala", "red-kangaroo", "common-wombat"]
    run("lesson", "create", "Pouches", *both)
    assert station.lessons.get("pouches").animal_ids(station.catalogue) == [
        each["id"] for each in listed
    ]


def test_threatened_is_three_categories(run):
    listed = json.loads(run("animals", "--threatened", "--format", "json").stdout)
    assert {each["iucn"] for each in listed} == {"VU", "EN", "CR"}


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("elephant", "african-bush-elephant"),
        ("penguin", "king-penguin"),
        ("gorilla", "mountain-gorilla"),
    ],
)
def test_a_short_name_still_means_the_games_animal(catalogue, name, id):
    assert catalogue.named(name).id == id
