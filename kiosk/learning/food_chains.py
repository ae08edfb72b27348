"""Food chains, the small web round each, and what follows when one link goes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Literal, NamedTuple

from kiosk.animals.animal import Animal
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import Filter
from kiosk.animals.foods import eaters, food_in_a_sentence, food_name, foods, is_producer, menu
from kiosk.animals.portraits import portrait_key
from kiosk.messages import all_of, say

SHORTEST, LONGEST = 3, 4
Fate = Literal["gone", "hungry", "less-food", "more", "same"]


class Link(NamedTuple):
    id: str
    name: str
    picture: str
    animal: Animal | None = None

    @property
    def in_a_sentence(self) -> str:
        if self.animal:
            return say("chains.the-animal", name=self.animal.name)
        return say("chains.the-food", name=food_in_a_sentence(self.id))

    def eats(self, other: "Link") -> bool:
        return other.id in menu(self.id)


Chain = tuple[Link, ...]
"""From a producer up. Each is eaten by the next, and by none further on."""


@dataclass(frozen=True)
class Web:
    levels: tuple[tuple[Link, ...], ...]
    """Each has the chain's link and at most one other. Only the next level eats from it."""

    @property
    def chain(self) -> Chain:
        return tuple(level[0] for level in self.levels)

    @property
    def links(self) -> list[Link]:
        return [link for level in self.levels for link in level]

    def without(self, gone: Link) -> dict[str, Fate]:
        """What becomes of each in this web. Real animals have other foods too."""
        fates: dict[str, Fate] = {}
        for link in self.links:
            meals = [fates[other.id] for other in self.links if link.eats(other)]
            lost = [fate in ("gone", "hungry") for fate in meals]
            if link == gone:
                fates[link.id] = "gone"
            elif any(lost):
                fates[link.id] = "hungry" if all(lost) else "less-food"
            else:
                fates[link.id] = "more" if gone.eats(link) else "same"
        return fates

    def first_to_feel(self, gone: Link) -> list[Link]:
        """Those that ate it; or else, at the top, those that it ate."""
        above = [link for link in self.links if link.eats(gone)]
        return above or [link for link in self.links if gone.eats(link)]

    def story(self, gone: Link) -> list[str]:
        fates = self.without(gone)
        groups = {
            fate: [link.in_a_sentence for link in self.links if fates[link.id] == fate]
            for fate in ("hungry", "less-food", "more")
        }
        return [
            say(f"chains.story.{fate}", names=all_of(names))
            for fate, names in groups.items()
            if names
        ]


def webs(catalogue: Catalogue, wanted: Filter, seed: int) -> Iterator[Web]:
    """Each through at least one of the filter's animals. Those with most of them tend to be first."""
    rng, chosen = Random(seed), set(catalogue.find(wanted.for_teaching()))
    habitats = wanted.values.get("habitat", ())

    def link_for(id: str) -> Link | None:
        if id in foods():
            return Link(id, food_name(id), f"foods/{id}")
        animal = catalogue[id]
        at_home = not habitats or {*habitats} & {*animal.true("habitat")}
        return Link(id, animal.short_name, portrait_key(animal), animal) if at_home else None

    def grown(chain: Chain) -> Iterator[Chain]:
        if len(chain) >= SHORTEST and chain[-1].animal:
            yield chain
        for link in filter(
            None, map(link_for, eaters(chain[-1].id) if len(chain) < LONGEST else ())
        ):
            if not any(map(link.eats, chain[:-1])) and _all_meet((*chain, link)):
                yield from grown((*chain, link))

    def merit(chain: Chain) -> float:
        ours = sum(link.id in chosen for link in chain)
        strangers = sum(link.id not in chosen for link in chain if link.animal)
        return ours - strangers / 2 + rng.random() * 1.5

    starts = filter(None, map(link_for, filter(is_producer, foods())))
    chains = [chain for start in starts for chain in grown((start,)) if chosen & _ids(chain)]
    for chain in sorted(chains, key=merit, reverse=True):
        levels = [[link] for link in chain]
        # Twice, as a newcomer may need one on the level above to have been placed.
        for number in (*range(1, len(chain)), *range(len(chain))):
            near = {
                *(id for link in levels[number - 1] if number for id in eaters(link.id)),
                *(id for level in levels[number + 1 : number + 2] for link in level for id in menu(link.id)),
            }  # fmt: skip
            others = [*filter(None, map(link_for, sorted(near)))]
            fitting = [link for link in others if _fits(link, number, levels)]
            if len(levels[number]) < 2 and fitting:
                levels[number].append(
                    max(fitting, key=lambda link: _ties(link, levels) + rng.random())
                )
        yield Web(tuple(map(tuple, levels)))


def _ids(links: Collection[Link]) -> set[str]:
    return {link.id for link in links}


def _ties(link: Link, levels: Sequence[Sequence[Link]]) -> float:
    others = [other for level in levels for other in level]
    ties = sum(link.eats(other) or other.eats(link) for other in others)
    return ties + 0.5 if link.animal else ties


def _fits(link: Link, number: int, levels: Sequence[Sequence[Link]]) -> bool:
    """It has a meal on the level below, and every arrow to or from it can be drawn."""
    placed = [(at, other) for at, level in enumerate(levels) for other in level]
    fed = is_producer(link.id) if number == 0 else any(map(link.eats, levels[number - 1]))
    tidy = all(
        other.name != link.name
        and (at == number - 1 or not link.eats(other))
        and (at == number + 1 or not other.eats(link))
        for at, other in placed
    )
    # A fox that eats fruit would muddle the level of the plant eaters.
    if number == 1 and not all(map(is_producer, menu(link.id))):
        return False
    return fed and tidy and _all_meet((link, *(other for _, other in placed)))


def _all_meet(links: Sequence[Link]) -> bool:
    animals = [link.animal for link in links if link.animal]
    return all(meet(one, other) for one, other in combinations(animals, 2))


def meet(one: Animal, other: Animal) -> bool:
    """Whether they live wild in the same sort of place, in the same part of the world."""
    return bool(
        {*one.true("habitat")} & {*other.true("habitat")}
        and {*one.countries, *one.seas} & {*other.countries, *other.seas}
        and any(
            south < its_north and its_south < north and west < its_east and its_west < east
            for south, west, north, east in one.range_boxes
            for its_south, its_west, its_north, its_east in other.range_boxes
        )
    )
