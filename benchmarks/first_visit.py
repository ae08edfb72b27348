"""A browser's first visit, on a slow network and a slow processor.

uv run python -m benchmarks.first_visit
"""

import os
import tempfile
from statistics import median
from typing import Any

from tools.browser import Served, chromium

VISITS, BITS_A_SECOND, ROUND_TRIP_MS, SLOWER = 7, 10_000_000, 20, 4
SETTLING_MS = 2000
_WATCH = """
window.usable = new Promise((resolve) => {
  const look = () => {
    const door = document.querySelector('[data-target="explore"], :root:not(html)');
    const drawn = door && [...document.images].every((image) => image.complete);
    requestAnimationFrame(drawn ? () => resolve(performance.now()) : look);
  };
  look();
});
"""


def visit(browser: Any, address: str) -> tuple[float, float]:
    """Milliseconds until Home has its doors and every picture, and the kilobytes in all."""
    context, sizes = browser.new_context(viewport={"width": 1366, "height": 768}), []
    page = context.new_page()
    # A new window loads hundreds of Chromium's own files, which a browser that is open has done.
    page.wait_for_timeout(SETTLING_MS)
    tools = context.new_cdp_session(page)
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tools.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"])),
    )
    tools.send("Network.enable")
    speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BITS_A_SECOND / 8)
    tools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": ROUND_TRIP_MS, **speeds}
    )
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    page.add_init_script(_WATCH)
    page.goto(address, wait_until="commit")
    took = page.evaluate("() => usable")
    page.wait_for_load_state("networkidle")
    context.close()
    return took, sum(sizes) / 1000


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as os.environ["KIOSK_HOME"],
        Served() as served,
        chromium() as browser,
    ):
        one_picture = served.address + "pictures/portraits/lion"
        turns = [
            (*visit(browser, served.address), visit(browser, one_picture)[0]) for _ in range(VISITS)
        ]
    times, sizes, baselines = zip(*turns, strict=True)
    print(f"One picture by itself: median {median(baselines):.0f} ms")
    print(
        f"To a usable Home: median {median(times):.0f} ms, most {max(times):.0f} ms; {median(sizes):.0f} KB"
    )


if __name__ == "__main__":
    main()
