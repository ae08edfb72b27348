"""Running the app as the whole of a process: its terminal driver, its signals and its end."""

import asyncio
import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

from kiosk.upkeep.pulse import BEAT_SECONDS, beat
from screens.pages.start import LIKELY_NEXT
from screens.terminal.app import KioskApp
from screens.terminal.window import Window

_FIRST_FRAME_SECONDS, _OBJECTS_BETWEEN_COLLECTIONS = 0.15, 20_000
_TIDY_SECONDS, _OBJECTS_WORTH_TIDYING, _TIDYINGS_TO_A_FULL_ONE = 1, 2000, 10
_THREADS_TURN_SECONDS = 0.001
"""A frame is sent by a thread, which must not wait long behind one that draws pictures."""
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def use_steady_driver(app: Window) -> None:
    if os.name == "posix":
        from screens.terminal.driver import SteadyDriver

        app.driver_class = SteadyDriver


def exit_on_sigterm(app: Window) -> None:
    """Left to itself, SIGTERM would leave the terminal unrestored."""
    if os.name == "posix":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, app.exit)


def _keep_memory_small() -> None:
    """Left to itself glibc keeps a heap for each thread, and what the largest picture took."""
    import ctypes

    with suppress(OSError, AttributeError, TypeError):
        for setting, value in ((_M_MMAP_THRESHOLD, 128 * 1024), (_M_ARENA_MAX, 1)):
            ctypes.CDLL(None).mallopt(setting, value)


def _collect_garbage() -> None:
    """Between frames. Left to itself, Python does it in the middle of the busiest ones."""
    new_objects, _, tidyings = gc.get_count()
    if new_objects > _OBJECTS_WORTH_TIDYING:
        gc.collect(2 if tidyings >= _TIDYINGS_TO_A_FULL_ONE else 1)


def run(app: KioskApp) -> int:
    """Returns the exit code."""
    use_steady_driver(app)

    def started() -> None:
        app.set_timer(_FIRST_FRAME_SECONDS, shown)
        exit_on_sigterm(app)
        if app.session.unattended:
            beat()
            # Timers go through the app's own queue, so the beat stops if that is stuck.
            app.set_interval(BEAT_SECONDS, beat)

    def shown() -> None:
        gc.freeze()
        gc.enable()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        app.set_interval(_TIDY_SECONDS, _collect_garbage)
        sys.setswitchinterval(_THREADS_TURN_SECONDS)
        _keep_memory_small()
        app.clock.elsewhere(warm_up, opened, in_order=False)

    def warm_up() -> None:
        """While the visitor looks at Home, so that the first tap is as quick as the rest."""
        for module in LIKELY_NEXT:
            import_module(module)
        import_module("kiosk.learning.glossary").hard_words("")
        app.station.refresh()

    def opened(_: object) -> None:
        # Or each full collection would pause a frame to look through all that was imported.
        gc.freeze()

    app.when_mounted = started
    app.run()
    app.clock.finish()
    return app.return_code or 0
