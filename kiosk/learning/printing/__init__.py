"""Printouts for a class, as PDFs that read well in black and white."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING

from kiosk.animals.animal import Level
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import Filter
from kiosk.errors import BadInput
from kiosk.learning.lesson import Lesson
from kiosk.learning.question import Question
from kiosk.learning.quiz import make_quiz
from kiosk.messages import say
from kiosk.text import listed, quoted

if TYPE_CHECKING:
    from kiosk.learning.printing.pages import Pages

MOST_ANIMALS = {"cards": 300, "factsheets": 300, "worksheet": 1000, "key": 300}
"""For the kinds that have a limit."""
KINDS = (*MOST_ANIMALS, "chains", "sorting", "quiz")
"""Each is the module that draws it."""
SORTED_BY = {"habitat": "habitat", "diet": "diet", "class": "type"}
"""A teacher's word for each way to sort, and its trait."""
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}

_TAUGHT = ("worksheet", "key", "chains", "sorting", "quiz")
_SHEET_QUESTIONS = 10
# ReportLab's fonts are shared, and keep their place in the font file while they are embedded.
_PRESS = Lock()


def make_pdf(
    kind: str,
    catalogue: Catalogue,
    wanted: Filter,
    *,
    level: Level = "young",
    paper: str = "a4",
    seed: int = 1,
    by: str | None = None,
) -> bytes:
    """The same arguments give the same bytes."""
    if kind not in KINDS:
        raise BadInput(f"There is no printout {quoted(kind)}. Choose {listed(KINDS, 'or')}.")
    if by is not None and (kind != "sorting" or by not in SORTED_BY):
        raise BadInput(f"--by is only for sorting, and takes {listed(SORTED_BY, 'or')}.")
    taught = wanted.for_teaching() if kind in _TAUGHT else wanted
    found = catalogue.find(taught)
    if not found:
        if kind in _TAUGHT and catalogue.find(wanted):
            raise BadInput(say("printout.no-true-match", filter=wanted))
        raise BadInput(say("printout.no-match", filter=wanted))
    if kind in MOST_ANIMALS and len(found) > MOST_ANIMALS[kind]:
        raise BadInput(
            say(
                f"printout.too-many.{kind}",
                count=len(found),
                filter=wanted,
                most=MOST_ANIMALS[kind],
            )
        )
    if kind == "quiz":
        asked = make_quiz(catalogue, found, seed, _SHEET_QUESTIONS, level)
        return _quiz(asked, catalogue, taught, str(wanted), level, paper)
    from kiosk.learning.printing.activity import Activity
    from kiosk.learning.printing.pages import PrintJob

    job = (
        PrintJob(
            [catalogue[id] for id in found],
            str(wanted),
            level,
            seed,
            catalogue.mode != "mixed",
        )
        if kind in MOST_ANIMALS
        else Activity(catalogue, wanted, level, seed, by)
    )
    with pressed(say(f"print.title.{kind}", topic=wanted), catalogue, paper) as pages:
        pages.filled_up = catalogue.fills_up(taught)
        import_module(f"{__name__}.{kind}").draw(pages, job)
        return pages.finish()


def plan_pdf(lesson: Lesson, catalogue: Catalogue, *, paper: str = "a4") -> bytes:
    """The teacher's page: always exactly one."""
    from kiosk.learning.printing import plan

    with pressed(say("print.title.plan", topic=lesson.title), catalogue, paper) as pages:
        pages.filled_up = catalogue.fills_up(lesson.wanted.for_teaching())
        plan.draw(pages, lesson, catalogue)
        return pages.finish()


def quiz_pdf(lesson: Lesson, catalogue: Catalogue, *, paper: str = "a4") -> bytes:
    """The very quiz that its pupils get on screen."""
    asked, wanted = lesson.questions(catalogue), lesson.wanted.for_teaching()
    return _quiz(asked, catalogue, wanted, lesson.heading, lesson.level, paper)


def _quiz(
    asked: Sequence[Question],
    catalogue: Catalogue,
    wanted: Filter,
    title: str,
    level: Level,
    paper: str,
) -> bytes:
    from kiosk.learning.printing.lettering import Style
    from kiosk.learning.printing.quiz import draw_quiz

    with pressed(say("print.title.quiz", topic=title), catalogue, paper) as pages:
        pages.filled_up = catalogue.fills_up(wanted)
        draw_quiz(pages, asked, catalogue, title, Style(13 if level == "young" else 12))
        return pages.finish()


@contextmanager
def pressed(title: str, catalogue: Catalogue, paper: str) -> Iterator["Pages"]:
    from kiosk.learning.printing.pages import Pages

    with _PRESS:
        yield Pages(_size_of(paper), title, catalogue.zoo())


def _size_of(paper: str) -> tuple[float, float]:
    if paper.lower() not in PAPERS:
        raise BadInput(f"There is no paper {quoted(paper)}. Choose {listed(PAPERS, 'or')}.")
    return PAPERS[paper.lower()]
