"""Both games with a zoo's own animals, or a lesson's: choosing them, playing, and the record."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as some
from sqlite_utils import Database

from kiosk.animals.animal import Animal
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.catalogue_tables import fill
from kiosk.animals.filter import Filter
from kiosk.animals.traits import SCALE, SEVERAL, VALUES
from kiosk.animals.zoo import OURS
from kiosk.games.arena import Arena
from kiosk.games.builder.own_box import own_box, tile_id
from kiosk.games.builder.refusals import why_not, why_nowhere
from kiosk.games.builder.zoo import Exhibit, Zoo
from kiosk.games.cast import Cast, sentence_on
from kiosk.games.die_names import die_names
from kiosk.games.edition import TRAITS
from kiosk.games.match import Match
from kiosk.games.pool import Pool
from kiosk.games.record import Record
from kiosk.games.shelf import SHELF
from kiosk.messages import say
from kiosk.pictures import drawing
from kiosk.station.station import Station
from tools.zoos import rows, stock

GAMES = [id for id, title in SHELF.items() if title.description.own]
both_games = pytest.mark.parametrize("game", GAMES)


def beast(number, **traits):
    name = f"Beast {number}"
    traits = {"on_show": True, "short_name": "Beast", **traits}
    return Animal(f"beast-{number}", name, "local", **traits)


@pytest.fixture(scope="module")
def zoo_of(catalogue):
    """A catalogue of these animals and the games' own."""
    published = catalogue.animals(Filter.of(collection=["index", "rescue"]))

    def zoo_of(animals):
        fill(db := Database(memory=True), [*published, *animals])
        return Catalogue(db)

    return zoo_of


@pytest.fixture(scope="module")
def african(tmp_path_factory):
    return stock(Station(tmp_path_factory.mktemp("african")), rows("one-continent"))


def edition_of(game, catalogue, seed=1):
    return SHELF[game].edition(Pool(catalogue, OURS, seed))


def invented(rng):
    """From no animals to many, and from all alike or unknown to all different."""
    ranges = {
        trait: rng.sample(VALUES[trait], rng.randint(1, len(VALUES[trait])))
        for trait in (*TRAITS, "iucn")
    }
    known = {trait: rng.choice([0, 0.3, 0.8, 1]) for trait in ranges}

    def value(trait):
        values = rng.sample(ranges[trait], min(len(ranges[trait]), rng.choice([1, 1, 2, 3])))
        return values if trait in SEVERAL else values[0]

    return [
        beast(
            n,
            on_show=rng.random() < 0.9,
            **{t: value(t) for t in ranges if rng.random() < known[t]},
        )
        for n in range(rng.choice([0, 1, 5, 9, 13, 20, 60]))
    ]


@settings(max_examples=25, phases=[Phase.generate])
@given(seed=some.integers(0, 10**6))
def test_any_zoo_makes_games_that_are_true_and_end_and_replay(zoo_of, tmp_path_factory, seed):
    rng, path = Random(seed), tmp_path_factory.getbasetemp() / "any-zoo.json"
    catalogue = zoo_of(invented(rng))
    editions = {game: edition_of(game, catalogue, seed) for game in GAMES}
    for game, edition in editions.items():
        assert len({each.short_name.casefold() for each in edition.animals}) == len(edition.ids)
        assert all(each.filler != catalogue[each.id].ours for each in edition.animals)
        players = ["bot:random", *["bot:easy"] * rng.randint(1, 3)]
        match = Arena(game, players, {}, seed, edition).play()
        match.record().write(path)
        assert Record.read(path) == match.record()
        assert Match(Record.read(path)).result() == match.result()
    threats = [SCALE.index(a.iucn) if a.iucn in SCALE else -1 for a in editions["rescue"].animals]
    assert len(threats) == 8 and threats == sorted(threats)
    box = own_box(editions["builder"])
    assert (len(box.exhibits), len(box.dice), len(box.visitors)) == (24, 36, 30)
    assert len(box.colour_of) >= 12 and len(box.colours) >= 2
    for tile in box.tiles.values():
        true = {id for id in box.colour_of if tile.value in catalogue[id].true(tile.trait)}
        assert {*tile.takes} == true != set()
    for id, colour in box.colour_of.items():
        assert any(id in tile.takes for tile in box.tiles.values())
        assert box.colours[colour] in catalogue[id].true(box.trait)
        assert 3 <= box.visitors.count(colour) <= 15


def test_hard_still_beats_medium(african):
    edition = edition_of("builder", african.catalogue)
    arena = Arena("builder", ("bot:hard", "bot:medium"), {}, 1, edition)
    for _ in range(12):
        arena.play()
    assert arena.entrants[0].wins >= 9


def test_every_animal_that_can_play_does_and_visitors_tell_them_apart(african):
    edition = edition_of("builder", african.catalogue)
    assert {*edition.ids} == set(african.catalogue.find(OURS))
    assert own_box(edition).trait != "continent"


def test_a_shipped_animal_plays_by_its_true_values_and_not_its_card(shipped):
    catalogue = shipped.catalogue
    box = own_box(shipped.lessons.get("ocean").edition("builder", catalogue))
    assert "Arctic" in catalogue["king-penguin"].printed("habitat")
    assert "king-penguin" in box.colour_of
    assert "king-penguin" not in box.tiles["arctic"].takes


def test_rescue_prefers_the_best_but_not_always_the_same_eight(zoo_of):
    best = [beast(n, iucn="EN", borrows=f"portrait-{n}") for n in range(8)]
    hidden = [beast(n, iucn="CR", borrows=f"portrait-{n}", on_show=False) for n in range(8, 16)]
    others = [beast(n, borrows=f"portrait-{n}") for n in range(16, 60)]
    catalogue = zoo_of([*best, *hidden, *others, beast(60, iucn="EX")])
    eights = {frozenset(edition_of("rescue", catalogue, seed).ids) for seed in range(12)}
    assert len(eights) > 3
    for eight in eights:
        assert len(eight & {each.id for each in best}) >= 4
        assert not eight & {"beast-60", *(each.id for each in hidden)}


def test_rescue_never_leaves_out_a_picture_for_a_placeholder(zoo_of):
    drawn = [beast(n, borrows=f"portrait-{n}") for n in range(8)]
    catalogue = zoo_of([*drawn, *map(beast, range(8, 16))])
    for seed in range(30):
        assert {*edition_of("rescue", catalogue, seed).ids} == {each.id for each in drawn}


def test_the_few_good_ones_of_a_very_long_list_are_found(zoo_of):
    rare = [beast(n, iucn="EN") for n in range(20)]
    catalogue = zoo_of([*rare, *map(beast, range(20, 3000))])
    assert sum(each.iucn == "EN" for each in edition_of("rescue", catalogue).animals) >= 6


def test_guests_never_need_a_seventh_colour(zoo_of):
    catalogue = zoo_of([beast(n, type=kind) for n, kind in enumerate(VALUES["type"][-6:])])
    box = own_box(edition_of("builder", catalogue))
    assert len(box.colours) == 6 and "beast-0" in box.colour_of


def test_names_on_dice_tell_animals_apart():
    names = ["Ring-tailed Lemur", "Red Ruffed Lemur", "Black Lemur", "Tit", "Tit", "x" * 500]
    shorts = ["R. Lemur", "R. Lemur", "B. Lemur", "Tit", "Tit", "x" * 500]
    animals = [replace(beast(0), name=n, short_name=s) for n, s in zip(names, shorts, strict=True)]
    assert die_names(animals) == [
        "Ring-tail…", "Red Ruffed", "B. Lemur", "Tit 1", "Tit 2", "xxxxxxxxx…",
    ]  # fmt: skip


def test_a_refusal_states_nothing_that_is_unknown(zoo_of):
    fed = [beast(n, type="Mammal", diet="Carnivore") for n in range(8)]
    catalogue = zoo_of([*fed, *(beast(n, type="Bird") for n in range(8, 16))])
    edition = edition_of("builder", catalogue)
    box, bird = own_box(edition), Cast(catalogue, edition)["beast-8"]
    assert why_not(bird, Exhibit("carnivore", 2), box) == (
        "This game does not know what the Beast 8 eats. This exhibit is for meat-eaters."
    )
    zoo = Zoo(box).with_exhibit("carnivore", (0, 0)).with_exhibit("mammal", (1, 0))
    why, _ = why_nowhere(bird, zoo)
    assert "is a bird" in why and "suits" not in why


def test_a_game_keeps_its_values_and_owns_up_when_the_zoo_changes_one(zoo_of):
    animals = [beast(n, diet=VALUES["diet"][n % 3]) for n in range(12)]
    edition = edition_of("builder", zoo_of(animals))
    later = zoo_of([beast(0, diet="Carnivore"), replace(animals[1], name="Another")])
    cast = Cast(later, edition)
    assert "counts as “Herbivore”" in why_not(
        cast["beast-0"], Exhibit("carnivore", 2), own_box(edition)
    )
    assert "changed to Carnivore" in cast["beast-0"].correction("diet")
    assert cast["beast-0"].facts == ["The Beast 0 eats meat."]
    assert [cast.is_here(f"beast-{n}") for n in range(3)] == [True, False, False]
    assert cast["beast-1"].name == "Beast 1"


@pytest.mark.parametrize("trait", TRAITS)
def test_every_value_can_be_a_tile(trait):
    for id in map(tile_id, VALUES[trait]):
        assert 'viewBox="0 0 96 64"' in drawing(f"exhibits/{id}")
        assert say(f"builder.tile.{id}") and say(f"residents.{trait}.{id}")


def simulated(run, folder, game, *more):
    arguments = [
        "--players",
        "bot:easy,bot:medium",
        "--games",
        "1",
        "--seed",
        "4",
        "--format",
        "json",
    ]
    result = run("simulate", game, *arguments, "--records", folder, *more)
    assert result.exit_code == 0, result.output
    return result, folder / f"{game}-seed4-0001.json"


@both_games
def test_a_record_replays_once_its_animals_have_gone(run, station, tmp_path, game):
    stock(station, rows("small"))
    result, path = simulated(run, tmp_path, game, "--ours")
    assert "Too few of our zoo's animals" in result.stderr
    assert simulated(run, tmp_path, game, "--ours")[0].stdout == result.stdout
    own = [each["name"] for each in json.loads(result.stdout)["animals"] if not each["filler"]]
    assert "Numbat" in own and len(own) == 5
    before = run("replay", path).stdout
    assert run("import", "--remove", "zoo.csv").exit_code == 0
    assert "won by" in before and "Numbat" in before
    assert run("replay", path).stdout == before
    if game == "rescue":
        species = json.loads(path.read_text())["options"]["species"]
        assert [*json.loads(run("odds", path, "--format", "json").stdout)["odds"]] == species


@both_games
def test_a_lesson_plays_with_its_own_and_the_published_game_is_left_alone(
    run, station, tmp_path, game
):
    plain, path = simulated(run, tmp_path, game)
    record = path.read_bytes()
    stock(station, rows("small"))
    assert simulated(run, tmp_path, game)[0].stdout == plain.stdout
    assert path.read_bytes() == record and b"own_animals" not in record
    result, _ = simulated(run, tmp_path, game, "--lesson", "desert")
    desert = station.lessons.get("desert").animal_ids(station.catalogue)
    assert {each["id"] for each in json.loads(result.stdout)["animals"]} <= {*desert}
    assert "guest" not in result.stderr


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("--ours --lesson ocean", "not both"),
        ("--lesson moon", "moon"),
        ("--ours --option species=a,b,c,d,e,f,g,h", "Leave it out"),
    ],
)
def test_clashing_flags_are_refused(run, more, words):
    for command in ("play", "simulate"):
        result = run(command, "rescue", *more.split())
        assert result.exit_code == 2 and words in result.stderr


@pytest.mark.parametrize(
    ("game", "where", "value", "words"),
    [
        ("rescue", "animals", [], "1 to 100 animals"),
        ("rescue", "animals", [{"id": "a", "name": "A", "short_name": "A"}], "Leave it out"),
        ("rescue", "animals.0.id", "../x", "letters, digits"),
        ("rescue", "animals.0.name", "x" * 501, "1 to 500 letters"),
        ("rescue", "animals.0.short_name", "\x1b[2J", "control codes"),
        ("rescue", "animals.0.iucn", "doomed", "cannot be 'doomed'"),
        ("builder", "animals.0.diet", ["Rocks"], "cannot be 'Rocks'"),
        ("builder", "animals.0.habitat", ["Ocean"] * 999, "same value twice"),
        ("builder", "box", {}, "trait is missing"),
        ("builder", "box.tiles", [], "10 to 60"),
        ("builder", "box.tiles.0.copies", 10**9, "from 1 to 60"),
        ("builder", "box.tiles.0.value", "../moon", "no animal can live"),
        ("builder", "box.tiles", [{"trait": "type", "value": "Bird", "pens": 2, "copies": 24}], "no tile takes"),
        ("builder", "box.colours.0.id", "tartan", "the game's colours"),
        ("builder", "box.colours.0.animals", [], "exactly one colour"),
    ],
)  # fmt: skip
def test_a_faulty_record_is_refused_in_words(run, african, tmp_path, game, where, value, words):
    path = tmp_path / "game.json"
    Record(game, ("Otter", "Fox"), edition=edition_of(game, african.catalogue)).write(path)
    data = json.loads(path.read_text())
    *steps, last = ["own_animals", *(int(s) if s.isdigit() else s for s in where.split("."))]
    part = data
    for step in steps:
        part = part[step]
    part[last] = value
    path.write_text(json.dumps(data))
    result = run("replay", path)
    assert result.exit_code == 2 and words in result.stderr


def test_a_lesson_takes_a_zoos_animals_first_only_in_our_zoo_mode(station, shipped):
    lesson = shipped.lessons.get("jungle")
    usual = lesson.edition("rescue", shipped.catalogue)
    catalogue = stock(station, rows("one-continent")).catalogue
    assert lesson.edition("rescue", catalogue) == usual
    for mode in ("first", "alone"):
        eight = [catalogue[id] for id in lesson.edition("rescue", catalogue.in_mode(mode)).ids]
        assert sum(each.ours for each in eight) >= 6
        assert all("Jungle" in each.true("habitat") for each in eight)


def test_no_shipped_name_is_cut_on_a_die(catalogue):
    animals = catalogue.animals(Filter())
    assert die_names(animals) == [each.short_name for each in animals]


def test_a_kiwi_is_not_said_to_come_from_australia(catalogue):
    kiwi, koala = (
        sentence_on(catalogue[id], id, "continent", "Australia") for id in ("brown-kiwi", "koala")
    )
    assert "from Oceania" in kiwi and koala == "The koala comes from Australia."
