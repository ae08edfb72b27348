"""Nothing is cut short in a terminal, and every target fits a finger, whatever the size."""

from itertools import permutations, product
from random import Random

import pytest
from textual.geometry import Size

from kiosk.animals.animal import LEVELS, SECTIONS
from kiosk.animals.filter import Filter
from kiosk.animals.pages import topics
from kiosk.animals.traits import HABITATS
from kiosk.games.cast import Cast
from kiosk.language.choice import speaking
from kiosk.learning.asking import Asker
from kiosk.learning.quiz import Attempt
from kiosk.station.station import Station
from screens.pages.builder.tile_page import TilePage
from screens.pages.explore.articles import ArticlePage, HabitatPage
from screens.pages.explore.compare import Compare
from screens.pages.explore.sheet import Sheet
from screens.pages.play.facts import Facts
from screens.scene.colours import theme_of
from screens.terminal.drawing import Drawing
from screens.terminal.shapes import shape_of
from tests.games.positions import BOX, exhibit
from tests.screens.test_rescue_table import ten_offers
from tests.screens.test_whole_games import finish
from tests.visitor import Visitor, at_table
from tools.look import TERMINALS, terminal_faults
from tools.tour import tour

pytestmark = pytest.mark.usefixtures("speaker_button")
smallest = pytest.mark.parametrize(
    "size", [pytest.param((118, 38), marks=pytest.mark.thorough), *TERMINALS[1:]], ids=str
)


def strict(station, size, opening=None):
    """A visitor whose every frame must fit."""

    def fits(frame):
        assert terminal_faults(frame, size) == [], " | ".join(child.texts())

    child = Visitor(station, shape_of(Size(*size)), opening)
    child.checks = [fits]
    return child


@pytest.mark.parametrize(
    ("size", "language"),
    [*product(TERMINALS, ("en", "es")), ((80, 50), "es"), ((117, 37), "en"), ((300, 100), "en")],
    ids=str,
)
def test_every_page_fits(station, size, language, seeded):
    sights = tour(Station(language=language), shape_of(Size(*size)))
    faults = {name: terminal_faults(child.frame, size) for name, child in sights}
    assert {name: found for name, found in faults.items() if found} == {}


@smallest
@pytest.mark.parametrize(("language", "level"), [*product(("en", "es"), LEVELS)])
def test_the_fullest_of_everything_to_read_fits(shipped, size, language, level):
    child = strict(Station(shipped.folder, language), size)
    session = child.session
    session.visit.level = level
    with speaking(language):
        readers = [
            *(Sheet(session, id) for id in fullest(shipped.catalogue.animals(Filter()), level)),
            *(HabitatPage(session, habitat) for habitat in HABITATS),
            *(ArticlePage(session, topic) for topic in topics()),
        ]
    for reader in readers:
        session.open(reader, replacing=1)
        child.tap(*["next"] * len(reader.chapters()))
        assert reader.chapter == 0


def fullest(animals, level):
    """Those with the most to say in any one place."""
    measures = [
        *(lambda a, part=part: len(a.sheet.get(part, {}).get(level, "")) for part in SECTIONS),
        *(
            lambda a, key=key: len(str(getattr(a, key)))
            for key in ("name", "facts", "notes", "red_list", "continent", "eats", "countries")
        ),
        lambda a: max(map(len, a.name.split())),
    ]
    return sorted({max(animals, key=measure).id for measure in measures})


@pytest.fixture(params=["en", "es"])
def in_each(request, shipped, spanish):
    """A station in each language, which the test speaks too."""
    with speaking(request.param):
        yield spanish if request.param == "es" else shipped


@smallest
def test_every_question_comparison_and_exhibit_fits(in_each, size):
    shipped = in_each
    child, animals = strict(shipped, size), shipped.catalogue.animals(Filter())
    session = child.session
    for animal, other in permutations(sorted(animals, key=lambda a: len(a.name))[-3:], 2):
        session.open(Compare(session, animal, other), replacing=1)
        child.settle()
    for tile in BOX.tiles:
        session.open(
            TilePage(Facts(session, Cast(shipped.catalogue)), exhibit(tile), BOX), replacing=1
        )
        child.settle()
    child.tap("home", "quiz")
    for level in ("young", "older"):
        for ask in Asker(animals, level, Random(0)).kinds().values():
            questions = [*filter(None, map(ask, animals))]
            for part in ("clue", "text", "explanation", "choices"):
                wordiest = max(questions, key=lambda each, part=part: len(str(getattr(each, part))))
                child.page.attempt = Attempt([wordiest])
                child.page._turn_to(0)
                child.settle()
                child.tap("ready", f"choice/1/{(wordiest.answer + 1) % 3 + 1}")


@smallest
@pytest.mark.parametrize("habitat", HABITATS)
def test_chains_webs_and_sorting_fit(shipped, spanish, size, habitat, seeded):
    child = strict(spanish if HABITATS.index(habitat) % 2 else shipped, size)
    child.tap("chains", f"habitat/{habitat.lower()}")
    for _ in range(3):
        web = child.page.web
        child.tap(*(f"card/{link.id}" for link in (web.chain[-1], *web.chain)), "web")
        for link in web.chain[:2]:
            child.tap(f"link/{link.id}", f"link/{web.chain[-1].id}", "put-back")
        child.tap("another")
    child.tap("home", "explore", f"habitat/{habitat.lower()}", "play", "sort")
    for way in child.ids("by/"):
        child.tap(way)
        dealt = child.page.sorting
        for card in dealt.cards:
            wrong = next(group for group in dealt.groups if group != card.group)
            child.tap(f"group/{wrong.lower()}", f"group/{card.group.lower()}")
        child.tap("done")


@smallest
@pytest.mark.parametrize(
    ("game", "players", "options", "language"),
    [
        ("rescue", "Otter,bot:easy", {"zoos_each": 2, "rounds": 3}, "en"),
        ("rescue", "Otter,Puffin,bot:medium,Tiger,bot:random,bot:medium", {"blind": True}, "es"),
        ("builder", "Otter,bot:easy", {"markets": 4}, "en"),
        ("builder", "Otter,bot:random,Puffin,bot:medium", {}, "es"),
    ],
)
def test_every_frame_of_a_game_fits(shipped, spanish, size, game, players, options, language):
    shipped = spanish if language == "es" else shipped
    rng, child = Random(2), strict(shipped, size, at_table(game, players, **options))
    table = child.page

    def play():
        extras = [id for id in child.ids() if id.startswith(("hint", "odds", "piece/", "player/"))]
        child.tap(rng.choice(extras) if rng.random() < 0.25 else child.focus)
        while child.page is not table:
            child.press("escape")

    finish(child, play)


@smallest
def test_ten_transfer_offers_fit(shipped, size):
    assert terminal_faults(ten_offers(shipped, shape_of(Size(*size))).frame, size) == []


def drawn(child, size):
    return Drawing(child.frame, Size(*size), theme_of("day"))


@smallest
def test_a_card_is_wide_enough_for_a_long_word(shipped, size):
    child = strict(shipped, size)
    child.tap("explore")
    (id,) = (id for id in child.ids("animal/") if "rattlesnake" in id)
    assert drawn(child, size).regions[id].width >= len(" Rattlesnake ")


def test_a_small_screen_shows_every_red_list_filter_at_once(shipped):
    child = strict(shipped, (80, 24))
    child.tap("explore", "habitat/arctic", "filters", "trait/iucn")
    assert {*child.ids("value/")} < {*drawn(child, (80, 24)).regions}


def test_upright_answers_stand_in_one_column_however_little_room_is_left(shipped, seeded):
    child = strict(shipped, (44, 46))
    child.tap("quiz", "ready")
    assert len(child.pictures("choices")) == 3
    for rows in (46, 38):
        spots = drawn(child, (44, rows)).regions
        assert len({spots[id].x for id in child.ids("choice/")}) == 1


def test_a_page_that_cannot_fit_is_noticed(shipped):
    assert terminal_faults(Visitor(shipped, opening=at_table("rescue")).frame, (30, 12))
