"""One badge's answers to a lesson's quiz, by whichever way it came to them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import takewhile

from kiosk.animals.catalogue import Catalogue
from kiosk.language.choice import ENGLISH, speaking
from kiosk.learning.in_any_language import InAnyLanguage
from kiosk.learning.lesson import Lesson
from kiosk.learning.question import Question
from kiosk.learning.runs import Answer, Asked, Run
from kiosk.live.scribe import Action, Scribe
from kiosk.station.lessons import results_key


def new_run(
    lesson: Lesson, questions: Sequence[Question], class_name: str = "", salt: str = ""
) -> Run:
    with speaking(ENGLISH):
        asked = [*map(Asked.of, questions)]
    return Run(results_key(lesson), class_name, date.today().isoformat(), asked, salt)


@dataclass(frozen=True)
class Marking:
    run: Run
    badge: str
    questions: Sequence[Question]
    scribe: Scribe | None
    """None for a teacher's preview, which is not counted."""

    @classmethod
    def alone(cls, lesson: Lesson, catalogue: Catalogue, scribe: Scribe | None) -> "Marking":
        """For a visit in no class. The day's visits share a run, each under a random number."""
        questions = InAnyLanguage(lesson, catalogue)
        return cls(new_run(lesson, questions), secrets.token_hex(6), questions, scribe)

    @property
    def tried(self) -> int:
        """How many of the questions."""
        return len(self.first_tries)

    @property
    def first_tries(self) -> list[bool]:
        """Whether each question that it has tried was right the first time."""
        return [*self._first_right(self.run.answers_of(self.badge)).values()]

    def so_far(self) -> list[bool]:
        """Of a quiz that was broken off. After a whole one there is nothing to go on from."""
        own = [each for each in self.run.answers_of(self.badge) if not each.round]
        first = self._first_right(own)
        numbers = [*takewhile(first.__contains__, range(1, len(self.questions) + 1))]
        return [first[number] for number in numbers] if len(numbers) < len(self.questions) else []

    def _first_right(self, answers: Sequence[Answer]) -> dict[int, bool]:
        return {each.number: self.run.is_right(each) for each in reversed(answers)}

    def answer(self, number: int, choice: int, then: Action, round: int = 0) -> None:
        answer = self.run.answer(self.badge, number, choice, round)
        if self.scribe:
            self.scribe.keep(self.run, answer, then)
        else:
            then()
