"""The animals that a game may take for its own, the most wanted first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from kiosk.animals.animal import Animal
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import Filter
from kiosk.animals.portraits import has_picture
from kiosk.animals.traits import SCALE, SHIPPED, YES
from kiosk.games.die_names import die_names
from kiosk.games.edition import Member

_MOST_READ = 500
"""Of a longer list, a sample of this many is weighed."""
_PLENTY = 50
_LUCK = 1.25
"""So that the best few of a large zoo do not always play. It never outweighs a picture."""
_AT_THE_ZOO, _PICTURE, _PHOTOGRAPH = 5, 1.3, 0.7


@dataclass(frozen=True)
class Pool:
    catalogue: Catalogue
    wanted: Filter
    seed: int
    lesson: str | None = None
    """Its title. With none, the animals are the zoo's."""

    def ranked(self, category_counts: float) -> list[Animal]:
        """By merit and luck: being on show, a picture (best, a photograph), and a Red List category."""
        animals, merits = self._shuffled, {}
        # A lesson is the same on every kiosk, unless a zoo asks for its own animals first.
        zoo_first = self.lesson is None or self.catalogue.mode != "mixed"
        for place, animal in enumerate(animals):
            merits[animal.id] = (
                (_AT_THE_ZOO if zoo_first and animal.on_show else 0)
                + (_PICTURE if has_picture(animal) else 0)
                + (_PHOTOGRAPH if animal.has_own_photo else 0)
                + (category_counts if animal.iucn in SCALE else 0)
                - _LUCK * place / len(animals)
            )
        return sorted(animals, key=lambda animal: -merits[animal.id])

    def spares(self, first: str) -> list[Animal]:
        """Shipped animals of other species: those that suit the lesson first, then that collection's."""
        own = {key for animal in self._shuffled for key in (animal.id, animal.species) if key}
        whole = self.catalogue.whole
        suited = set(whole.find(self.wanted.for_teaching())) if self.lesson else ()
        shipped = whole.animals(Filter({"collection": SHIPPED}))
        Random(self.seed).shuffle(shipped)
        others = [each for each in shipped if each.id not in own and each.species not in own]
        return sorted(others, key=lambda each: (each.id not in suited, each.collection != first))

    def members(self, animals: Sequence[Animal]) -> tuple[Member, ...]:
        own = {animal.id for animal in self._shuffled}
        # A record depends on no language.
        animals = [animal.english for animal in animals]
        return tuple(
            Member.of(animal, name, filler=animal.id not in own)
            for animal, name in zip(animals, die_names(animals), strict=True)
        )

    @cached_property
    def _shuffled(self) -> list[Animal]:
        ids = self._ids(self.wanted)
        animals = {id: self.catalogue[id] for id in self._sample(ids, _MOST_READ)}
        if len(ids) <= _MOST_READ:
            return [*animals.values()]
        # A few good ones would be lost in the sample of a very long list.
        for trait, values in {"on_show": (YES,), "iucn": SCALE, "collection": SHIPPED}.items():
            good = sum(
                bool(each.on_show) if trait == "on_show" else getattr(each, trait) in values
                for each in animals.values()
            )
            if good < _PLENTY and trait not in self.wanted.values:
                better = self._sample(self._ids(self.wanted.choosing(trait, *values)), _PLENTY)
                animals |= {id: self.catalogue[id] for id in better}
        return [animals[id] for id in self._sample([*animals], len(animals))]

    def _ids(self, wanted: Filter) -> list[str]:
        catalogue = self.catalogue if self.lesson else self.catalogue.whole
        return sorted(catalogue.find(wanted.for_teaching()))

    def _sample(self, ids: Sequence[str], most: int) -> list[str]:
        return Random(self.seed).sample(ids, min(most, len(ids)))
