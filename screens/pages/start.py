"""Beginning a session: the only part of the pages that a host knows."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kiosk.clock import Clock
from kiosk.station.saves import Saves
from kiosk.station.station import Station
from screens.pages.home import Home
from screens.session.host import Host
from screens.session.layer import Layer
from screens.session.session import Session

if TYPE_CHECKING:
    from pathlib import Path

    from kiosk.games.match import Match
    from kiosk.learning.lesson import Lesson
    from kiosk.live.live_class import LiveClass

Opening = Callable[[Session], Layer]
"""Makes a page to start on, over Home."""

LIKELY_NEXT = (
    "kiosk.station.migrations", "screens.pages.gallery", "screens.pages.play.menu",
    "screens.pages.rescue.table", "screens.pages.builder.table", "kiosk.games.rescue.rules",
    "kiosk.games.rescue.bots", "kiosk.games.builder.rules", "kiosk.games.builder.bots",
)  # fmt: skip
"""Modules to import while nobody is waiting, so that the first tap is as quick as the rest."""
LIKELY_IN_CLASS = ("screens.pages.following", "screens.pages.staff.steering.page")


def new_session(
    station: Station,
    host: Host,
    clock: Clock,
    *,
    lesson: "Lesson | None" = None,
    unattended: bool = False,
    saves: Saves | None = None,
) -> Session:
    return Session(station, host, clock, Home, lesson=lesson, unattended=unattended, saves=saves)


def begin(session: Session, opening: Opening | None = None) -> None:
    """Call once the host is ready to draw."""
    session.act(partial(_begin, session, opening))


def begin_in_class(session: Session, live: "LiveClass", key: str, opening: Opening | None) -> None:
    """In place of `begin`. The same key gets the same badge."""
    from screens.pages.following import Following

    session.live, session.pupil = live, live.pupil(key)
    session.act(partial(_begin, session, opening))
    session.act(Following(session, live, session.pupil).start)


def at_table(match: "Match", record: "Path | None" = None) -> Opening:
    from screens.pages.games import table_for

    return partial(table_for, match=match, record=record)


def _begin(session: Session, opening: Opening | None) -> None:
    session.restart_page()
    if session.unattended:
        from screens.pages.unattended.watch import Watch

        Watch(session).start()
    if opening:
        session.open(opening(session), replacing=len(session.pages))
