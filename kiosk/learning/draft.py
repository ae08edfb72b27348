"""A lesson while it is being made. After every change it is still one that could be taught."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from kiosk.animals.animal import Level
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import Filter
from kiosk.errors import BadInput
from kiosk.learning.lesson import MOST_PICKED, MOST_TITLE_LETTERS, Lesson
from kiosk.learning.own_question import OwnQuestion
from kiosk.learning.quiz import QUESTIONS
from kiosk.messages import say

T = TypeVar("T")
_USUAL_STEPS = ("explore", "rescue", "chains", "sort", "quiz")
_EVERYONE = Filter(true_only=True)


def moved(items: Sequence[T], start: int, end: int) -> tuple[T, ...]:
    others = [*items[:start], *items[start + 1 :]]
    return (*others[:end], items[start], *others[end:])


def _our(topic: str) -> str:
    return say("editor.suggestion", topic=topic)[:MOST_TITLE_LETTERS].strip()


class Draft:
    def __init__(self, lesson: Lesson, catalogue: Catalogue) -> None:
        self.lesson = self._first = lesson
        self.catalogue = catalogue

    @classmethod
    def fresh(cls, wanted: Filter, level: Level, catalogue: Catalogue) -> "Draft":
        title = _our(str(wanted)) if wanted else say("editor.of-all")
        seed = secrets.randbelow(10**6)
        return cls(Lesson(title, wanted.for_teaching(), level, _USUAL_STEPS, seed), catalogue)

    @classmethod
    def copying(cls, lesson: Lesson, catalogue: Catalogue) -> "Draft":
        return cls(replace(lesson, title=_our(lesson.title), alias=""), catalogue)

    @property
    def changed(self) -> bool:
        return self.lesson != self._first

    def change(self, **changes: Any) -> None:
        self.lesson = replace(self.lesson, **changes)

    def chosen(self) -> list[str]:
        """Its animals. With none chosen, it has them all."""
        return self._found(self.lesson.wanted)

    def pick(self, ids: Iterable[str]) -> None:
        wanted, chosen = self.lesson.wanted, {*self.chosen()}
        more = self._names([id for id in ids if id not in chosen])
        self.change(wanted=wanted.picking({**wanted.picked, **more}))

    def drop(self, id: str) -> None:
        """A filter cannot lose one animal, so its others then count as picked."""
        wanted = self.lesson.wanted
        names, filtered = dict(wanted.picked), self._found(wanted.unpicked)
        if id in filtered:
            wanted, names = _EVERYONE, self._names(filtered) | names
        animal = self.catalogue.get(id)
        for each in (id, *(animal.former_ids if animal else ())):
            names.pop(each, None)
        self.change(wanted=wanted.picking(names))

    def drop_all(self) -> None:
        self.change(wanted=_EVERYONE)

    def write(self, number: int, question: OwnQuestion) -> None:
        """In place of the one at that place, which may be the end."""
        own = self.lesson.own_questions
        self._ask((*own[:number], question, *own[number + 1 :]))

    def add(self, questions: Sequence[OwnQuestion]) -> None:
        """Those of a mended spreadsheet take the place of the ones worded alike."""
        given = {each.question for each in questions}
        kept = (each for each in self.lesson.own_questions if each.question not in given)
        self._ask((*kept, *questions))

    def remove(self, number: int) -> None:
        own, ready_made = self.lesson.own_questions, self.lesson.ready_made
        own = (*own[:number], *own[number + 1 :])
        self.change(own_questions=own, ready_made=ready_made if own or ready_made else QUESTIONS)

    def _ask(self, questions: tuple[OwnQuestion, ...]) -> None:
        steps = dict.fromkeys((*self.lesson.activities, "quiz"))
        self.change(own_questions=questions, activities=tuple(steps))

    def _found(self, wanted: Filter) -> list[str]:
        return self.catalogue.find(wanted.for_teaching()) if wanted else []

    def _names(self, ids: Sequence[str]) -> dict[str, str]:
        # Before reading them, as a zoo may have thousands.
        if len(ids) > MOST_PICKED:
            raise BadInput(say("own.too-many-picked", most=MOST_PICKED))
        return {id: self.catalogue[id].name for id in ids}
