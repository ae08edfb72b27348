"""Where everything lies on Wildlife Rescue's table."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from kiosk.games.cast import Cast
from kiosk.games.edition import Edition
from kiosk.games.rescue import ending
from kiosk.games.rescue.options import for_seats, read_options, with_edition
from kiosk.games.rescue.state import Phase, View
from kiosk.messages import say
from screens.pages.parts.controls import toggle
from screens.pages.play.how_to import Rule
from screens.pages.rescue import prompts
from screens.pages.rescue.dice import felt
from screens.pages.rescue.guide import rules_explained
from screens.pages.rescue.hands import open_hand, points, rescued, zoo_summary
from screens.pages.rescue.house_rules import HouseRules
from screens.pages.rescue.stock import StockPage, odds_now, stock_row
from screens.pages.rescue.turn import RescueTurn
from screens.scene.layout import column, row
from screens.scene.nodes import Node, Target
from screens.session.session import Session

_LEAST_SEATS = 2


class RescueTable(RescueTurn):
    GAME = "rescue"
    shows_odds = False

    @classmethod
    def rules_explained(
        cls, session: Session, options: Mapping[str, Any], edition: Edition | None
    ) -> list[Rule]:
        rules = read_options(with_edition(options, edition), _LEAST_SEATS)
        return rules_explained(Cast(session.catalogue, edition), rules, edition)

    @classmethod
    def house_rules(cls, session: Session, options: dict[str, Any], seats: int) -> HouseRules:
        return HouseRules(session, options, seats)

    @classmethod
    def legal_options(cls, options: dict[str, Any], seats: int) -> dict[str, Any]:
        return for_seats(options, seats)

    def prompt(self) -> str:
        return prompts.prompt(self, self.view)

    def rules_that_matter(self) -> tuple[Hashable, dict[str, str]]:
        return len(self.match.moves), prompts.rules_that_matter(self.view, self.wide)

    def narration(self) -> str:
        return prompts.narration(self, self.view)

    def countdown(self) -> str:
        return ending.countdown(self.view)

    def why_over(self) -> str:
        return ending.why_over(self.view)

    def score_parts(self, seat: int) -> dict[str, int]:
        parts = self.match.game.breakdown(self.match.state)[seat]
        return {part: parts[part] for part in ("card_points", "zoo_bonus")}

    def showcase(self, seat: int) -> Node:
        return rescued(self, seat)

    def draw(self) -> Node:
        view = self.view
        seated = partial(self.seated, self._players(view))
        on_show = self.shows_odds and self.person is not None and view.phase is not Phase.TRANSFER
        stock = stock_row(self, view, odds_now(self, view) if on_show else None)
        zoo, tools = zoo_summary(self, view), self._own_tools()
        if self.upright:
            under = stock if on_show else self.facts.headlines(2) or zoo
            strip = self.facts.strip()._replace(spare=True)
            return seated(strip, felt(self, view), under, tools=tools)
        if self.wide:
            news = self.facts.headlines(2)
            under = row(zoo._replace(share=1), news and news._replace(share=1), share=1)
            # Fixed shares, so that the dice and buttons stay put as the news grows.
            game = column(felt(self, view)._replace(share=2.8), stock, under, share=3)
            return seated(row(game, self.facts.panel()._replace(share=1), share=1), tools=tools)
        beside = (self.facts.headlines(1) or zoo)._replace(share=1)
        strip = self.facts.strip(with_picture=False)._replace(share=1, spare=self.crowded)
        under = row(strip, beside, spare=on_show)
        return seated(felt(self, view, *tools), stock._replace(spare=not on_show), under)

    def _players(self, view: View) -> list[Target]:
        return [
            self.player(seat, points(hand), seat == view.seat, partial(open_hand, self, seat))
            for seat, hand in enumerate(view.hands)
        ]

    def _own_tools(self) -> list[Target]:
        if not self.live:
            return []
        odds = toggle("odds", say("rescue.odds-button"), self.shows_odds, self._switch_odds)
        dice = Target(
            "stock-page", say("rescue.dice-button"), lambda: self.session.open(StockPage(self))
        )
        return [odds._replace(key="o"), dice._replace(key="d")]

    def _switch_odds(self) -> None:
        self.shows_odds, self.focus = not self.shows_odds, None
