"""10,000 visits to one unattended app, each ended by the idle reset, and its resident memory.

uv run python -m benchmarks.soak [VISITS]
"""

import asyncio
import os
import sys
import tempfile
from random import Random

from kiosk.station.station import Station
from kiosk.station.usage import daily_counts
from screens.pages.play.results import Results
from screens.pages.unattended.attract import Attract
from screens.session.guard import FIRST_REPEAT_SECONDS
from tests.terminal.console import Console, console
from tools.terminal import megabytes

WARM_UP, MOST_GROWTH = 100, 0.1


async def press(kiosk: Console, *keys: str) -> None:
    """Only the last is painted, or ten thousand visits would take hours."""
    for key in keys[:-1]:
        kiosk.clock.wait(FIRST_REPEAT_SECONDS + 0.01)
        await kiosk.key(key)
    await kiosk.press(keys[-1])


async def browse(kiosk: Console, rng: Random) -> None:
    session = kiosk.app.session
    id = rng.choice(session.station.catalogue.find(session.visit.wanted))
    await press(kiosk, "1", *id[:4].strip("-"), "enter", "pagedown")


async def learn(kiosk: Console, rng: Random) -> None:
    await press(kiosk, rng.choice("456"), *["enter", rng.choice("123"), "enter"] * 5)


async def walk_away_from_a_game(kiosk: Console, rng: Random) -> None:
    await press(kiosk, rng.choice("23"), *["enter"] * 4)


async def finish_a_game(kiosk: Console, rng: Random) -> None:
    await press(kiosk, rng.choice("23"), "enter")
    while not isinstance(kiosk.page, Results):
        kiosk.clock.wait(FIRST_REPEAT_SECONDS + 0.01)
        await kiosk.key("enter")
    await kiosk.painted()


async def soak(station: Station, visits: int) -> float:
    rng, sizes = Random(2026), {}
    pastimes = [*[browse] * 5, learn, *[walk_away_from_a_game] * 3, finish_a_game]
    # A short countdown, since each second of it is a frame to draw.
    station.settings_path.write_text(
        "ask_after_seconds = 5\nreset_after_seconds = 6\nreading_extra_seconds = 0\nmotion = false\n"
    )
    async with console(station, unattended=True) as kiosk:
        for number in range(1, visits + 1):
            await kiosk.key("x")
            await pastimes[number % len(pastimes)](kiosk, rng)
            while not isinstance(kiosk.page, Attract):
                kiosk.clock.wait(1)
            if number == WARM_UP or number % (visits // 10) == 0:
                sizes[number] = megabytes(os.getpid())
                print(
                    f"After visit {number}: {sizes[number]:.1f} MB", file=sys.__stdout__, flush=True
                )
    print(*daily_counts(station.store), sep="\n")
    return sizes[max(sizes)] / sizes[WARM_UP] - 1


def main(visits: int = 10_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KIOSK_HOME"] = folder
        growth = asyncio.run(soak(Station(), visits))
    print(f"Growth after visit {WARM_UP}: {growth:.1%}")
    sys.exit(growth >= MOST_GROWTH)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
