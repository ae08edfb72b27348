"""Keeping one pupil's screen where the teacher has asked for it to be."""

from collections.abc import Callable
from functools import partial

from kiosk.language.choice import language
from kiosk.live.live_class import LiveClass
from kiosk.live.orders import Orders, Sending
from kiosk.live.pupil import Pupil, Whereabouts
from kiosk.messages import say
from screens.pages.explore.sheet import Sheet
from screens.pages.games import open_shared
from screens.pages.home import Home
from screens.pages.learn.quiz import Quiz
from screens.pages.live.board import Board
from screens.pages.live.holding import EyesOnMe, Holding, RoundPage
from screens.pages.play.lobby import WaitingRoom
from screens.pages.play.turns import Turns
from screens.pages.staff.entrance import enter_as_teacher
from screens.scene.nodes import Target
from screens.session.layer import Layer
from screens.session.session import Session


class Following:
    def __init__(self, session: Session, live: LiveClass, pupil: Pupil) -> None:
        self._session, self._live, self._pupil = session, live, pupil
        self._to_teacher = partial(enter_as_teacher, session)
        self._teaching, self._orders = live.teaching, Orders()
        self._level: str | None = None
        self._table: object = None, None
        self._followed: object = None
        self._had_turn, self._was_open = False, live.is_open

    def start(self) -> None:
        session, pupil, sending = self._session, self._pupil, self._live.orders.sending
        if pupil.teaching and self._live.is_open:
            session.open(Board(session, self._to_teacher), replacing=len(session.pages))
        # After a restart, a game that was under way comes before where the class was once sent.
        playing = self._game() or (session.table and not session.table.over)
        if playing or (sending and sending.to == "step" and sending.id in pupil.done):
            self._orders = Orders(sending=sending)
        self.follow()
        self._live.attach(pupil, self)

    def follow(self) -> None:
        session, live = self._session, self._live
        table = session.table
        now = (
            live.is_open, live.teaching, live.orders, self._pupil.level, table, table and table.host,
            self._is_teaching, self._closed_step(), session.page.is_home and live.total_rescued,
            self._my_turn(),
        )  # fmt: skip
        if now != self._followed:
            self._followed = now
            session.act(self._catch_up)

    def redraw(self) -> None:
        self._session.act(lambda: None)

    def whereabouts(self) -> Whereabouts:
        session, game = self._session, self._game()
        page = session.beneath
        if isinstance(page, RoundPage):
            waiting = page.chosen is not None or page.round.revealed
        else:
            waiting = isinstance(page, EyesOnMe) or bool(
                game and game.shared and game.person is None
            )
        title = "" if page.is_home else page.title
        if page.step and session.language != language.get():
            title = say(f"door.name.{page.step}")
        if isinstance(page, Quiz) and page.turn < (total := len(page.attempt.questions)):
            title = say("steer.in-quiz", number=page.turn + 1, total=total)
        return Whereabouts(
            session.host.connected, self._is_teaching, title, session.last_touch, waiting
        )

    @property
    def _is_teaching(self) -> bool:
        return not all(page.steered for page in self._session.pages)

    def _catch_up(self) -> None:
        session, live = self._session, self._live
        closed, self._was_open = self._was_open and not live.is_open, live.is_open
        if self._is_teaching and closed:
            session.teach(None)
        if self._is_teaching:
            return
        if live.teaching is not self._teaching:
            self._teaching, self._orders, self._level = live.teaching, Orders(), None
            session.teach(live.lesson)
        before, orders = self._orders, live.orders
        self._orders = orders
        if (level := live.level_of(self._pupil)) != self._level:
            self._level, session.visit.level = level, level or "young"
        if self._closed_step():
            self._close_from(self._is_closed)
        if orders.sending and orders.sending != before.sending:
            self._go(orders.sending)
        self._sit()
        if orders.steps != before.steps and session.page.is_home:
            session.restart_page()
        self._hold(orders)
        self._call_back(orders)

    def _my_turn(self) -> bool:
        game = self._game()
        return bool(game and game.shared and game.person is not None)

    def _call_back(self, orders: Orders) -> None:
        """A child who has wandered off while waiting is told when their turn comes."""
        session, game = self._session, self._game()
        comes, self._had_turn = self._my_turn() and not self._had_turn, self._my_turn()
        sent = orders.sending or orders.paused or orders.round
        if comes and game and session.page is session.beneath is not game and not sent:
            back = Target(
                "my-table", say("live.my-table"), partial(self._close_above, game), tone="go"
            )
            session.ask(say("live.your-turn"), "", [back])

    def _go(self, sending: Sending) -> None:
        """A game that is under way waits beneath, unless the class is sent Home."""
        session, game = self._session, self._game()
        self._close_from(lambda page: isinstance(page, Holding))
        if sending.to == "step" and any(page.step == sending.id for page in session.pages):
            self._close_above([page for page in session.pages if page.step == sending.id][-1])
            return
        self._close_above(game if game and sending.to != "home" else session.pages[0])
        if sending.to == "step":
            home = session.pages[0]
            assert isinstance(home, Home)
            home.enter(sending.id)
        elif sending.to == "animal" and session.catalogue.get(sending.id):
            session.open(Sheet(session, sending.id))

    def _sit(self) -> None:
        session, table = self._session, self._session.table
        if (now := (table, table and table.host)) == self._table:
            return
        self._table = now
        if table and not table.over and session.offers(table.game.id):
            open_shared(session)
        else:
            self._close_from(
                lambda page: isinstance(page, Turns | WaitingRoom) and bool(page.shared)
            )

    def _hold(self, orders: Orders) -> None:
        session = self._session
        held = next((page for page in session.pages if isinstance(page, Holding)), None)
        round = None if orders.paused else orders.round
        if round and isinstance(held, RoundPage) and held.round.serial == round.serial:
            held.round = round
        elif not (orders.paused and isinstance(held, EyesOnMe)):
            lifted = len(session.pages) - session.pages.index(held) if held else 0
            if round:
                session.open(RoundPage(session, self._to_teacher, round), lifted)
            elif orders.paused:
                session.open(EyesOnMe(session, self._to_teacher), lifted)
            elif held:
                session.close(lifted)

    def _game(self) -> Turns | None:
        games = (page for page in self._session.pages if isinstance(page, Turns))
        return next((game for game in games if not game.match.over), None)

    def _is_closed(self, page: Layer) -> bool:
        return bool(page.step) and page.step not in self._live.open_steps

    def _closed_step(self) -> bool:
        return self._live.orders.steps is not None and any(
            map(self._is_closed, self._session.pages)
        )

    def _close_from(self, is_first: Callable[[Layer], bool]) -> None:
        pages = self._session.pages
        if first := next(filter(is_first, pages), None):
            self._session.close(len(pages) - pages.index(first))

    def _close_above(self, page: Layer) -> None:
        pages = self._session.pages
        if above := len(pages) - pages.index(page) - 1:
            self._session.close(above)
