"""The animals of one game as its table shows them, whether or not this kiosk still has them."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from kiosk.animals.animal import Animal
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.traits import SEVERAL, spoken, value_key
from kiosk.games.die_names import die_names
from kiosk.games.edition import TRAITS, Edition, Member, carried
from kiosk.messages import all_of, say

_NAME_LETTERS = 24
_TOLD = ("diet", "continent", "habitat", "found_on", "type")
"""The traits that make a fact. Size is only what an animal counts as."""


class Cast:
    def __init__(self, catalogue: Catalogue, edition: Edition | None = None) -> None:
        self._catalogue = catalogue
        self._members = {each.id: each for each in edition.animals} if edition else {}
        self._made: dict[str, Animal] = {}

    def __getitem__(self, id: str) -> Animal:
        """It always has a fact. The game's values are its printed ones."""
        if id not in self._made:
            member = self._members.get(id)
            animal = self._as_dealt(member) if member else self._catalogue[id]
            self._made[id] = animal if animal.facts else replace(animal, facts=_facts(animal))
        return self._made[id]

    def is_guest(self, id: str) -> bool:
        """Whether it only makes up the numbers."""
        return id in self._members and self._members[id].filler

    def is_here(self, id: str) -> bool:
        """Whether this kiosk has a page for it. Another kiosk's id may be another animal's here."""
        animal, member = self._catalogue.get(id), self._members.get(id)
        if animal is None or member is None:
            return animal is not None
        if animal.scientific_name and member.scientific_name:
            return carried(animal.scientific_name) == member.scientific_name
        return carried(animal.english.name).casefold() == member.name.casefold()

    @cached_property
    def _short_names(self) -> dict[str, str]:
        """Those in the record are English, so a translation finds its own that differ."""
        dealt = {id: each.short_name for id, each in self._members.items()}
        here = [self._catalogue[id] for id in dealt if self.is_here(id)]
        if all(each.name == each.english.name for each in here):
            return dealt
        return dealt | dict(zip((each.id for each in here), die_names(here), strict=True))

    def _as_dealt(self, member: Member) -> Animal:
        dealt = {trait: member.printed(trait) for trait in TRAITS}
        if self.is_here(member.id):
            animal = self._catalogue[member.id]
        else:
            animal = Animal(
                member.id, member.name, "local", member.scientific_name, iucn=member.iucn,
                iucn_year=member.iucn_year,
            )  # fmt: skip
        true = {trait: values and (animal.true(trait) or values) for trait, values in dealt.items()}
        printed: dict[str, Any] = {
            trait: values if trait in SEVERAL else next(iter(values), None)
            for trait, values in dealt.items()
        }
        notes = {
            trait: say("own.changed", values=all_of(spoken(trait, each) for each in values))
            for trait, values in true.items()
            if {*values} != {*dealt[trait]}
        }
        return replace(
            animal, short_name=self._short_names[member.id], actual=true, notes=notes, **printed
        )


def sentence_on(animal: Animal, name: str, trait: str, value: str) -> str:
    """That it has that value. "Australia" stands for all Oceania, and a kiwi is no Australian."""
    if value == "Australia" and "AU" not in animal.countries:
        return say("refusal.oceania", animal=name)
    return say(f"refusal.about.{value_key(trait, value)}", animal=name)


def _facts(animal: Animal) -> list[str]:
    name, facts = animal.name if len(animal.name) <= _NAME_LETTERS else animal.short_name, []
    for trait in _TOLD:
        values = animal.true(trait)
        if len(values) == 1:
            facts.append(sentence_on(animal, name, trait, values[0]))
        elif values:
            places = all_of(spoken(trait, value) for value in values)
            facts.append(say("own.fact.several", places=places))
    return facts or [say("own.fact.none")]
