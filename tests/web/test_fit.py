"""Every page in Chromium: type and targets are large enough, nothing is cut off, and axe is content."""

from collections import defaultdict

import pytest
from axe_playwright_python.sync_playwright import Axe

from kiosk.station.station import Station
from screens.scene.nodes import walk
from tools import tour, tour_class, tour_games, tour_lessons, tour_matches, tour_staff
from tools.look import BROWSERS, Window, browser_shape

TOURS = (tour, tour_matches, tour_staff, tour_lessons, tour_games, tour_class)
_, LAPTOP, _, PHONE = BROWSERS
LOOKS = ("kind", "role", "tone", "surface", "meaning", "selected")
# Its usual rules, and the one that WCAG 2.2 adds.
AXE = """async () => {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await axe.run(options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""


@pytest.mark.parametrize(
    ("pages", "size", "language"),
    [
        *((each, LAPTOP, "en") for each in TOURS),
        *((each, PHONE, "es") for each in TOURS[:2]),
        *(pytest.param(each, PHONE, "es", marks=pytest.mark.thorough) for each in TOURS[2:]),
    ],
    ids=lambda each: getattr(each, "__name__", str(each)),
)
def test_every_page_fits_and_axe_finds_nothing_wrong(
    chromium, serve, seeded, speaker_button, pages, size, language
):
    window, faults = Window(chromium, serve().address, size), {}
    judged = defaultdict(set)
    window.page.evaluate(Axe().axe_script)
    for name, child in pages.tour(Station(language=language), browser_shape(size)):
        faults[name] = window.faults(child.frame)
        # The same kinds of node in the same colours would only be judged the same.
        parts = {
            (type(each), *(getattr(each, key, "") for key in LOOKS))
            for each in walk(child.frame.front)
        }
        if size == LAPTOP and not parts <= judged[type(child.page)]:
            judged[type(child.page)] |= parts
            faults[name] += window.page.evaluate(AXE)
    window.page.close()
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.thorough
def test_zoo_builder_fits_a_phone_on_its_side(chromium, serve, seeded, speaker_button):
    size = PHONE[::-1]
    players = "Otter,bot:easy,bot:medium,bot:easy"
    child = tour.played(Station(), browser_shape(size), "builder-4", 50, players)
    tour.play_on(child, 4)
    window = Window(chromium, serve().address, size)
    faults = window.faults(child.frame)
    window.page.close()
    assert child.ids("pan/") and faults == []
