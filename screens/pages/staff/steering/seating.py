"""Seating the class at shared tables, at random or by hand."""

from functools import partial
from random import Random
from typing import Any

from kiosk.games.players import badge, call_name
from kiosk.games.shelf import SHELF
from kiosk.live.live_class import LiveClass
from kiosk.live.pupil import Pupil
from kiosk.live.table import MOST_SEATS, Table
from kiosk.live.tables import groups
from kiosk.messages import all_of, say, some_of
from screens.pages.games import GAMES
from screens.pages.parts.controls import choice, toggle
from screens.pages.parts.paging import Paging, footer
from screens.pages.play.lobby import switch_quick
from screens.pages.staff.page import StaffPage
from screens.pages.staff.panels import controls, notice, section
from screens.pages.staff.steering.tab import Tab
from screens.scene.layout import Child, column, grid, row, tiles
from screens.scene.nodes import Node, Panel, Picture, Target, Text
from screens.session.session import Session

_MOST_NAMED = 6


class Seating(Tab):
    id = "tables"

    def __init__(self, page: StaffPage, live: LiveClass) -> None:
        super().__init__(page, live)
        self._game = ""
        self._options: dict[str, dict[str, Any]] = {
            id: {**each.quick} for id, each in SHELF.items()
        }

    @property
    def games(self) -> list[str]:
        return [each for each in self.live.steps if each in SHELF]

    @property
    def game(self) -> str:
        return self._game if self._game in self.games else self.games[0]

    def news(self) -> object:
        return self._tables(), self._unseated()

    def _unseated(self) -> list[str]:
        seated = self.live.tables.of
        return [
            call_name(each.badge) for each in self.live.present() if seated and each not in seated
        ]

    def _tables(self) -> list[tuple[int, str, str]]:
        return [(table.number, self._who(table), _state(table)) for table in self.live.tables.all()]

    def _who(self, table: Table) -> str:
        """Not those who have gone to another, though a robot still plays their seats."""
        staying = (each for each in table.seats if self.live.tables.of.get(each) is table)
        return all_of(call_name(each.badge) for each in staying)

    def draw(self) -> list[Child]:
        if not self.games:
            return [notice("no-games", say("steer.no-games"), "icons/robot")]
        shape = self.page.shape
        across, down = shape.pick(wide=(2, 5), compact=(2, 2), upright=(1, 3))
        shown, pages = self.paging.cut(self._tables(), across * down)
        tables = grid(*(_card(*each) for each in shown), across=across, id="tables", gap="small")
        if not shown:
            tables = column(Text(say("steer.no-tables"), id="no-tables"))
        rest = [
            controls(shape, say("steer.game"), *self._choosing()),
            controls(shape, say("steer.seat"), *self._seating()),
        ]
        clear = bool(shown) and Target("clear-tables", say("steer.do.clear"), self._ask_to_clear)
        left_out = self._unseated()
        names = some_of(left_out, _MOST_NAMED)
        unseated = bool(left_out) and Text(
            say("steer.unseated", names=names), "label", id="unseated"
        )
        if self.page.wide:
            listed = section(
                say("steer.tab.tables"), unseated, tables._replace(scrolls=True, share=1), share=3
            )
            return [row(listed, column(*rest, share=2), share=1), footer(shape, clear, pages=pages)]
        whole = column(*rest, unseated, tables, gap="small", scrolls=True, share=1)
        return [whole, footer(shape, clear, pages=pages)]

    def _choosing(self) -> list[Child]:
        game, options = SHELF[self.game], self._options[self.game]
        rules = GAMES[game.id].table().house_rules(self.session, options, MOST_SEATS)
        quick = game.quick.items() <= options.items()
        return [
            *(
                choice(
                    f"game/{id}", SHELF[id].name, id == game.id, partial(setattr, self, "_game", id)
                )
                for id in self.games
            ),
            toggle("quick", say("menu.quick"), quick, partial(switch_quick, game, options)),
            rules is not None
            and Target("rules", say("setup.rules"), partial(self.session.open, rules)),
        ]

    def _seating(self) -> list[Target]:
        session, live = self.session, self.live
        too_few = say("steer.too-few") if len(live.present()) < 2 else ""
        by_hand = partial(ByHand, session, live, self.game, self._options[self.game])
        sizes = (
            Target(f"seat/{size}", say(f"steer.in.{size}"), partial(self._seat, size), tone="info")
            for size in range(2, MOST_SEATS + 1)
        )
        hand = Target("seat/by-hand", say("steer.by-hand"), lambda: session.open(by_hand()))
        return [each._replace(disabled=too_few) for each in (*sizes, hand)]

    def _seat(self, size: int) -> None:
        def seat() -> None:
            everyone = groups(self.live.present(), size, Random())
            self.live.seat(everyone, self.game, self._options[self.game])

        if all(table.over for table in self.live.tables.all()):
            seat()
        else:
            self.page.confirm(
                say("steer.sure.seat"), say("steer.then.clear"), say("steer.do.seat"), seat
            )

    def _ask_to_clear(self) -> None:
        clear = self.live.tables.clear
        self.page.confirm(
            say("steer.sure.clear"), say("steer.then.clear"), say("steer.do.clear"), clear
        )


def _state(table: Table) -> str:
    if table.host is None:
        return say("steer.table.waiting", game=table.game.name)
    if table.over:
        return say("steer.table.over", game=table.game.name)
    if away := [call_name(table.seats[seat].badge) for seat in sorted(table.host.stand_ins)]:
        return say("steer.table.robots", names=all_of(away))
    return say("steer.table.playing", game=table.game.name)


def _card(number: int, who: str, state: str) -> Panel:
    name = Text(say("steer.table-of", number=number, names=who), "label")
    return column(name, Text(state, "note"), id=f"table/{number}", gap="none", surface="well")


class ByHand(StaffPage):
    """It stays open, for one table after another."""

    def __init__(
        self, session: Session, live: LiveClass, game: str, options: dict[str, Any]
    ) -> None:
        super().__init__(session, say("steer.who-together"))
        self.live, self.game, self.options = live, game, options
        self.chosen: list[Pupil] = []
        self.paging = Paging()

    def content(self) -> Node:
        per_page = self.shape.pick(wide=32, compact=12, upright=12)
        shown, pages = self.paging.cut(self.live.present(), per_page)
        why_not = "" if len(self.chosen) > 1 else say("steer.choose-some", count=MOST_SEATS)
        seat = Target("seat", say("steer.seat-these"), self._seat, tone="go", disabled=why_not)
        cards = tiles(*map(self._pupil, shown), id="pupils", gap="small", share=1)
        return self.framed(cards, footer(self.shape, seat, pages=pages))

    def _pupil(self, pupil: Pupil) -> Target:
        name, table, chosen = (
            call_name(pupil.badge),
            self.live.tables.of.get(pupil),
            pupil in self.chosen,
        )
        inside: list[Node] = [Picture(badge(pupil.badge)), Text(name, "label", align="centre")]
        if table and not table.over:
            inside.append(Text(say("live.table", number=table.number), "tag"))
        full = not chosen and len(self.chosen) == MOST_SEATS
        return Target(
            f"pupil/{pupil.badge}", name, partial(self.chosen.remove if chosen else self.chosen.append, pupil),
            "card", tuple(inside), selected=chosen,
            disabled=say("steer.choose-some", count=MOST_SEATS) if full else "",
        )  # fmt: skip

    def _seat(self) -> None:
        self.live.seat([[*self.chosen]], self.game, self.options)
        self.chosen.clear()
