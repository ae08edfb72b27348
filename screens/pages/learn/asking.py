"""A question on the felt, as the quiz, a whole-class round and the board all show it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kiosk.animals.catalogue import Catalogue
from kiosk.animals.portraits import has_picture, portrait_key
from kiosk.learning.question import OWN, Choice, Question
from kiosk.messages import say
from screens.pages.parts.animals import caption, name_of, picture
from screens.pages.parts.page import Page
from screens.scene.layout import Child, column, present, row, tiles
from screens.scene.nodes import Action, Panel, Picture, Role, Target, Text

_SHORT_QUESTION = 100


def with_short_name(asked: Question, catalogue: Catalogue) -> Question:
    """An imported name can be any length, and a question has to fit the screen."""
    animal = catalogue.get(asked.animal)
    if animal is None or name_of(animal) == animal.name:
        return asked

    def brief(text: str) -> str:
        return text.replace(animal.name, name_of(animal))

    def briefly(choices: Iterable[Choice]) -> tuple[Choice, ...]:
        return tuple(each._replace(label=brief(each.label)) for each in choices)

    return replace(
        asked, clue=brief(asked.clue), text=brief(asked.text),
        explanation=brief(asked.explanation), choices=briefly(asked.choices),
        shown=briefly(asked.shown),
    )  # fmt: skip


def felt(page: Page, question: Question, cards: Sequence[Target], with_clue: bool = False) -> Panel:
    animal, pictured = page.catalogue.get(question.animal), bool(question.choices[0].picture)
    role: Role = "prompt" if page.wide or len(question.text) <= _SHORT_QUESTION else "label"
    asking = Text(question.text, role, id="question", align="centre", announced=True)
    teachers = page.session.station.settings.our_language
    if question.kind == OWN and teachers != page.session.language:
        asking = asking._replace(language=teachers)
    clue = (
        with_clue
        and bool(question.clue)
        and Text(
            question.clue,
            "fact" if page.wide else "body",
            id="clue",
            align="centre",
            announced=True,
        )
    )
    subject = None
    # A placeholder shows the animal's type.
    if animal and question.kind == "type" and not has_picture(animal):
        animal = None
    if animal and all(each.picture != portrait_key(animal) for each in question.choices):
        subject = picture(animal)._replace(size="medium" if page.wide else "small", spare=True)
    top = row(subject, column(clue, asking, gap="small", align="centre", share=1), narrow=True)
    if pictured and not page.upright:
        return column(top, tiles(*cards, id="choices", share=1), surface="felt", share=1)
    # Upright, tiles would be arranged afresh when the verdict takes some of their room.
    across, cards = 1 if page.upright else 2, [_as_a_bar(each) for each in cards]
    rows = (
        row(*cards[at : at + across], gap="small", share=1) for at in range(0, len(cards), across)
    )
    choices = column(*rows, id="choices", gap="small", narrow=True, scrolls=True, share=1)
    return column(top, choices, surface="felt", share=1)


def open_card(id: str, choice: Choice, number: int, action: Action | None, chosen: bool) -> Target:
    """Before the answer is known."""
    key = str(number + 1)
    card = _card(id, choice, key)
    return card._replace(action=action, key=key if action else "", selected=chosen)


def marked_card(id: str, choice: Choice, right: bool, chosen: bool, *more: Child) -> Target:
    if right:
        label = say("quiz.is-right", answer=choice.label)
        return _card(id, choice, "✓", *more)._replace(label=label, tone="good")
    if chosen:
        label = say("quiz.is-wrong", answer=choice.label)
        return _card(id, choice, "✗", *more)._replace(label=label, tone="warning")
    return _card(id, choice, "", *more)


def verdict(question: Question, chosen: int | None) -> str:
    reason = question.explanation or say("quiz.it-is", answer=question.right.label)
    if chosen is None:
        return reason
    if chosen == question.answer:
        return say("quiz.yes", explanation=reason)
    return say("quiz.not-quite", explanation=reason)


def _as_a_bar(card: Target) -> Target:
    """With any picture beside its words."""
    face, *rest = card.children
    if not isinstance(face, Picture):
        return card._replace(share=1)
    badges = [each for each in rest if isinstance(each, Text) and each.role == "badge"]
    words = (each for each in rest if each not in badges)
    beside = column(*words, gap="none", align="centre", share=3)
    inside = row(face._replace(share=2), beside, gap="small", share=1)
    return card._replace(children=(inside, *badges), large=False, share=1)


def _card(id: str, choice: Choice, mark: str, *more: Child) -> Target:
    badge = bool(mark) and Text(mark, "badge")
    if choice.picture:
        inside = present([Picture(choice.picture), caption(choice.label), *more, badge])
        return Target(id, choice.label, kind="card", children=inside, large=True)
    words = column(
        Text(choice.label, "fact", align="centre"), *more, gap="none", align="centre", share=1
    )
    return Target(id, choice.label, kind="card", children=present([words, badge]))
