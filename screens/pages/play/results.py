"""The end of a game: each score built up, what was won, and a hopeful true story."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from kiosk.learning.still_true import hopeful_stories
from kiosk.messages import all_of, say
from screens.pages.learn.quiz import Quiz
from screens.pages.notebook import Notebook
from screens.pages.parts.animals import picture
from screens.pages.parts.controls import choice
from screens.pages.parts.page import Page
from screens.pages.trail import trail_button
from screens.scene.layout import column, row, wrap
from screens.scene.nodes import Action, Node, Panel, Picture, Target, Text
from screens.session.session import Session

PART_SECONDS = 2.0
_NAME_SHARE, _TOTAL_SHARE = 1.3, 0.8
_FEW_PLAYERS = 3


class Standing(NamedTuple):
    name: str
    badge: str
    parts: Mapping[str, int]
    won: bool


class Outcome(NamedTuple):
    game: str
    ending: str
    """Why it ended."""
    standings: Sequence[Standing]
    tie_break: str
    showcase: Callable[[int], Node]
    first_shown: int
    met: Sequence[str]
    seed: int


class Results(Page):
    reading = tells_only_news = True
    taps_move_focus = False

    def __init__(
        self, session: Session, outcome: Outcome, again: Action, look_back: Action
    ) -> None:
        super().__init__(session)
        self.title, self.outcome = outcome.game, outcome
        self.again, self.look_back = again, look_back
        self.parts = list(outcome.standings[0].parts)
        self.counted = 1 if session.station.settings.motion else len(self.parts) + 1
        """How many parts of the score are on show; one more than all, once the winner is."""
        self.few = len(outcome.standings) <= _FEW_PLAYERS
        self.shown_seat: int | None = None
        """Whose showcase was asked for."""
        stories = hopeful_stories(self.catalogue)
        told = [story for story in stories if story.animal in outcome.met] or stories
        self.story = told[outcome.seed % len(told)]

    @property
    def counting(self) -> bool:
        return self.counted <= len(self.parts)

    def shown(self) -> None:
        if self.counting:
            self.session.after(PART_SECONDS, self._count_on)

    def draw(self) -> Node:
        scores = column(*self._heading(), self._scores(), gap="small")
        seat = self.outcome.first_shown if self.shown_seat is None else self.shown_seat
        showcase = self.outcome.showcase(seat)._replace(share=1)
        if self.wide:
            left = column(scores, self._explanation(), align="centre", scrolls=True, share=1)
            body = row(left, column(self._tabs(seat), showcase, share=1), share=1)
        elif self.shown_seat is not None:
            body = column(self._tabs(seat), showcase, share=1)
        else:
            pictured = self.upright and self.few and self.counting
            under = [self._explanation(), showcase] if pictured else [self._explanation()]
            scores = column(self._winners(), scores, *under, align="centre", scrolls=True, share=1)
            body = column(self._tabs(None), scores, share=1)
        return self.framed(
            body, self._choices(), tools=[self.wide and not self.counting and self.level_button()]
        )

    def _count_on(self) -> None:
        self.counted += 1
        self.shown()

    def _finish_counting(self) -> None:
        self.counted = len(self.parts) + 1

    def _winners(self) -> Panel | None:
        """The cup and their faces, on an upright screen, which has rows to spare."""
        if self.counting or not (self.upright and self.few):
            return None
        faces = [each.badge for each in self.outcome.standings if each.won]
        size: Literal["medium", "small"] = "medium" if len(faces) == 1 else "small"
        pictures = (Picture(key, size=size) for key in ("icons/trophy", *faces))
        return row(*pictures, id="winners", gap="small", align="centre", spare=True)

    def _heading(self) -> list[Text]:
        winners = [each.name for each in self.outcome.standings if each.won]
        verdict = say("results.wins", names=all_of(winners), count=len(winners))
        words = say("results.counting") if self.counting else verdict
        reason = (
            self.outcome.ending if self.counting else self.outcome.tie_break or self.outcome.ending
        )
        return [
            Text(
                words,
                "headline" if self.wide or self.upright else "heading",
                "good",
                "verdict",
                "centre",
                announced=True,
            ),
            Text(reason, id="reason", align="centre"),
        ]

    def _scores(self) -> Panel:
        names = (
            say("results.player"),
            *(say(f"scoring.name.{id}") for id in self.parts),
            say("results.total"),
        )
        shares = (_NAME_SHARE, *[1] * len(self.parts), _TOTAL_SHARE)
        headings = row(
            *(
                Text(name, "note", align="centre", share=share)
                for name, share in zip(names, shares, strict=True)
            ),
            gap="small",
        )
        lines = (self._line(seat, each) for seat, each in enumerate(self.outcome.standings))
        return column(headings, *lines, id="scores", meaning="table", gap="none", surface="card")

    def _line(self, seat: int, standing: Standing) -> Panel:
        won, so_far = (
            standing.won and not self.counting,
            list(standing.parts.values())[: self.counted],
        )
        cells = [f"+{points}" for points in so_far] + ["…"] * (len(self.parts) - len(so_far))
        # A band has margins, so the columns line up only if every line has one, or none has.
        band = ("good" if won else "card") if self.wide or self.few else ""
        ink = "good" if won and not band else ""
        name = Text(
            f"★\N{NO-BREAK SPACE}{standing.name}" if won else standing.name, "label", ink, share=1
        )
        total = Text(str(sum(so_far)), "score", ink, f"total/{seat}", "centre", share=_TOTAL_SHARE)
        roomy = self.wide and self.few
        return row(
            row(
                roomy and Picture(standing.badge, size="icon", spare=True),
                name,
                gap="small",
                share=_NAME_SHARE,
            ),
            *(Text(cell, "fact", ink, align="centre", share=1) for cell in cells),
            total,
            id=f"standing/{seat}",
            gap="small",
            surface=band,
        )

    def _explanation(self) -> Panel:
        """Of the part being counted, and after that the story."""
        if self.counting:
            why = say(f"scoring.why.{self.parts[self.counted - 1]}")
            return column(
                Text(why, "fact", id="why", align="centre", announced=True), surface="info"
            )
        story = self.story
        heading = Text(
            say("results.good-news", heading=story.heading),
            "heading",
            "good",
            id="story",
            announced=True,
        )
        text = Text(story.card[self.session.visit.level if self.wide else "young"], announced=True)
        animal = picture(self.catalogue[story.animal or ""])._replace(
            size="medium" if self.wide else "small"
        )
        return row(animal, column(heading, text, gap="none", share=1), surface="card")

    def _tabs(self, shown: int | None) -> Panel:
        def tab(id: str, label: str, seat: int | None) -> Target:
            return choice(id, label, seat == shown, partial(setattr, self, "shown_seat", seat))

        few = len(self.outcome.standings) < _FEW_PLAYERS
        seats = (
            tab(f"show/{seat}", say("results.zoo", name=each.name) if few else each.name, seat)
            for seat, each in enumerate(self.outcome.standings)
        )
        scores = not self.wide and tab("show/scores", say("results.scores"), None)
        return wrap(scores, *seats, gap="small", align="centre", meaning="navigation")

    def _choices(self) -> Panel:
        session, met = self.session, self.outcome.met
        if self.counting:
            skip = Target("hurry", say("results.skip"), self._finish_counting, default=True)
            return wrap(skip, align="centre")
        notebook = say("results.notebook", number=len(session.visit.notebook))
        quiz = Target("quiz", say("door.name.quiz"), lambda: session.open(Quiz(session, met)))
        return wrap(
            Target("again", say("results.again"), self.again, tone="go", default=True),
            session.offers("quiz") and quiz,
            Target("notebook", notebook, lambda: session.open(Notebook(session))),
            Target("look-back", say("results.look-back"), self.look_back),
            trail_button(session),
            gap="small",
            align="centre",
        )
