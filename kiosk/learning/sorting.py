"""Sorting animals into groups by habitat, diet or class. Each belongs in exactly one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice, zip_longest
from random import Random
from typing import NamedTuple

from kiosk.animals.animal import Animal, Level
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import Filter
from kiosk.animals.foods import food_in_a_sentence, foods, is_producer, menu
from kiosk.animals.traits import VALUES, value_key
from kiosk.learning.clues import as_told, could_live_in, meals, opening, picture_of_value, sign_of
from kiosk.messages import all_of, say

WAYS = ("habitat", "diet", "type")
CARDS, GROUPS = 9, 3
_MOST_CONSIDERED = 200


class Card(NamedTuple):
    animal: Animal
    group: str
    clue: str


@dataclass(frozen=True)
class Sorting:
    trait: str
    groups: tuple[str, ...]
    cards: tuple[Card, ...]

    def picture(self, group: str) -> str:
        return picture_of_value(self.trait, group)

    def rule(self, group: str) -> str:
        """What its members have in common, in a few words."""
        return say(f"sort.rule.{value_key(self.trait, group)}")

    def reason(self, card: Card) -> str:
        return say(f"quiz.because.{value_key(self.trait, card.group)}", animal=card.animal.name)


def sorting(
    catalogue: Catalogue, wanted: Filter, trait: str, level: Level, seed: int
) -> Sorting | None:
    """None if the filter's animals do not fall into two groups."""
    rng, found = Random(seed), catalogue.find(wanted.for_teaching())
    some = rng.sample(found, min(len(found), _MOST_CONSIDERED))
    animals = [animal for id in some if _is_clear(animal := catalogue[id], trait)]
    members = {value: [a for a in animals if _group(a, trait) == value] for value in VALUES[trait]}
    present = [value for value, pile in members.items() if pile]
    strays = {
        animal.id: {each for each in present if trait == "habitat" and could_live_in(animal, each)}
        for animal in animals
    }

    def only_in(group: str, groups: Sequence[str]) -> list[Animal]:
        return [animal for animal in members[group] if strays[animal.id] & {*groups} <= {group}]

    for count in range(GROUPS, 1, -1):
        options = [
            {each: only_in(each, groups) for each in groups}
            for groups in combinations(present, count)
        ]
        rng.shuffle(options)
        if options := [piles for piles in options if all(piles.values())]:
            each = -(-CARDS // count)
            piles = max(options, key=lambda piles: sum(min(each, len(p)) for p in piles.values()))
            in_turn = (a for round in zip_longest(*piles.values()) for a in round if a)
            dealt = [_card(animal, trait, level) for animal in islice(in_turn, CARDS)]
            return Sorting(trait, tuple(piles), tuple(rng.sample(dealt, len(dealt))))
    return None


def _group(animal: Animal, trait: str) -> str:
    return animal.true(trait)[0]


def _is_clear(animal: Animal, trait: str) -> bool:
    """A diet is clear only if the foods that the clue names lead to it."""
    if trait != "diet" or animal.collection == "local":
        return bool(animal.true(trait))
    plants = {*map(is_producer, menu(animal.id))}
    diets = {"Herbivore": {True}, "Carnivore": {False}, "Omnivore": {True, False}}
    return len(animal.true(trait)) == 1 and plants == diets[_group(animal, trait)]


def _card(animal: Animal, trait: str, level: Level) -> Card:
    if trait == "type":
        clue = sign_of(animal)
    elif animal.collection == "local":
        # No more is known of it than the answer, which is put in other words where there are any.
        clue = say(f"sort.known.{value_key(trait, _group(animal, trait))}")
    elif trait == "habitat":
        clue = opening(animal, "home", level)
    else:
        clue = _meals(animal)
    return Card(animal, _group(animal, trait), clue)


def _meals(animal: Animal) -> str:
    """An omnivore's names both a plant and an animal."""
    told = {id: as_told(animal, id) or _general(id) for id in menu(animal.id)}
    plants = [name for id, name in told.items() if is_producer(id)]
    prey = [name for id, name in told.items() if not is_producer(id)]
    names = [*plants[:2], prey[0]] if plants and prey else plants[:3] or meals(animal)[:3]
    return say("sort.eats", foods=all_of(dict.fromkeys(names))) if names else ""


def _general(id: str) -> str:
    return food_in_a_sentence(id) if id in foods() else say("sort.other-animals")
