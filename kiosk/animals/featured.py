"""Which animals draw a visitor in: on Home's doors, and in the attract loop."""

from random import Random
from typing import TYPE_CHECKING

from kiosk.animals.filter import Filter
from kiosk.animals.traits import SHIPPED, YES

if TYPE_CHECKING:
    from kiosk.animals.catalogue import Catalogue

_ENOUGH_PICTURES, _DOOR_PICTURES = 4, 16


def _stars(catalogue: "Catalogue", wanted: Filter) -> list[str]:
    """The zoo's own that are on show; if enough of them have a picture, only those."""
    on_show = wanted.for_teaching().choosing("on_show", YES)
    ids = catalogue.find(on_show.choosing("pictured", YES))
    if len(ids) < _ENOUGH_PICTURES and catalogue.mode != "mixed":
        ids = [*dict.fromkeys([*ids, *catalogue.find(on_show)])]
    return ids


def door_stars(catalogue: "Catalogue") -> list[str]:
    """The first few of the same, found at once however large the zoo is."""
    shown = "select number from traits where trait = 'on_show' and value = 'yes'"
    pictured = f"select number from traits where trait = 'pictured' and +number in ({shown})"

    def first(numbers: str) -> list[str]:
        query = f"select id from animals where number in ({numbers} limit {_DOOR_PICTURES})"
        return [id for (id,) in catalogue.db.execute(f"{query} order by number")]

    ids = first(pictured)
    return ids if len(ids) >= _ENOUGH_PICTURES else [*dict.fromkeys([*ids, *first(shown)])]


def parade(catalogue: "Catalogue", wanted: Filter, rng: Random) -> list[str]:
    """Never empty, and never an animal that is off show."""
    mode = catalogue.mode_for(wanted)
    stars = _stars(catalogue.in_mode(mode), wanted)
    rng.shuffle(stars)
    if mode == "alone" and stars:
        return stars
    shipped = wanted.choosing("collection", *wanted.values.get("collection", SHIPPED))
    for choice in (shipped.for_teaching(), Filter({"collection": SHIPPED})):
        others = sorted({*catalogue.whole.find(choice)} - catalogue.ours())
        if ids := stars + rng.sample(others, len(others)):
            return rng.sample(ids, len(ids)) if mode == "mixed" else ids
    return ["koala"]
