"""Chromium, for those who listen, use a screen reader, or need it larger or lower."""

import re

import pytest

from kiosk.language.choice import languages
from tests.speech.engine import needs_espeak
from tools.look import AUDIT

A_LOUDSPEAKER = "navigator.mediaDevices.enumerateDevices = async () => [{ kind: 'audiooutput' }];"
VOICES = """
window.uttered = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => [
  { name: "cloud", lang: "en-GB", localService: false }, { name: "own", lang: "es-MX", localService: true },
];
speechSynthesis.speak = (each) => uttered.push([each.voice.name, each.text]);
"""
STOPS = """
window.stops = 0;
const stop = AudioBufferSourceNode.prototype.stop;
AudioBufferSourceNode.prototype.stop = function () { stops++; stop.call(this) };
"""


def with_script(child, script):
    child.page.add_init_script(script)
    child.page.reload()
    child.until(lambda: child.node("speaker").count())
    return child


@needs_espeak
def test_the_server_speaks_and_a_tap_stops_it(serve, tablet):
    served = serve()
    child = tablet(served.address)
    child.until(lambda: child.text("invitation"))
    with_script(child, A_LOUDSPEAKER + VOICES + STOPS)
    child.page.touchscreen.tap(*child.middle("speaker"))
    child.until(
        lambda: child.page.locator("mark").all_text_contents() == ["Tap a picture to begin"]
    )
    assert ["spoken", child.sent[-1][1], True] in child.sent
    child.until(lambda: child.page.get_attribute("body", "data-speaking") == "server")
    before = child.page.evaluate("stops")
    child.choose("explore")
    child.expect("title", "Explore")
    assert child.page.evaluate("stops") > before and not child.page.locator("mark").count()
    assert child.page.evaluate("uttered") == [] == child.errors

    child.choose("home")
    if len(languages()) > 2:
        child.choose("language")
    child.choose("language/es")
    child.until(lambda: child.page.get_attribute("html", "lang") == "es")
    child.choose("speaker")
    child.until(lambda: child.page.evaluate("uttered") == [["own", "Animal Kiosk"]])
    assert all(served.address.removeprefix("http") in each for each in child.requests)


@pytest.mark.parametrize("game", ["Wildlife Rescue", "Zoo Builder"])
def test_a_game_is_played_through_the_accessibility_tree(serve, tablet, game):
    child = tablet(serve().address, reduced_motion="reduce")
    page, heard, names = child.page, set(), set()
    tree = child.context.new_cdp_session(page)

    def focused():
        """The name of the button with the focus, which is never lost."""
        nodes = tree.send("Accessibility.getFullAXTree")["nodes"]
        buttons = [each for each in nodes if each.get("role", {}).get("value") == "button"]
        names.update(each["name"]["value"] for each in buttons)
        assert all(re.search(r"[^\W\d]{2}", each["name"]["value"]) for each in buttons)
        has = [b for b in buttons if any(p["name"] == "focused" for p in b["properties"])]
        return has[0]["name"]["value"]

    page.get_by_role("button", name=game).dispatch_event("click")
    page.get_by_role("button", name="Quick game").dispatch_event("click")
    child.until(lambda: child.text("prompt"))
    while focused() and not child.node("results").count():
        heard.add(page.locator("[aria-live]").text_content())
        before = page.locator("main").inner_html()
        page.evaluate("() => document.activeElement.click()")
        child.until(lambda before=before: page.locator("main").inner_html() != before)
    assert any("Robot" in each for each in heard) and len(heard) > 8
    assert any(re.fullmatch(r"(You are Otter|Otter \(you\)), score \d+", each) for each in names), (
        names
    )
    piece = (
        r"Die \d: \w+.*"
        if game == "Wildlife Rescue"
        else r"Build (above|below|to the \w+ of) \w+.*"
    )
    assert any(re.fullmatch(piece, each) for each in names), names


def test_larger_text_contrast_and_the_browsers_own_wishes(serve, tablet):
    address = serve().address
    child = tablet(address, (1366, 768))
    size = "() => parseFloat(getComputedStyle(document.documentElement).fontSize)"
    child.choose("comfort")
    usual = child.page.evaluate(size)
    child.choose("larger", "contrast", "still", "ok", "rescue", "quick", "roll")
    child.until(lambda: child.text("again"))
    assert child.page.evaluate(size) >= 1.3 * usual
    assert child.page.get_attribute("html", "data-theme") == "high-contrast"
    assert child.page.evaluate("() => document.getAnimations().length") == 0
    assert [each for each in child.page.evaluate(AUDIT) if "no picture" not in each] == []
    other = tablet(address, contrast="more")
    other.until(lambda: other.page.get_attribute("html", "data-theme") == "high-contrast")


def test_one_tap_brings_a_tall_kiosks_controls_down(serve, tablet):
    child = tablet(serve("--unattended").address, (1080, 1920))
    tops = "targets => targets.map((each) => each.getBoundingClientRect().top)"
    child.until(lambda: child.text("lower"))
    assert child.middle("lower")[1] > 1750
    child.page.touchscreen.tap(*child.middle("lower"))
    child.until(lambda: child.page.get_attribute("html", "data-low") == "true")
    child.choose("explore")
    child.expect("title", "Explore")
    assert min(child.page.locator(".target").evaluate_all(tops)) > 1920 * 0.45
    assert [each for each in child.page.evaluate(AUDIT) if "no picture" not in each] == []


@pytest.mark.parametrize("low", [False, True])
def test_larger_text_is_larger_and_fits_a_tall_kiosk(serve, tablet, low):
    child = tablet(serve().address, (1080, 1920))
    size = "() => parseFloat(getComputedStyle(document.documentElement).fontSize)"
    child.choose(*["lower"] * low, "comfort")
    child.until(lambda: child.text("larger"))
    usual = child.page.evaluate(size)
    child.choose("larger")
    child.until(lambda: child.page.get_attribute("html", "data-larger") == "true")
    assert child.page.evaluate(size) == pytest.approx(1.3 * usual, abs=0.1)
    child.choose("ok", "explore")
    child.expect("title", "Explore")
    assert child.page.evaluate(size) > usual
    assert [each for each in child.page.evaluate(AUDIT) if "no picture" not in each] == []
    assert child.node("listing").evaluate("list => list.scrollHeight - list.clientHeight") <= 1
