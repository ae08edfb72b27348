"""The class that one server holds. All of it runs on the event loop."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol

from msgspec.structs import replace

from kiosk.animals.animal import Level
from kiosk.clock import Clock, Timer
from kiosk.games.host import Keeper
from kiosk.games.match import Match
from kiosk.games.players import class_badge
from kiosk.learning.lesson import Lesson
from kiosk.learning.runs import Run
from kiosk.live.marking import Marking
from kiosk.live.orders import Orders, Round, Sending
from kiosk.live.pupil import Pupil, Screen
from kiosk.live.scribe import Scribe
from kiosk.live.table import Table
from kiosk.live.tables import Tables
from kiosk.live.teaching import Teaching
from kiosk.station.station import Station

TICK_SECONDS = 0.5
MOST_PUPILS = 1000
"""Twice what a server seats. Past it, those who left longest ago are forgotten."""


class Door(Protocol):
    """How devices reach the class."""

    def addresses(self) -> Sequence[str]: ...

    @property
    def widen(self) -> Callable[[], object] | None:
        """Lets other devices in, if only this machine can come now."""

    def shut(self) -> None:
        """Undo whatever was opened for the class."""


class LiveClass:
    def __init__(self, station: Station, clock: Clock, door: Door) -> None:
        self.station, self.clock, self.door = station, clock, door
        self.scribe = Scribe(station, clock)
        self.is_open = False
        """Until a teacher opens it, every device is a kiosk by itself."""
        self.teaching: Teaching | None = None
        self.orders, self.serial = Orders(), 0
        self.pupils: dict[str, Pupil] = {}
        self.rescued: dict[str, int] = {}
        """By match, so that a move that is undone or replayed counts once."""
        self.remember: Callable[[], object] = lambda: None
        """Called when something has changed that should outlast a crash."""
        self.keepers: Callable[[Table], Sequence[Keeper]] = lambda _: ()
        self.tables = self._no_tables()
        self._ticking: Timer | None = None

    @property
    def lesson(self) -> Lesson | None:
        return self.teaching.lesson if self.teaching else None

    @property
    def run(self) -> Run | None:
        return self.teaching.run if self.teaching else None

    @property
    def steps(self) -> Sequence[str]:
        return (self.lesson or self.station.settings).activities

    @property
    def open_steps(self) -> Sequence[str]:
        return self.steps if self.orders.steps is None else self.orders.steps

    @property
    def total_rescued(self) -> int:
        return sum(self.rescued.values())

    def roll(self) -> list[Pupil]:
        """In the order that they came, which ranks nobody."""
        return [each for each in self.pupils.values() if each.arrived and not each.teaching]

    def present(self) -> list[Pupil]:
        return [each for each in self.roll() if not each.is_away(self.clock.now())]

    def level_of(self, pupil: Pupil) -> Level | None:
        return pupil.level or self.orders.level or (self.lesson.level if self.lesson else None)

    def marking(self, pupil: Pupil) -> Marking | None:
        now = self.teaching
        return Marking(now.run, pupil.badge, now.questions, self.scribe) if now else None

    # Devices.

    def pupil(self, key: str) -> Pupil:
        """The one who had that key before, or a new one."""
        if key not in self.pupils:
            gone = [each for each in self.pupils.values() if not each.screen]
            if gone and len(self.pupils) >= MOST_PUPILS:
                self.forget(min(gone, key=lambda each: each.last_seen))
            taken = {each.badge for each in self.pupils.values()}
            taken |= self.teaching.run.badges if self.teaching else set()
            studied = {*self.teaching.animals} if self.teaching else ()
            self.pupils[key] = Pupil(key, class_badge(taken, studied))
            self.remember()
        return self.pupils[key]

    def attach(self, pupil: Pupil, screen: Screen) -> None:
        pupil.screen = screen
        pupil.look_in(self.clock.now())

    def detach(self, pupil: Pupil) -> None:
        pupil.screen = None
        if not self.is_open:
            self.forget(pupil)

    def forget(self, pupil: Pupil) -> None:
        """Its answers stay. A device that comes back is on the roll again."""
        self.tables.rise(pupil)
        pupil.arrived = False
        if not pupil.screen:
            self.pupils.pop(pupil.key, None)

    def count_rescues(self, match: Match) -> None:
        if count := match.title.description.rescued:
            seats = match.game.breakdown(match.state)
            total = sum(count(seats[seat]) for seat in match.people)
            if total != self.rescued.get(match.id, 0):
                self.rescued[match.id] = total
                self.remember()

    # The teacher's commands.

    def open(self) -> None:
        if not self.is_open:
            self.is_open = True
            self._tick()
            self._order()

    def teach(self, teaching: Teaching | None) -> None:
        """Start, change or end the lesson. Each start is a new run."""
        names = [each and each.run.class_name for each in (self.teaching, teaching)]
        for pupil in [*self.pupils.values()]:
            pupil.done.clear()
            pupil.idle_since = self.clock.now()
            if self.teaching and names[0] != names[1]:
                pupil.level = None
            if pupil.is_away(self.clock.now()):
                self.forget(pupil)
        self.teaching, self.orders, self.rescued = teaching, Orders(muted=self.orders.muted), {}
        self.tables.of.clear()
        self.tables = self._no_tables()
        self.open()
        self._order()

    def close(self) -> None:
        if self.is_open:
            self.teach(None)
            self.stop()
            self._order()
            self.door.shut()

    def stop(self) -> None:
        """No screen is told."""
        self.is_open = False
        if self._ticking:
            self._ticking.cancel()
        self.remember()

    def pause(self, paused: bool) -> None:
        self._order(paused=paused)

    def mute(self, muted: bool) -> None:
        self._order(muted=muted)

    def send(self, to: Literal["animal", "step", "home"], id: str = "") -> None:
        """It ends a pause or a round, and opens a step that was closed."""
        steps = self.orders.steps
        if steps is not None and to == "step":
            steps = tuple(each for each in self.steps if each in (*steps, id))
        self._order(sending=Sending(self._next(), to, id), steps=steps, paused=False, round=None)

    def limit(self, steps: Sequence[str]) -> None:
        chosen, sending = tuple(each for each in self.steps if each in steps), self.orders.sending
        if sending and sending.to == "step" and sending.id not in chosen:
            sending = None
        self._order(steps=None if len(chosen) == len(self.steps) else chosen, sending=sending)

    def seat(
        self, groups: Sequence[Sequence[Pupil]], game: str, options: Mapping[str, Any]
    ) -> None:
        self.limit([*self.open_steps, game])
        # Once for them all, with the order below.
        remember, self.remember = self.remember, lambda: None
        try:
            for pupil in (each for group in groups for each in group):
                self.tables.rise(pupil)
            for group in groups:
                self.tables.seat(group, game, options)
        finally:
            self.remember = remember
        self._order(sending=None, paused=False, round=None)

    def set_level(self, level: Level | None, pupil: Pupil | None = None) -> None:
        if pupil:
            pupil.level = level
        self._order(level=self.orders.level if pupil else level)

    def ask(self, number: int) -> None:
        self._order(round=Round(self._next(), number), paused=False)

    def reveal(self) -> None:
        if self.orders.round:
            self._order(round=replace(self.orders.round, revealed=True))

    def end_round(self) -> None:
        self._order(round=None)

    def _next(self) -> int:
        self.serial += 1
        return self.serial

    def _order(self, **changes: Any) -> None:
        self.orders = replace(self.orders, **changes)
        self.remember()
        self.look_round()

    def look_round(self) -> None:
        now = self.clock.now()
        for pupil in [*self.pupils.values()]:
            if pupil.screen:
                pupil.screen.follow()
            pupil.look_in(now)
        self.tables.attend(self.orders.paused or bool(self.orders.round))

    def _tick(self) -> None:
        self._ticking = self.clock.later(TICK_SECONDS, self._tick)
        self.look_round()

    def _no_tables(self) -> Tables:
        editions = self.teaching.editions if self.teaching else {}
        return Tables(self.clock, editions, lambda t: self.keepers(t), lambda: self.remember())
