from dataclasses import replace

import pytest

from kiosk.games.builder.zoo import Zoo
from kiosk.games.host import PAUSE_SECONDS
from tests.games.positions import BOX, exhibit
from tests.visitor import SHAPES, Visitor, at_table

every_shape = pytest.mark.parametrize("shape", SHAPES)
A_MARKET = [
    "offer herbivore bird asia europe", "exhibit herbivore 0 0", "exhibit asia 0 0",
    "exhibit europe 1 0", "exhibit bird 1 0",
    "market air ocean red blue green snowy-owl red-kangaroo koala panda",
]  # fmt: skip
OWL, KANGAROO, KOALA = (f"piece/animal/{id}/1" for id in ("snowy-owl", "red-kangaroo", "koala"))


def those(child, state):
    return [id for id, target in child.targets.items() if getattr(target, state)]


@every_shape
def test_nothing_is_picked_until_it_is_tapped_and_then_its_homes_glow(shipped, shape):
    child = Visitor(shipped, shape, at_table("builder", moves=A_MARKET))
    assert (those(child, "selected"), those(child, "suggested")) == ([], [child.focus])
    child.tap(OWL)
    assert (those(child, "selected"), those(child, "suggested")) == ([OWL], ["place/1,0"])
    assert (child.text("facts/name"), child.texts("place/1,0")[-1]) == ("Snowy Owl", "+1")
    child.tap("place/1,0")
    assert child.pictures("place/1,0") == ["cutout/snowy-owl", "icons/pen", "icons/pen"]


@every_shape
def test_a_refused_move_explains_itself_and_places_nothing(shipped, shape):
    child = Visitor(shipped, shape, at_table("builder", moves=A_MARKET))
    match = child.page.match
    child.tap(OWL, "place/0,0")
    assert child.text("prompt") == "The Snowy Owl eats meat. This exhibit is for plant-eaters."
    child.tap(KANGAROO)
    assert child.text("prompt") == (
        "No exhibit of yours suits the Kangaroo. In this game the Red Kangaroo counts as “Omnivore”.*"
        " Your Herbivores exhibit is for plant-eaters."
    )
    child.tap("card-says")
    assert child.texts("dialog/text") == [
        shipped.catalogue["red-kangaroo"].correction("diet"),
        "The game goes by the card.",
    ]
    child.tap("ok")
    child.tap("place/1,0")
    assert child.text("purpose") == "An exhibit for birds. Fill its 3 pens for 3 points."
    assert len(match.moves) == len(A_MARKET)


def test_a_visitor_stands_in_the_gap_that_was_tapped(shipped):
    child = Visitor(shipped, opening=at_table("builder", moves=A_MARKET))
    child.tap("piece/visitor/blue/1", "place/0,0/1,0")
    assert str(child.page.match.moves[len(A_MARKET)]) == "visitor blue 0 0 1 0"
    assert "visitors/blue" in child.pictures("zoo")


@every_shape
def test_a_computers_pick_stays_until_a_person_acts(shipped, shape):
    child = Visitor(shipped, shape, at_table("builder", moves=A_MARKET))
    child.tap(KOALA, "place/0,0")
    child.wait(3600)
    fact = shipped.catalogue["panda"].facts[0]
    assert child.texts("news/1") == [
        "Robot picked the Panda, for 1 point.",
        "+1 for a new kind.",
        fact,
    ]
    child.tap("player/1")
    assert child.text("prompt") == "This is Robot's zoo. Otter: tap a piece to go to yours."
    assert child.pictures("place/0,0")[0] == "cutout/panda"
    child.tap("news")
    assert child.texts("news/0") == ["Otter picked the Koala, for 1 point.", "+1 for a new kind."]


def test_on_a_shared_screen_a_piece_is_seen_to_land_before_the_next_zoo_shows(shipped):
    child = Visitor(shipped, opening=at_table("builder", "Otter,Fox", A_MARKET))
    child.tap(KOALA, "place/0,0")
    assert child.node("zoo").name == "Otter's zoo"
    child.wait(PAUSE_SECONDS)
    assert child.node("zoo").name == "Fox's zoo"


def test_a_tap_hurries_the_computer(shipped):
    child = Visitor(shipped, opening=at_table("builder", "bot:medium,Otter"))
    child.wait(PAUSE_SECONDS - 0.1)
    assert len(child.page.match.moves) == 1
    child.tap("hurry")
    assert len(child.page.match.moves) == 2


@every_shape
def test_a_zoo_of_twenty_tiles_pans_by_buttons(shipped, shape):
    child = Visitor(shipped, shape, at_table("builder", moves=A_MARKET))
    match, spots = child.page.match, [(x, 0) for x in range(12)] + [(11, y) for y in range(1, 9)]
    zoos = (match.state.zoos[0], Zoo(BOX, dict.fromkeys(spots, exhibit("land"))))
    match.states[-1] = replace(match.state, zoos=zoos)
    child.tap("player/1")
    seen, taps = set(child.ids("place/")), 0
    for arrow in ("pan/right", "pan/down", "pan/up", "pan/left"):
        while not child.node(arrow).disabled:
            child.tap(arrow)
            seen, taps = seen | set(child.ids("place/")), taps + 1
            assert taps < 40
    assert seen == {f"place/{x},{y}" for x, y in spots}
    assert child.has("place/0,0")


def test_undo_goes_back_through_the_computers_reply_but_not_past_a_deal(shipped):
    child = Visitor(shipped, opening=at_table("builder", moves=A_MARKET))
    child.tap("skip-tips")
    before = child.ids()
    assert child.node("undo").disabled
    child.tap(KOALA, "place/0,0")
    child.wait(60)
    child.tap("undo")
    assert (len(child.page.match.moves), child.text("score/0"), child.text("score/1")) == (
        6,
        "0",
        "0",
    )
    assert child.node("undo").disabled
    assert child.ids() == [*before, "more"]


def with_zoo(station, *exhibits):
    child = Visitor(station, opening=at_table("builder", "Otter,Fox", A_MARKET))
    match = child.page.match
    zoo = Zoo(BOX, {(x, 0): each for x, each in enumerate(exhibits)})
    match.states[-1] = replace(match.state, zoos=(zoo, match.state.zoos[1]))
    return child


@pytest.mark.parametrize(
    ("exhibits", "reason"),
    [
        (
            [exhibit("arctic", "king-penguin", "snowy-owl"), exhibit("reptile")],
            "The Owl would suit an exhibit of yours, but its pens are full.",
        ),
        (
            [exhibit("trees", "koala", "koala")],
            "There is no room for the Owl: all your pens are full.",
        ),
        (
            [exhibit("reptile")],
            "No exhibit of yours suits the Owl. The Snowy Owl is a bird. Your Reptiles exhibit is for reptiles.",
        ),
    ],
)
def test_a_piece_with_no_place_gives_the_real_reason(shipped, exhibits, reason):
    child = with_zoo(shipped, *exhibits)
    child.tap(OWL)
    assert (child.text("prompt"), those(child, "selected"), child.has("card-says")) == (
        reason,
        [],
        False,
    )


def test_a_wrong_card_value_shows_only_where_it_decides_and_then_quietly(shipped):
    child = with_zoo(shipped, exhibit("jungle"), exhibit("mammal"), exhibit("carnivore"))
    child.tap(KOALA)
    assert [child.texts(f"place/{x},0")[-1] for x in (0, 1)] == ["+1*", "+1"]
    assert child.has("card-says") and not any("The card says" in text for text in child.texts())
    child.tap(KANGAROO, "place/2,0")
    assert child.text("prompt") == "The Red Kangaroo eats plants. This exhibit is for meat-eaters."
    assert not child.has("card-says")


def test_news_says_what_each_point_was_for(shipped):
    child = with_zoo(shipped, exhibit("australia", "red-kangaroo"), exhibit("bird"))
    match = child.page.match
    zoo = match.state.zoos[0].with_visitor("purple", ((0, 0), (1, 0)))
    match.states[-1] = replace(match.state, zoos=(zoo, match.state.zoos[1]))
    child.tap(KOALA, "place/0,0")
    assert child.texts("news/0") == [
        "Otter filled an exhibit with the Koala, for 4 points and an extra pick!",
        "+1 for a new kind. +2 for stars. +1 from a visitor.",
    ]


def test_an_animal_that_is_not_the_piece_says_why_it_is_shown(shipped):
    child = Visitor(shipped, opening=at_table("builder", moves=A_MARKET))
    child.tap("piece/exhibit/air/1")
    assert child.text("facts/lead") == "One that could live there:"
    child.tap("piece/visitor/red/1")
    assert child.text("facts/lead") == "One that this visitor loves:"
    child.tap(OWL)
    assert "One that this visitor loves:" not in child.texts("facts")


def test_a_path_on_offer_is_one_target_clear_of_the_exhibits(shipped):
    moves = [move.replace(" 1 0", " 0 1") for move in A_MARKET]
    child = Visitor(shipped, opening=at_table("builder", moves=moves))
    child.tap("piece/visitor/red/1")
    above, path, below = (child.targets[f"place/{id}"].at for id in ("0,0", "0,0/0,1", "0,1"))
    assert above[1] + above[3] <= path[1] and path[1] + path[3] < below[1] - 0.5
    assert path[2] > above[2] / 2
