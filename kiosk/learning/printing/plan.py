"""A lesson's plan, on one page."""

import shlex

from kiosk.animals.catalogue import Catalogue
from kiosk.games.shelf import SHELF
from kiosk.learning.lesson import Lesson
from kiosk.learning.printing.flow import Block, draw_lines, fitted, height_of
from kiosk.learning.printing.pages import TINT, Pages
from kiosk.messages import say

_MOST_NAMED, _MOST_PICTURED, _MOST_ANSWERS = 40, 12, 20
_SIDE, _GUTTER = 186, 14


def _activity(id: str) -> str:
    return (
        say("game.play", game=SHELF[id].name) if id in SHELF else say(f"print.plan.activity.{id}")
    )


def _if_alone(lesson: Lesson, catalogue: Catalogue) -> list[str]:
    alone = catalogue.mode_for(lesson.wanted.for_teaching()) == "alone"
    return [say("zoo.plan-names-others")] if alone else []


def draw(pages: Pages, lesson: Lesson, catalogue: Catalogue) -> None:
    ids, plan = lesson.animal_ids(catalogue), lesson.plan
    minutes = [say("print.plan.minutes", count=sum(s.minutes for s in plan.steps))] if plan else []
    label = [say("print.plan.label"), *minutes, say(f"print.plan.readers.{lesson.level}")]
    y = pages.start_titled(" · ".join(label), lesson.title)
    step = pages.width / _MOST_PICTURED
    for number, id in enumerate(ids[:_MOST_PICTURED]):
        pages.portrait(catalogue[id], pages.left + number * step, y, step - 4)
    y += step + 6 if ids else 0

    names = ", ".join(catalogue[id].name for id in ids[:_MOST_NAMED])
    if len(ids) > _MOST_NAMED:
        names = say("print.plan.more-animals", names=names, count=len(ids) - _MOST_NAMED)
    animals = Block(
        say("print.plan.animals", number=len(ids)),
        [names or say("print.plan.no-animals", filter=lesson.wanted), lesson.missing(catalogue)],
    )
    start = Block(
        say("print.plan.start"),
        [say("print.plan.how", command=f"kiosk --lesson {shlex.quote(lesson.name)}")],
    )
    steps = [f"{number}. {_activity(each)}" for number, each in enumerate(lesson.activities, 1)]
    activities = Block(say("print.plan.steps"), steps)
    answers = [
        f"{number}. {question.text} {question.right.label.removesuffix('.')}."
        for number, question in enumerate(lesson.questions(catalogue), 1)
    ]
    if rest_of_them := len(answers[_MOST_ANSWERS:]):
        answers[_MOST_ANSWERS:] = [say("print.plan.more-answers", count=rest_of_them)]
    quiz = Block(say("print.plan.answers"), answers)
    if plan is None:
        main, side = [animals, quiz], [start, activities]
    else:
        main = [
            Block(say("print.plan.aim"), [plan.aim]),
            Block(say("print.plan.before"), [*plan.prepare, *_if_alone(lesson, catalogue)], True),
            *(
                Block(say("print.plan.step", title=s.title, minutes=s.minutes), [s.text])
                for s in plan.steps
            ),
            Block(say("print.plan.support"), [plan.support]),
            Block(say("print.plan.stretch"), [plan.stretch]),
        ]
        side = [
            start,
            Block(say("print.plan.curriculum"), plan.curriculum, True),
            animals,
            activities,
            quiz,
        ]

    height, x = pages.bottom - y, pages.right - _SIDE
    draw_lines(pages, fitted(main, x - _GUTTER - pages.left, height, 12, 7), pages.left, y)
    lines = fitted(side, _SIDE - 20, height - 20, 10.5, 6.5)
    pages.box(x, y, _SIDE, height_of(lines) + 20, fill=TINT, weight=0)
    draw_lines(pages, lines, x + 10, y + 10)
