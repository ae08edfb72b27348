"""`kiosk quiz`."""

import secrets
import textwrap
from dataclasses import replace
from string import ascii_lowercase

import click

from kiosk.animals.animal import Level
from kiosk.animals.filter import Filter
from kiosk.cli.language import language_option
from kiosk.cli.options import filters, formats, lesson_instead, levels
from kiosk.cli.output import print_json, warn
from kiosk.errors import BadInput
from kiosk.learning.question import OWN, Question
from kiosk.learning.quiz import MOST_QUESTIONS, QUESTIONS, make_quiz
from kiosk.messages import say
from kiosk.station.station import Station
from kiosk.text import printable


@click.command("quiz")
@language_option
@filters
@click.option(
    "--count",
    type=click.IntRange(1, MOST_QUESTIONS),
    help=f"[default: {QUESTIONS}, or all of the lesson's]",
)
@click.option("--seed", type=int, help="The same seed gives the same quiz.")
@click.option("--level", type=levels, help="The reading level.  [default: young]")
@click.option("--lesson", "name", metavar="NAME", help="Print this lesson's quiz.")
@formats()
def command(
    wanted: Filter,
    count: int | None,
    seed: int | None,
    level: Level | None,
    name: str | None,
    form: str,
) -> None:
    """Print a quiz: each question with its clue, and then the answers."""
    station = Station()
    if lesson := lesson_instead(station, name, wanted):
        wanted, level = lesson.wanted, level or lesson.level
        seed = lesson.seed if seed is None else seed
    ids = set(station.catalogue.find(wanted.for_teaching()))
    if not ids:
        raise BadInput(say("quiz.no-match", filter=wanted))
    seed = secrets.randbelow(10**9) if seed is None else seed
    level = level or "young"
    if lesson:
        # Any seed will do for a quiz, though a lesson's file holds only 63 bits.
        as_asked = replace(lesson, level=level, seed=abs(seed) % 2**63)
        questions = as_asked.questions(station.catalogue, count)
    else:
        questions = make_quiz(station.catalogue, ids, seed, count or QUESTIONS, level)
    if station.catalogue.fills_up(wanted.for_teaching()):
        warn(say("zoo.filled-up"))
    if others := [each for each in questions if each.kind != OWN and each.animal not in ids]:
        warn(say("quiz.filled-up", count=len(others)))
    if form == "json":
        print_json([question.as_json() for question in questions])
    else:
        click.echo(_as_text(questions, seed))


def _as_text(questions: list[Question], seed: int) -> str:
    asked, answers = [], [say("quiz.answers", seed=seed)]
    for number, question in enumerate(questions, 1):
        options = [
            f"{letter}) {choice.label}"
            for letter, choice in zip(ascii_lowercase, question.choices, strict=False)
        ]
        asked.append(_paragraph(number, question.clue, question.text, *options))
        answers.append(_paragraph(number, options[question.answer], question.explanation))
    return "\n\n".join([*asked, *answers])


def _paragraph(number: int, *lines: str) -> str:
    head = f"{number}. "
    indent = " " * len(head)
    text = "\n".join(
        textwrap.fill(printable(line), 78, initial_indent=indent, subsequent_indent=indent)
        for line in lines
        if line
    )
    return head + text.lstrip()
