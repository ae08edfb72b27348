"""A stack of pages, and the timers and background work that belong to the one on top."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import TypeVar

from kiosk.clock import Clock, Timer
from kiosk.errors import KioskError
from kiosk.language.choice import ENGLISH, speaking
from kiosk.messages import say
from kiosk.station.log import log
from screens.scene.nodes import Action, Target
from screens.session.dialog import Dialog
from screens.session.host import Host
from screens.session.layer import Layer, Unsaved

T = TypeVar("T")


class Stack:
    def __init__(self, host: Host, clock: Clock) -> None:
        self.host, self.clock = host, clock
        self.pages: list[Layer] = []
        self.showing = 0
        """Counts page changes, so that work begun for an earlier page is dropped."""
        self.acts = 0
        """Counts all that may have changed the screen."""
        self.unsaved: Unsaved | None = None
        """What was open behind the PIN when that last locked."""
        self._timers: set[Timer] = set()
        self._acting = False

    @property
    def language(self) -> str:
        return ENGLISH

    @property
    def page(self) -> Layer:
        return self.pages[-1]

    @property
    def beneath(self) -> Layer:
        """The top page that is not a dialog."""
        return next(page for page in reversed(self.pages) if not page.overlays)

    @property
    def unlocked(self) -> bool:
        return any(page.for_staff for page in self.pages)

    @property
    def above_home(self) -> int:
        """How many pages. A teacher's preview has a Home of its own."""
        return len(
            [*takewhile(lambda page: not (page.is_home or page.holds), reversed(self.pages))]
        )

    def open(self, page: Layer, replacing: int = 0) -> None:
        """Put a page on top, in place of that many. The first page always stays."""
        self._take_off(replacing)
        self.pages.append(page)
        self.restart_page()

    def close(self, count: int = 1) -> None:
        self._take_off(count)
        self.restart_page()

    def go_home(self) -> None:
        above = self.pages[len(self.pages) - self.above_home :]
        leave = partial(self.close, len(above))
        held = next((page for page in above if page.leaving_warning()), None)
        if held is None:
            leave()
            return
        what = "work" if any(page.for_staff for page in above) else "game"
        # The game may be out of sight, beneath a page that the teacher has sent.
        over = len(above) - above.index(held) - 1 if what == "game" else 0
        stay = Target(
            "stay",
            say(f"session.stay.{what}"),
            partial(self.close, over) if over else None,
            tone="go",
        )
        choices = [stay, Target("leave", say("session.leave"), leave)]
        self.ask(say(f"session.leaving.{what}"), held.leaving_warning() or "", choices)

    def lock(self) -> None:
        """Close whatever the PIN has opened."""
        unlocked = [number for number, page in enumerate(self.pages) if page.for_staff]
        if unlocked:
            work = (page.unsaved() for page in self.pages)
            self.unsaved = next(filter(None, work), self.unsaved)
            self.close(len(self.pages) - unlocked[0])

    def restart_page(self) -> None:
        """Drop the timers and work under way, and let the top page begin afresh."""
        self._stop_timers()
        log.debug("Page %s", type(self.page).__name__)
        # Staff pages are in English, and one may just have opened or closed.
        with speaking(self.language):
            self.page.shown()

    def ask(self, title: str, text: str, choices: Sequence[Target]) -> None:
        self.open(Dialog(title, text, choices, self.close))

    def tell(self, title: str, text: str) -> None:
        self.ask(title, text, [Target("ok", say("session.ok"), tone="go")])

    def act(self, action: Action) -> None:
        """Do something that may change what is on screen."""
        self.acts += 1
        within, self._acting = self._acting, True
        try:
            with speaking(self.language):
                try:
                    action()
                except KioskError as error:
                    self.tell(say("session.failed"), str(error))
        except Exception as error:
            self.host.fault(error)
        else:
            # One that is part of another leaves the drawing to that.
            self._acting = within
            if not within:
                self.host.changed()
        finally:
            self._acting = within

    def after(self, seconds: float, action: Action) -> None:
        """Act later, unless another page has come on top by then."""

        def ring() -> None:
            self._timers.discard(timer)
            self.act(action)

        timer = self.clock.later(seconds, ring)
        self._timers.add(timer)

    def in_background(
        self,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Work off the event loop. The outcome is dropped if another page has come on top."""
        showing = self.showing

        def finish(result: Callable[[], T]) -> None:
            try:
                outcome = result()
            except KioskError as error:
                if failed is None:
                    raise
                failed(str(error))
            else:
                done(outcome)

        def arrive(result: Callable[[], T]) -> None:
            if showing == self.showing:
                self.act(partial(finish, result))
            else:
                self.act(partial(_drop, result))

        self.clock.elsewhere(work, arrive, in_order=False)

    def _take_off(self, count: int) -> None:
        for _ in range(min(count, len(self.pages) - 1)):
            self.pages.pop().left()

    def _stop_timers(self) -> None:
        self.showing += 1
        while self._timers:
            self._timers.pop().cancel()


def _drop(result: Callable[[], object]) -> None:
    """Nobody is there to hear a refusal, but a fault is still a fault."""
    with suppress(KioskError):
        result()
