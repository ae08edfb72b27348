"""Time and memory at the usual size and at ten times that. It takes about three minutes.

uv run python -m benchmarks.scale
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PIL import Image

from benchmarks.classroom import processor_seconds
from kiosk.station.station import Station
from tests.live.room import store_answers
from tools.browser import Served
from tools.pupil import School
from tools.terminal import KIOSK, megabytes

TURNS = 3
Cost = tuple[float, float]
"""Processor seconds, and megabytes at most."""
# From a small process, since a child's peak is never less than its parent's size.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1000)
"""


def command(*arguments: str | Path) -> Cost:
    said = subprocess.check_output([sys.executable, "-c", _MEASURE, KIOSK, *arguments])
    seconds, most = map(float, said.split())
    return seconds, most


def table(folder: Path, count: int) -> Path:
    rows = (f"Beast {number},Forest,Bird,It sings song {number}." for number in range(count))
    (path := folder / "zoo.csv").write_text("\n".join(("Name,Habitat,Type,Facts", *rows)))
    return path


def animals(folder: Path, count: int) -> Cost:
    return command("import", table(folder, count))


def photographs(folder: Path, count: int) -> Cost:
    (album := folder / "album").mkdir()
    picture = Image.effect_mandelbrot((2000, 1500), (-2, -1, 1, 1), 40).convert("RGB")
    for number in range(count):
        picture.putpixel((number, 0), (255, 0, 0))
        picture.save(album / f"Beast {number}.jpg")
    return command("import", table(folder, count), "--photos", album)


def answers(_: Path, count: int) -> Cost:
    station = Station()
    for _run in range(count // 150):
        store_answers(station, station.lessons.get("ocean"), [[True, False] * 3] * 30)
    return command("lesson", "runs", "ocean")


def pupils(_: Path, count: int) -> Cost:
    async def lesson(address: str) -> None:
        async with School(address) as school:
            for pupil in [await school.pupil().join() for _ in range(count)]:
                await pupil.tap("explore", "animal/king-penguin", "next", "home", "quiz", "ready")

    with Served("--lesson", "ocean", "--sessions", "500") as served:
        before = processor_seconds(served.process.pid)
        asyncio.run(lesson(served.address))
        return processor_seconds(served.process.pid) - before, megabytes(served.process.pid)


def cost(job: Callable[[Path, int], Cost], count: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KIOSK_HOME"] = str(Path(folder, "home"))
        command("show", "koala")
        return job(Path(folder), count)


def main() -> None:
    for job, usual in ((animals, 500), (photographs, 30), (pupils, 30), (answers, 3000)):
        turns = [(*cost(job, usual), *cost(job, 10 * usual)) for _ in range(TURNS)]
        seconds, size, more_seconds, more_size = map(median, zip(*turns, strict=True))
        print(
            f"{job.__name__}, {usual} and {10 * usual}: {seconds:.2f} and {more_seconds:.2f} s, "
            f"{more_seconds / seconds:.1f}x; {size:.0f} and {more_size:.0f} MB, {more_size / size:.1f}x"
        )


if __name__ == "__main__":
    main()
