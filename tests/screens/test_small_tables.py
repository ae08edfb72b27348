"""The games on the smallest terminals, where a page may fit and still be unreadable."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest
from textual.geometry import Size

from kiosk.games.builder.zoo import Zoo
from kiosk.language.choice import speaking
from screens.scene.colours import theme_of
from screens.scene.shape import Shape
from screens.terminal.drawing import Drawing
from screens.terminal.shapes import shape_of
from tests.games.positions import BOX, exhibit
from tests.screens.test_builder_table import A_MARKET
from tests.screens.test_rescue_table import A_RHINO, DEAL, TWO_PAIRS
from tests.visitor import Visitor, at_table
from tools.tour import play_on

COMPACT, UPRIGHT = Size(80, 24), Size(44, 46)
small = pytest.mark.parametrize("size", [COMPACT, UPRIGHT], ids=str)
pytestmark = pytest.mark.usefixtures("speaker_button")


def spots(child, size, prefix):
    with speaking(child.frame.language):
        drawing = Drawing(child.frame, size, theme_of("day"))
    assert drawing.clipped == []
    return [drawing.regions[id] for id in child.ids(prefix)]


def with_a_zoo(station, size, built):
    child = Visitor(station, shape_of(size), at_table("builder", moves=A_MARKET))
    match = child.page.match
    zoo = Zoo(BOX, dict.fromkeys(built, exhibit("herbivore")))
    match.states[-1] = replace(match.state, zoos=(zoo, match.state.zoos[1]))
    child.tap("player/0")
    return child


@small
def test_exhibits_keep_apart_under_a_tip_and_under_a_hint(shipped, size):
    child = with_a_zoo(shipped, size, product(range(3), repeat=2))
    assert child.text("guide")
    under_a_tip = spots(child, size, "place/")
    child.tap("hint")
    for exhibits in (under_a_tip, spots(child, size, "place/")):
        assert len(exhibits) == 6
        assert not any(one.overlaps(other) for one, other in combinations(exhibits, 2))


def test_a_hint_about_the_piece_in_hand_brings_its_place_into_view(shipped):
    child = with_a_zoo(shipped, UPRIGHT, [(x, 0) for x in range(9)])
    child.tap("hint")
    child.tap(child.focus)
    best = child.focus
    while child.has(best):
        child.tap("pan/left" if child.page.best_place()[0] > 4 else "pan/right")
    child.tap("hint")
    assert child.focus == best


@pytest.mark.parametrize(
    "moves",
    [
        ["offer carnivore herbivore grasslands australia"],
        [*A_MARKET[:-1], A_MARKET[-1].replace("air ocean", "carnivore grasslands")],
    ],
    ids=["draft", "market"],
)
def test_cards_with_long_names_keep_apart(shipped, moves):
    child = Visitor(shipped, Shape.UPRIGHT, at_table("builder", moves=moves))
    cards = spots(child, UPRIGHT, "piece/")
    gaps = [right.x - left.right for left, right in pairwise(cards) if left.y == right.y]
    assert min(gaps) == 1


@small
def test_six_players_have_room_for_their_words(spanish, size):
    players = "Otter,Puffin,bot:medium,bot:easy,Tiger,bot:medium"
    child = Visitor(spanish, shape_of(size), at_table("rescue", players, blind=True))
    assert min(spot.width for spot in spots(child, size, "player/")) >= len(" 0 cartas ")


def test_the_odds_are_for_the_dice_that_a_hint_would_keep(shipped):
    child = Visitor(shipped, opening=at_table("rescue", moves=TWO_PAIRS))
    child.tap("odds")
    unhinted = child.texts("stock")
    child.tap("hint")
    hinted = child.texts("stock")
    child.tap(*(f"die/{die}" for die in child.page.to_tap()))
    assert child.texts("stock") == hinted != unhinted


def test_an_upright_tip_says_where_the_cards_are(shipped):
    child = Visitor(shipped, Shape.UPRIGHT, at_table("rescue", moves=[*DEAL, A_RHINO]))
    assert child.text("guide").startswith(f"Tap {child.node('stock-page').label} to see")


def test_an_upright_win_has_a_cup_once_the_counting_is_done(shipped):
    child = Visitor(shipped, Shape.UPRIGHT, at_table("rescue", seed=3, rounds=1))
    play_on(child, 99)
    child.tap("results")
    assert child.node("verdict").text == "Counting…"
    child.tap("hurry")
    assert child.node("winners").children[0].key == "icons/trophy"
