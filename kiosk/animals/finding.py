"""What a visitor is shown for a filter. Finding nothing is never a dead end."""

from random import Random
from typing import Literal, NamedTuple

from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import Filter
from kiosk.animals.traits import SHIPPED
from kiosk.animals.zoo import OURS
from kiosk.text import words

_SURPRISES = 6


class Finding(NamedTuple):
    ids: list[str]
    kind: Literal["matches", "hidden", "alike", "others"]
    """Unless they are matches, they are shown for want of any."""
    hidden: int
    """How many the search would find but for the rest of the filter."""


def browsed(catalogue: Catalogue, wanted: Filter, lesson: Filter | None) -> Catalogue:
    """The animals that Explore looks among. Only a lesson, or a zoo with none, is filled up."""
    mode = catalogue.mode_for(lesson or Filter())
    # A lesson's plan may send pupils to look up an animal that the zoo does not keep.
    if mode == "alone" and lesson is not None and wanted.searches != lesson.searches:
        mode = "first"
    return catalogue.in_mode(mode)


def finding(catalogue: Catalogue, wanted: Filter, without: str = "") -> Finding:
    def ids(chosen: Filter) -> list[str]:
        found = catalogue.find(chosen.for_teaching())
        return [id for id in found if id != without] if without else found

    found = ids(wanted)
    anywhere = ids(wanted.lifted()) if wanted.searches and wanted.searching("") else found
    if found:
        return Finding(found, "matches", len(anywhere) - len(found))
    if anywhere:
        return Finding(anywhere, "hidden", len(anywhere))
    # "Blue tiger" is not here, but a tiger is. The last word usually names the animal.
    for text in (
        catalogue.search(wanted.language).alike(wanted.search),
        *reversed(words(wanted.search)[:4]),
    ):
        if len(text) > 2 and (alike := ids(Filter(search=text, language=wanted.language))):
            return Finding(alike, "alike", 0)
    ours = ids(OURS) if catalogue.mode != "mixed" else []
    everyone = ours or ids(Filter({"collection": SHIPPED}))
    return Finding(Random(0).sample(everyone, min(len(everyone), _SURPRISES)), "others", 0)
