"""Why an animal may not live in an exhibit, in words about the animal."""

from kiosk.animals.animal import Animal
from kiosk.animals.fitting import shortened
from kiosk.animals.traits import spoken, value_key
from kiosk.games.builder.components import Components, Tile
from kiosk.games.builder.zoo import Exhibit, Zoo
from kiosk.games.cast import Cast, sentence_on
from kiosk.messages import say

_NAME_CELLS = 32


def residents(tile: Tile) -> str:
    """Whom the tile is for: `plant-eaters`, `animals from Asia`."""
    return say(f"residents.{value_key(tile.trait, tile.value)}")


def true_residents(tile: Tile, cast: Cast) -> list[str]:
    """Those that the tile takes and that truly belong, so that none needs a note."""
    return [id for id in tile.takes if tile.value in cast[id].true(tile.trait)]


def card_decides(animal: Animal, tile: Tile) -> bool:
    """Whether the tile takes or refuses it only because its card is wrong."""
    return (animal.id in tile.takes) != (tile.value in animal.true(tile.trait))


def why_not(animal: Animal, exhibit: Exhibit, box: Components) -> str | None:
    tile = box.tiles[exhibit.tile]
    if animal.id not in tile.takes:
        return f"{_about(animal, tile)} {say('refusal.is-for', residents=residents(tile))}"
    return None if exhibit.free_pens else say("refusal.full")


def why_nowhere(animal: Animal, zoo: Zoo) -> tuple[str, Tile | None]:
    """Why no exhibit in the zoo takes it, and the tile that the reason is about."""
    name, tiles = animal.short_name, zoo.box.tiles
    roomy = [each for each in zoo.exhibits.values() if each.free_pens]
    if any(animal.id in tiles[each.tile].takes for each in zoo.exhibits.values()):
        return say("refusal.its-own-are-full", animal=name), None
    if not roomy:
        return say("refusal.all-full", animal=name), None
    tile = max(
        (tiles[each.tile] for each in roomy),
        key=lambda tile: (card_decides(animal, tile), bool(animal.true(tile.trait))),
    )
    words = {"exhibit": say(f"builder.tile.{tile.id}"), "residents": residents(tile)}
    if not all(animal.true(tiles[each.tile].trait) for each in roomy):
        # It may well suit one, for all that the game knows.
        return say("own.none-takes", animal=name, reason=_about(animal, tile), **words), tile
    return say("refusal.none-suits", animal=name, reason=_about(animal, tile), **words), tile


def why_no_visitor(zoo: Zoo) -> str:
    return say("refusal.paths-full") if zoo.paths() else say("refusal.no-path")


def _about(animal: Animal, tile: Tile) -> str:
    trait, name = tile.trait, shortened(animal.name, _NAME_CELLS)
    if not animal.true(trait):
        return say(f"own.unknown.{trait}", animal=name)
    if card_decides(animal, tile):
        return say("refusal.counts-as", animal=name, value=spoken(trait, animal.printed(trait)[0]))
    values = animal.true(trait)
    value = next((each for each in animal.printed(trait) if each in values), values[0])
    return sentence_on(animal, name, trait, value)
