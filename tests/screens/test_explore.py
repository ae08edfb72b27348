import pytest

from kiosk.animals.filter import Filter
from kiosk.animals.pages import topics
from kiosk.animals.traits import HABITATS
from screens.pages.explore.sheet import Sheet
from tests.visitor import SHAPES, UPRIGHT, Visitor

every_shape = pytest.mark.parametrize("shape", SHAPES)


def animals(child):
    return [id.removeprefix("animal/") for id in child.ids("animal/")]


def every_page(child):
    seen = []
    while animals(child)[0] not in seen:
        seen += animals(child)
        child.press("pagedown")
    return seen


def living_in(station, habitat):
    return [each for each in station.catalogue.animals(Filter()) if habitat in each.true("habitat")]


def at_sheet(station, id, shape=SHAPES[0]):
    return Visitor(station, shape, lambda session: Sheet(session, id))


def read_through(child):
    """Every text of a reader, turned by its Next button."""
    texts = []
    for _ in child.page.chapters():
        texts += child.texts()
        child.tap("next")
    assert child.page.chapter == 0
    return texts


@every_shape
@pytest.mark.parametrize("view", [[], ["view"]], ids=["pictures", "table"])
def test_every_animal_is_reached_by_page_buttons(shipped, shape, view):
    child = Visitor(shipped, shape)
    child.tap("explore", *view)
    seen = every_page(child)
    assert seen == shipped.catalogue.find(Filter())
    assert child.text("found") == f"All {len(seen)} animals"


@every_shape
def test_a_habitat_holds_those_who_truly_live_there(shipped, shape):
    child = Visitor(shipped, shape)
    child.tap("explore", "habitat/forest")
    assert "koala" in animals(child)
    child.tap("habitat/arctic")
    arctic = living_in(shipped, "Arctic")
    assert child.text("found") == f"Arctic: {len(arctic)} animals"
    assert [id for id in child.ids("habitat/") if child.node(id).selected] == ["habitat/arctic"]
    seen = every_page(child)
    assert seen == [animal.id for animal in arctic]
    assert "polar-bear" in seen and "king-penguin" not in seen


def test_a_change_of_layout_keeps_the_place_in_the_gallery(shipped):
    child = Visitor(shipped)
    child.tap("explore", "next", "next")
    first = animals(child)[0]
    child.shape = UPRIGHT
    assert first in animals(child)


@every_shape
def test_search_as_you_type_tap_or_paste(shipped, shape):
    child = Visitor(shipped, shape)
    child.press("1", *"elefant")
    assert (animals(child), child.focus) == (
        ["african-bush-elephant", "asian-elephant"],
        "animal/african-bush-elephant",
    )
    child.press("escape")
    child.glass.write("search", "[/b]\x1b" + "x" * 999)
    assert child.node("search").value == "[/b] " + "x" * 195
    assert child.text("found") == "No animal here matches that. How about these?"
    assert animals(child)
    child.press("escape")
    child.tap("keys", "key/k", "key/o", "key/x", "key/delete", "key/a", "search")
    assert child.text("title") == "Koala"


@every_shape
def test_filters_combine_with_live_counts(shipped, shape):
    child = Visitor(shipped, shape)
    child.tap("explore", "filters", "trait/type", "value/type/Reptile", "value/type/Bird")
    assert not {"trait/status", "trait/collection"} & set(child.ids())
    child.tap("trait/habitat")
    arctic = living_in(shipped, "Arctic")
    both = [each.id for each in arctic if {"Reptile", "Bird"} & {*each.true("type")}]
    assert {"snowy-owl", "atlantic-puffin"} <= {*both}
    assert child.text("value/habitat/Arctic") == f"Arctic ({len(both)})"
    child.tap("value/habitat/Arctic")
    assert child.text("show") == f"Show {len(both)} animals"
    child.tap("show")
    assert animals(child) == both


def test_a_value_with_no_animal_says_why_it_cannot_be_chosen(shipped):
    child = Visitor(shipped)
    child.tap("explore", "habitat/arctic", "filters", "trait/type", "value/type/Insect")
    assert child.text("dialog/text") == "No animal here has that. Take off another filter first."
    assert child.session.visit.wanted == Filter({"habitat": ("Arctic",)})


@every_shape
def test_a_sheet_says_all_that_is_known(shipped, shape):
    turtle = shipped.catalogue["green-sea-turtle"]
    child = at_sheet(shipped, turtle.id, shape)
    child.tap("level")
    assert (child.text("red-list"), child.text("trait/type")) == ("Least Concern (2025)", "Reptile")
    wanted = {
        *(f"★ {fact}" for fact in turtle.facts),
        *(card["older"] for card in turtle.sheet.values()),
        *turtle.corrections,
        *(source["title"] for source in turtle.sources),
    }
    assert wanted - set(read_through(child)) == set()
    saying = [each.id for each in child.page.chapters() if "The card says" in str(each.body)]
    assert saying == ["card"]


def test_the_reading_level_switches_and_hard_words_open_the_glossary(shipped):
    child, card = at_sheet(shipped, "snowy-owl"), shipped.catalogue["snowy-owl"].sheet["home"]
    child.tap("tab/home")
    assert child.texts("chapter/home")[0] == card["young"]
    assert child.pictures("chapter/home") == ["map/snowy-owl"]
    child.tap("level")
    prose = child.node("chapter/home").children[0]
    assert prose.text == card["older"]
    assert "tundra" in [prose.text[start:end] for start, end, _ in prose.glossary]
    child.tap("word/tundra")
    assert child.text("dialog/text").startswith("Tundra: ")


def test_small_screens_choose_a_chapter_from_a_list(shipped):
    child = at_sheet(shipped, "koala", UPRIGHT)
    child.tap("chapters", "tab/family")
    assert (child.text("heading"), child.frame.dialog) == ("Family life", None)


def test_every_habitat_and_topic_can_be_read(shipped):
    child = Visitor(shipped)
    for habitat in HABITATS:
        child.tap("explore", f"habitat/{habitat.lower()}", "about")
        assert "A food chain: each arrow means “is eaten by”" in read_through(child)
        child.tap("home")
    child.tap("topics")
    for topic in topics():
        child.tap(f"topic/{topic.id}")
        assert {passage.heading for passage in topic.passages} <= set(read_through(child))
        child.tap("back")


@every_shape
def test_any_two_animals_can_be_compared(shipped, shape):
    child = Visitor(shipped, shape)
    child.tap("explore", "habitat/desert", "animal/red-kangaroo", "compare")
    child.press(*"koala", "enter")
    assert child.texts("compared/diet") == ["Herbivore", "= Diet =", "Herbivore"]
    assert child.texts("compared/continent") == ["Australia", "= Continent =", "Australia"]
    assert child.texts("compared/habitat")[1:] == ["Habitat", "Forest"]
    child.tap("tab/size")
    assert child.pictures() == ["size/red-kangaroo/koala"]
    child.tap("tab/where")
    assert child.pictures() == ["map/red-kangaroo", "map/koala"]
    assert child.session.visit.wanted == Filter({"habitat": ("Desert",)})
