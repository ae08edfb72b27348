"""Where everything lies on Zoo Builder's table."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from kiosk.games.builder import ending
from kiosk.games.builder.components import standard_box
from kiosk.games.builder.own_box import own_box
from kiosk.games.builder.state import State
from kiosk.games.cast import Cast
from kiosk.games.edition import Edition
from kiosk.messages import say
from screens.pages.builder import prompts
from screens.pages.builder.guide import rules_explained
from screens.pages.builder.market import felt
from screens.pages.builder.turn import BuilderTurn
from screens.pages.builder.zoo_map import ZooMap
from screens.pages.play.how_to import Rule
from screens.scene.layout import column, row
from screens.scene.nodes import Node, Target
from screens.session.session import Session


class BuilderTable(BuilderTurn):
    GAME = "builder"

    @classmethod
    def rules_explained(
        cls, session: Session, options: Mapping[str, Any], edition: Edition | None
    ) -> list[Rule]:
        box = own_box(edition) if edition else standard_box()
        return rules_explained(Cast(session.catalogue, edition), box, options.get("markets"))

    def prompt(self) -> str:
        return prompts.prompt(self, self.view)

    def rules_that_matter(self) -> tuple[Hashable, dict[str, str]]:
        moment = len(self.match.moves), self.held.kind.__name__ if self.held else ""
        return moment, prompts.rules_that_matter(self, self.view)

    def narration(self) -> str:
        return self.facts.news[-1].text if self.facts.news else say("builder.told.offer")

    def countdown(self) -> str:
        return ending.countdown(self.view)

    def why_over(self) -> str:
        return ending.why_over(self.view)

    def score_parts(self, seat: int) -> dict[str, int]:
        return dict(self.match.game.breakdown(self.match.state)[seat])

    def showcase(self, seat: int) -> Node:
        self.watch(seat)
        return ZooMap(self, self.view, seat).draw()

    def draw(self) -> Node:
        view: State = self.view
        seated, waiting = partial(self.seated, self._players(view)), self.waiting_button()
        market = felt(self, view)
        zoo = ZooMap(self, view, self.watching, squeezed=True).draw()
        news = self.facts.headlines(2 if self.wide else 1)
        if self.wide:
            side = column(self.facts.panel()._replace(share=1), news, waiting, share=1)
            return seated(row(column(market, zoo, share=3), side, share=1))
        if self.upright:
            strip = self.facts.strip()
            under = row((strip if self.held else news or strip)._replace(share=1), waiting)
            # A hint or a refusal is long, and would take its rows from the zoo.
            return seated(market, zoo, (waiting or not self.remark) and under)
        # Long names, or a hint, may leave no room for both the strip and the news.
        # The news stays, unless the strip is about the piece in hand.
        crowded = bool(news and (waiting or view.box.own or self.remark) and not self.held)
        strip = self.facts.strip(with_picture=False)._replace(spare=crowded)
        news = news and news._replace(spare=bool(self.held))
        side = column(strip, news, waiting, gap="small", share=1)
        return seated(market, row(zoo._replace(share=2), side, share=1))

    def _players(self, view: State) -> list[Target]:
        return [
            self.player(seat, str(score), seat == view.seat, partial(self.watch, seat))
            for seat, score in enumerate(self.match.game.scores(view))
        ]
