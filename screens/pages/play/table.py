"""What both games' tables have: the players, the prompt, the tools and the way to the results."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar

from kiosk.animals.fitting import shortened
from kiosk.games.edition import Edition
from kiosk.games.host import GameHost
from kiosk.games.players import badge
from kiosk.messages import say
from screens.pages.parts.page import Page
from screens.pages.play.guide import Guide
from screens.pages.play.how_to import HowTo, Rule
from screens.pages.play.matches import hosted, rematch
from screens.pages.play.results import Outcome, Results, Standing
from screens.pages.play.review import Review, Stepper
from screens.pages.play.turns import Turns
from screens.scene.layout import Child, column, grid, present, row, space
from screens.scene.nodes import Action, Node, Picture, Target, Text
from screens.session.session import Session

_FEW_PLAYERS, _CROWDED, _CROWDED_LETTERS = 3, 4, 7
_NEARLY_ALL = 100
"""A share that leaves a space beside it nothing, until it is left out."""


class GameTable(Turns):
    GAME: ClassVar[str]
    tells_only_news = True

    def __init__(self, session: Session, host: GameHost) -> None:
        super().__init__(session, host)
        self.stepper: Stepper | None = None
        self._guide = Guide(session.visit, self.GAME)

    # What each game supplies.

    @classmethod
    def rules_explained(
        cls, session: Session, options: Mapping[str, Any], edition: Edition | None
    ) -> Sequence[Rule]:
        raise NotImplementedError

    @classmethod
    def house_rules(cls, session: Session, options: dict[str, Any], seats: int) -> Page | None:
        """A page that edits the options, if the game has any to offer."""
        return None

    @classmethod
    def legal_options(cls, options: dict[str, Any], seats: int) -> dict[str, Any]:
        return dict(options)

    def prompt(self) -> str:
        """Whose turn it is, and what to do."""
        raise NotImplementedError

    def rules_that_matter(self) -> tuple[Hashable, dict[str, str]]:
        """What marks this moment of a person's turn, and the guide's sentences for it, by rule."""
        raise NotImplementedError

    def narration(self) -> str:
        """The last move in a child's words, for looking back."""
        raise NotImplementedError

    def countdown(self) -> str:
        raise NotImplementedError

    def why_over(self) -> str:
        raise NotImplementedError

    def score_parts(self, seat: int) -> dict[str, int]:
        """Points, by the id of what they are for."""
        raise NotImplementedError

    def showcase(self, seat: int) -> Node:
        """What that seat has to show for the game."""
        raise NotImplementedError

    # Shared parts of the screen.

    @property
    def crowded(self) -> bool:
        """Whether the players are too many to share a small screen's line with anything."""
        return len(self.names) > _CROWDED

    def seated(self, players: Sequence[Target], *body: Child, tools: Sequence[Child] = ()) -> Node:
        """The body under a bar of Home, the players, the countdown and the tools."""
        tools = self.stepper.tools if self.stepper else [*tools, *self._tools()]
        left = say("table.over") if self.match.over else self.countdown()
        title = Text(left, "title" if self.wide else "label", id="progress", align="centre")
        few = len(players) <= _FEW_PLAYERS
        if self.upright:
            seats = (
                grid(*players, across=_FEW_PLAYERS, gap="small")
                if self.crowded
                else row(*players, gap="small", align="centre")
            )
            return column(
                row(
                    self.home_button(),
                    *([*players, space()] if few else [title._replace(share=1)]),
                    id="bar",
                    gap="small",
                ),
                title if few else seats,
                *body,
                row(
                    *(
                        tool._replace(share=len(tool.label) + (7 if tool.kind == "toggle" else 3))
                        for tool in present(tools)
                        if isinstance(tool, Target)
                    ),
                    id="tools",
                    gap="small",
                ),
                surface="page",
                gap="small",
            )
        middle = [title._replace(share=_NEARLY_ALL), space()] if few else [space()]
        if self.crowded and not self.wide:
            bar = row(self.home_button(), title._replace(share=1), *tools, id="bar", gap="small")
            seats = grid(*players, across=len(players), gap="small")
            return column(bar, seats, *body, surface="page", gap="small")
        bar = row(self.home_button(), *players, *middle, *tools, id="bar", gap="small")
        return column(bar, not few and title._replace(role="label"), *body, surface="page")

    def player(self, seat: int, score: str, on_turn: bool, action: Action) -> Target:
        roomy, name = self.wide and len(self.names) <= _FEW_PLAYERS, self.names[seat]
        if self.crowded:
            name = shortened(name, _CROWDED_LETTERS)
        if seat == self.viewer:
            name = say("table.you-are", name=name) if roomy else say("table.you", name=name)
        words = (Text(name, id=f"name/{seat}"), Text(score, "score", id=f"score/{seat}"))
        face = "icons/robot" if seat in self.host.stand_ins else badge(self.match.players[seat])
        # Even a face that is left out would keep its room from the words.
        faced = self.wide or (self.upright and not self.crowded)
        icon = faced and Picture(face, size="icon", spare=True)
        inside = present(
            (icon, *words)
            if roomy and score.isdigit()
            else (icon, column(*words, gap="none", align="centre"))
        )
        label = say("table.player", name=name, score=score)
        tone = "on-turn" if on_turn and not self.match.over else ""
        return Target(f"player/{seat}", label, action, "button", inside, "row", tone)

    def asking(self, beside: Target | None = None) -> Node:
        """The prompt, with the guide's sentence under it; or else the answer to a tap."""
        if self.remark:
            remark = Text(self.remark.text, "label", id="prompt", align="centre", announced=True)
            return row(
                remark._replace(share=1), beside, id="remark", surface=self.remark.tone, gap="none"
            )
        text = self.narration() if self.stepper else self._standing_in() or self.prompt()
        prompt = Text(text, "prompt", id="prompt", align="centre", announced=True)
        rule = None if self.person is None else self._guide.sentence(*self.rules_that_matter())
        if rule is None:
            return row(prompt._replace(share=1), beside, gap="small")
        sentence = Text(rule, id="guide", align="centre", announced=True)
        skip = Target("skip-tips", say("guide.skip"), self._guide.skip, tone="info")
        words = column(prompt, sentence, gap="none", align="centre", share=1)
        return row(words, beside or skip, gap="small")

    def waiting_button(self) -> Target | None:
        """What Enter does while no person has a move to make."""
        if self.stepper:
            return self.stepper.forward
        if self.match.over:
            return Target("results", say("table.results"), self._results, tone="go", default=True)
        if self.person is not None:
            return None
        if self.seat in self.host.stand_ins:
            # Any touch gives the seat back.
            return Target("i-am-back", say("live.i-am-back"), self.hurry, tone="go", default=True)
        if (other := self.host.waiting_for) is not None:
            turn = say("live.their-turn", name=self.names[other])
            return Target("their-turn", turn, tone="well", default=True)
        return Target("hurry", say("table.hurry"), self.hurry, default=True)

    def _standing_in(self) -> str:
        seat, away = self.host.on_turn, self.host.stand_ins
        if self.seat in away and not self.match.over:
            return say("live.robot-for-you")
        return (
            say("live.robot-for", name=self.names[seat])
            if seat is not None and seat in away
            else ""
        )

    def look_back(self, move: Any, stepper: Stepper) -> None:
        self.live, self.stepper = False, stepper
        self.host.show(move)

    def _tools(self) -> list[Target]:
        no_hint = say("table.no-hint") if self.suggestion is None else ""
        no_undo = "" if self.match.can_undo else say("table.no-undo")
        undo = Target("undo", say("table.undo"), self.host.undo, disabled=no_undo, key="u")
        return [
            Target("hint", say("table.hint"), self.hint, disabled=no_hint, key="h"),
            *([] if self.shared else [undo]),
            Target("help", say("table.help"), self._help, key="question_mark"),
        ]

    def _help(self) -> None:
        self.session.open(
            HowTo(
                self.session,
                self.rules_explained(self.session, self.match.options, self.match.edition),
            )
        )

    def _results(self) -> None:
        session, match, table = self.session, self.match, type(self)
        scores, winners = match.game.scores(match.state), match.game.winners(match.state)
        standings = [
            Standing(self.names[seat], badge(player), self.score_parts(seat), seat in winners)
            for seat, player in enumerate(match.players)
        ]
        tied = scores.count(max(scores)) > len(winners)
        outcome = Outcome(
            game=self.title,
            ending=self.why_over(),
            standings=standings,
            tie_break=say(f"scoring.tie.{self.GAME}") if tied else "",
            showcase=self.showcase,
            first_shown=winners[0] if self.viewer is None else self.viewer,
            met=list(self.facts.met),
            seed=match.seed,
        )

        def again() -> None:
            if self.shared and (live := session.in_class) and session.pupil:
                live.tables.sit(session.pupil, live.tables.sequel(self.shared))
                return
            session.open(
                table(session, hosted(session, rematch(session, match))), session.above_home
            )

        session.open(
            Results(session, outcome, again, lambda: session.open(Review(session, match, table)))
        )
