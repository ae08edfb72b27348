"""The class, for its teacher. The board lies beneath, and is what is left when this locks."""

from functools import partial

from kiosk.games.players import call_name
from kiosk.messages import say, some_of
from screens.pages.live.board import addresses, class_title, is_local
from screens.pages.live.page import class_of, keep_fresh
from screens.pages.live.round import answers_so_far, round_on_board
from screens.pages.parts.controls import choice
from screens.pages.staff.page import StaffPage
from screens.pages.staff.steering.pupils import Pupils
from screens.pages.staff.steering.questions import Questions
from screens.pages.staff.steering.seating import Seating
from screens.pages.staff.steering.steps import Steps
from screens.pages.staff.steering.tab import Tab
from screens.scene.layout import Child, column, row, wrap
from screens.scene.nodes import Action, Node, Target, Text
from screens.session.session import Session

_MOST_NAMED = 4


class Steering(StaffPage):
    watched = True

    def __init__(self, session: Session, to_desk: Action, to_class: Action) -> None:
        self.live = class_of(session)
        super().__init__(session, class_title(self.live))
        self.to_desk, self.to_class = to_desk, to_class
        self.tabs: list[Tab] = [tab(self, self.live) for tab in (Pupils, Steps, Questions, Seating)]
        self.tab = self.tabs[0]

    def reload(self) -> None:
        keep_fresh(self, self._news)
        self._only_here = is_local(addresses(self.session)[0])

    def _news(self) -> object:
        live = self.live
        showing = answers_so_far(live) if live.orders.round else self.tab.news()
        return live.teaching, live.orders, live.scribe.trouble, live.total_rescued, showing

    def content(self) -> Node:
        live, self.title = self.live, class_title(self.live)
        title = Text(self.title, "title", id="title", share=1)
        board = Target("board", say("steer.board"), self.session.lock, key="b")
        if live.orders.round:
            finish = Target("finish", say("steer.finish"), live.end_round)
            bar = row(title, finish, board, id="bar", gap="small")
            return column(
                bar, self._waiting_for(), *round_on_board(self, live, self._go_on()), surface="page"
            )
        label = say("steer.resume") if live.orders.paused else say("steer.pause")
        pause = Target(
            "pause",
            label,
            partial(live.pause, not live.orders.paused),
            tone="warning" if live.orders.paused else "go",
            key="p",
        )
        desk = Target("desk", say("steer.desk"), self.to_desk)
        tabs = [
            choice(
                f"tab/{tab.id}",
                say(f"steer.tab.{tab.id}"),
                tab is self.tab,
                partial(setattr, self, "tab", tab),
            )._replace(default=tab is self.tab)
            for tab in self.tabs
        ]
        top: list[Node]
        if self.upright:
            top = [
                row(title, board, desk, gap="small"),
                pause,
                wrap(*tabs, gap="small", meaning="navigation"),
            ]
        elif self.wide:
            top = [
                row(title, board, desk, gap="small"),
                row(wrap(*tabs, gap="small", meaning="navigation", share=1), pause),
            ]
        else:
            top = [
                row(
                    wrap(*tabs, gap="small", meaning="navigation", share=1),
                    pause,
                    board,
                    desk,
                    gap="small",
                )
            ]
        return column(*top, self._warning(), *self.tab.draw(), gap="small", surface="page")

    def _waiting_for(self) -> Child:
        """Here and not on the board, where the whole room would see who is slow."""
        round, run = self.live.orders.round, self.live.run
        if not (round and run) or round.revealed or not (given := run.in_round(round.serial)):
            return None
        late = [call_name(each.badge) for each in self.live.present() if each.badge not in given]
        names = some_of(late, _MOST_NAMED)
        return bool(late) and Text(say("steer.waiting-for", names=names), "note", id="waiting-for")

    def _warning(self) -> Child:
        if trouble := self.live.scribe.trouble:
            cause = self.session.for_screen(trouble).rpartition(": ")[2]
            return column(Text(say("steer.not-kept", cause=cause), id="trouble"), surface="warning")
        if self._only_here and self.live.door.widen and self.tab is self.tabs[0]:
            widen = Target("widen", say("steer.widen"), self._widen, tone="go")
            return row(Text(say("live.only-here"), id="only-here", share=1), widen, surface="info")
        return None

    def _widen(self) -> None:
        if widen := self.live.door.widen:
            widen()
        self.reload()

    def _go_on(self) -> Target:
        live, round = self.live, self.live.orders.round
        assert round and live.teaching
        go_on = Target("reveal", say("steer.reveal"), live.reveal, tone="go", default=True)
        if not round.revealed:
            return go_on
        if round.number == len(live.teaching.questions):
            return go_on._replace(id="done", label=say("steer.back-to-work"), action=live.end_round)
        following = partial(live.ask, round.number + 1)
        return go_on._replace(id="go-on", label=say("steer.next"), action=following)
