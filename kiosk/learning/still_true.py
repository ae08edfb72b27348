"""Shipped passages, without what a refreshed Red List category has overtaken."""

import re

from msgspec.structs import replace

from kiosk.animals.animal import Animal
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.listing import categories_in
from kiosk.animals.pages import Passage, stories
from kiosk.animals.traits import SCALE, category_name


def still_true(passage: Passage, catalogue: Catalogue) -> Passage:
    """Drops each sentence that gives a category for an animal whose own has changed."""

    def overtaken(sentence: str) -> bool:
        named = any(category_name(code).casefold() in sentence.casefold() for code in SCALE[:-1])
        return (named or bool(categories_in(sentence))) and any(
            animal.id == passage.animal or animal.name.casefold() in sentence.casefold()
            for animal in catalogue.recategorised()
        )

    def kept(text: str) -> str:
        return " ".join(each for each in re.split(r"(?<=[.!?]) ", text) if not overtaken(each))

    return replace(passage, young=kept(passage.young), older=kept(passage.older))


def hopeful_stories(catalogue: Catalogue) -> list[Passage]:
    """An animal that has slipped down the scale is no longer good news."""
    hopeful = [story for story in stories() if not _is_worse(catalogue[story.animal or ""])]
    return [still_true(story, catalogue) for story in hopeful or stories()]


def _is_worse(animal: Animal) -> bool:
    was, now = animal.iucn_was, animal.iucn
    return was in SCALE and now in SCALE and SCALE.index(now) > SCALE.index(was)
