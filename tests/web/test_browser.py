"""The real page in Chromium, against a real `kiosk serve`."""

from math import ceil
from pathlib import Path

import pytest

from kiosk.animals.filter import Filter

INVITATION = "Tap a picture to begin"
TWO_TAPS = """([x, y]) => {
  for (const offset of [0, 20]) for (const name of ["pointerdown", "pointerup"]) {
    const how = {bubbles: true, clientX: x + offset, clientY: y, pointerType: "mouse"};
    document.elementFromPoint(x, y).dispatchEvent(new PointerEvent(name, how));
  }
}"""
HOLD_FRAMES = """window.WebSocket = class extends WebSocket {
  set onmessage(hear) {
    super.onmessage = (event) => (window.held ? held.push(() => hear(event)) : hear(event));
  }
}"""
MOST_LINES_OF_A_WORD = r"""names => names.map((name) => {
  const text = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode();
  return Math.max(...[...text.data.matchAll(/\S+/g)].map((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length;
  }));
})"""


@pytest.fixture
def total(catalogue):
    return len(catalogue.find(Filter()))


def focus(pupil):
    return pupil.page.evaluate("() => document.activeElement.dataset.target")


def at_a_table(pupil):
    """A game between two people, so that nothing moves by itself. Two dice are kept."""
    pupil.choose("rescue", "full", "kind/1")
    pupil.expect("kind/1", "To robot")
    pupil.choose("start", "roll")
    pupil.until(lambda: pupil.text("again"))
    pupil.choose("die/1", "die/2")
    pupil.expect("again", "Roll 4 dice again")
    return pupil.text("dice")


def test_it_is_a_real_page_and_nothing_leaves_the_machine(serve, tablet, total):
    served = serve()
    pupil = tablet(f"http://zoo.school.test:{served.port}/")
    page = pupil.page
    assert page.get_by_role("heading", level=1).inner_text() == "Animal Kiosk"
    page.get_by_role("button", name="Explore").tap()
    pupil.expect("found", f"All {total} animals")
    assert page.title() == "Explore"
    assert page.get_by_role("listitem").get_by_role("button").count() == 12
    assert page.locator("[aria-live]").text_content() == f"All {total} animals"
    pupil.until(lambda: page.evaluate("() => [...document.images].every((i) => i.naturalWidth)"))
    assert page.evaluate("() => document.fonts.check('bold 16px \"Atkinson Hyperlegible\"')")
    assert {url.split("/")[2] for url in pupil.requests} == {f"zoo.school.test:{served.port}"}
    assert not pupil.errors
    # The policy refuses even this same server under another name.
    page.evaluate(f"() => fetch('{served.address}', {{mode: 'no-cors'}}).catch(() => 0)")
    pupil.until(lambda: "Content Security Policy" in "".join(pupil.errors))


def test_typing_and_pasting_search_and_are_only_ever_text(serve, tablet, total):
    pupil = tablet(serve().address)
    page = pupil.page
    pupil.choose("explore")
    pupil.expect("found", f"All {total} animals")
    page.keyboard.type("koal")
    pupil.expect("found", "“koal”: 1 animal")
    page.get_by_role("textbox", name="Search").tap()
    page.keyboard.press("End")
    page.keyboard.type("a bear and more")
    pupil.expect("found", "We have no “koala bear and more” yet. How about these?")
    assert pupil.node("search").input_value() == "koala bear and more"
    # As a tablet's own keyboard or a paste does it: with no key pressed.
    pupil.node("search").select_text()
    page.keyboard.insert_text("<img src=x> owl")
    pupil.expect("found", "We have no “<img src=x> owl” yet. How about these?")
    pupil.node("search").fill("owl")
    page.keyboard.press("Enter")
    pupil.expect("title", "Snowy Owl")
    assert not pupil.errors


def test_a_finger_that_slides_taps_and_a_swipe_turns_the_page(serve, tablet, total):
    pupil = tablet(serve().address)
    pupil.expect("invitation", INVITATION)
    x, y = pupil.middle("topics")
    pupil.slide((x, y), down=-45)
    pupil.expect("title", "Saving animals")
    pupil.choose("home", "explore")
    pages = ceil(total / 12)
    pupil.expect("pager/where", f"1 of {pages}")
    for where, swipe in ((2, {"across": -200}), (1, {"down": 150})):
        pupil.slide((500, 300), **swipe)
        pupil.expect("pager/where", f"{where} of {pages}")
    taps = [message[1] for message in pupil.sent if message[0] == "tap"]
    assert taps == ["topics", "home", "explore"]


def test_a_slide_wakes_an_idle_kiosk_and_the_ways_out_are_blocked(serve, tablet):
    visitor = tablet(serve("--unattended").address)
    visitor.expect("wake", "Touch to play!")
    visitor.slide((300, 300), across=250)
    visitor.expect("invitation", INVITATION)
    for _ in range(2):
        visitor.until(lambda: visitor.page.evaluate("() => history.state?.depth") == 2)
        visitor.page.go_back()
    visitor.expect("invitation", INVITATION)
    allowed = visitor.page.evaluate(
        """() => { const how = {bubbles: true, cancelable: true}; return [
          ...["contextmenu", "selectstart", "dragstart", "drop", "gesturestart"]
            .map(name => new Event(name, how)),
          new WheelEvent("wheel", {...how, ctrlKey: true}),
          ...["F5", "F11", "F12"].map(key => new KeyboardEvent("keydown", {...how, key})),
          ...[..."psq+"].map(key => new KeyboardEvent("keydown", {...how, key, ctrlKey: true})),
          new KeyboardEvent("keydown", {...how, key: "ArrowLeft", altKey: true}),
        ].filter(event => document.body.dispatchEvent(event)).map(e => e.key || e.type) }"""
    )
    assert allowed == []
    assert (
        visitor.page.evaluate("() => getComputedStyle(document.documentElement).touchAction")
        == "pan-y"
    )


def test_a_double_tap_and_a_held_enter_each_act_once(serve, tablet):
    pupil = tablet(serve("--lesson", "ocean").address)
    pupil.expect("title", "Ocean")
    x, y = pupil.middle("quiz")
    pupil.page.evaluate(TWO_TAPS, [x, y])
    pupil.until(lambda: focus(pupil) == "ready")
    first, second = (message for message in pupil.sent if message[0] == "tap")
    assert second[3] - first[3] == pytest.approx(20)
    assert pupil.text("clue")
    pupil.choose("ready")
    pupil.until(lambda: focus(pupil) == "see-clue")
    pupil.page.keyboard.press("ArrowUp")
    assert focus(pupil).startswith("choice/1/") and pupil.text("go-on") is None
    for _ in range(12):
        pupil.page.keyboard.down("Enter")
    pupil.page.keyboard.up("Enter")
    pupil.page.keyboard.press("Shift+Tab")
    pupil.until(lambda: pupil.text("go-on"))
    pupil.page.reload()
    pupil.expect("title", "Question 1 of 5")
    assert pupil.text("go-on")


def test_keys_move_a_visible_focus(serve, tablet):
    pupil = tablet(serve().address)
    page = pupil.page
    page.add_init_script(HOLD_FRAMES)
    page.reload()
    pupil.until(lambda: focus(pupil) == "explore")
    page.evaluate("window.held = []")
    for key, id in (("ArrowRight", "rescue"), ("Tab", "builder"), ("ArrowLeft", "rescue")):
        answers = page.evaluate("held.length")
        page.keyboard.press(key)
        pupil.until(lambda answers=answers: page.evaluate("held.length") > answers)
        assert focus(pupil) == id
    # A slow network's answers to the earlier keys do not pull it back.
    while page.evaluate("() => { const late = held.shift(); late?.(); return !!late; }"):
        assert focus(pupil) == "rescue"
    page.evaluate("window.held = null")
    assert page.evaluate("() => getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.keyboard.press(" ")
    pupil.until(lambda: focus(pupil) == "quick")
    page.keyboard.press("Escape")
    pupil.until(lambda: focus(pupil) == "rescue")


def test_the_browsers_back_is_the_apps_back(serve, tablet):
    pupil = tablet(serve().address)
    page, depth = pupil.page, lambda: pupil.page.evaluate("() => history.state?.depth ?? 1")
    pupil.choose("explore", "animal/koala")
    pupil.expect("title", "Koala")
    for title in ("Explore", "Animal Kiosk"):
        page.go_back()
        pupil.expect("title", title)
    pupil.choose("topics", "topic/red-list")
    pupil.until(lambda: depth() == 3)
    pupil.choose("home")
    pupil.until(lambda: depth() == 1)
    at_a_table(pupil)
    page.go_back()
    page.get_by_role("dialog", name="Leave this game?").wait_for()


def test_a_reload_a_turned_tablet_and_a_restart_all_come_back_to_the_game(serve, tablet, home):
    served = serve()
    pupil, other = tablet(served.address), tablet(served.address)
    dice = at_a_table(pupil)
    pupil.page.reload()
    pupil.expect("dice", dice)
    pupil.page.set_viewport_size({"width": 390, "height": 844})
    pupil.until(lambda: pupil.page.get_attribute("html", "data-shape") == "upright")
    assert (pupil.text("dice"), other.text("invitation")) == (dice, INVITATION)

    pictures = "images => images.map((image) => image.getAttribute('src'))"
    faces = pupil.node("dice").locator("img").evaluate_all(pictures)
    served.stop()
    pupil.page.get_by_text("Cannot reach the kiosk").wait_for()
    serve("--port", str(served.port))
    pupil.expect("again", "Roll 6 dice again")
    assert pupil.node("dice").locator("img").evaluate_all(pictures) == faces


def test_a_copied_tab_leaves_the_original_its_game(serve, tablet):
    pupil = tablet(serve().address)
    dice = at_a_table(pupil)
    with pupil.context.expect_page() as opened:
        pupil.page.evaluate("() => void open(location.href)")
    opened.value.get_by_text(INVITATION).wait_for()
    assert pupil.text("dice") == dice


def test_larger_type_breaks_no_word(serve, tablet, total):
    pupil = tablet(serve().address, (390, 664))
    pupil.page.evaluate("() => { document.documentElement.style.fontSize = '24px' }")
    pupil.choose("explore")
    pupil.expect("found", f"All {total} animals")
    assert pupil.node("animals").locator(".text").evaluate_all(MOST_LINES_OF_A_WORD) == [1] * 9


def test_only_the_dice_that_are_thrown_tumble(serve, tablet):
    pupil = tablet(serve().address)
    at_a_table(pupil)
    pupil.page.evaluate(
        """() => { const animate = Element.prototype.animate; window.moved = [];
        Element.prototype.animate = function (...how) {
          moved.push(this.dataset.id); return animate.apply(this, how) } }"""
    )
    pupil.choose("again")
    # A lucky first roll is asked about before it is broken up.
    pupil.until(lambda: pupil.text("anyway") or pupil.text("rolls-left") == "1 roll left")
    if pupil.text("anyway"):
        pupil.choose("anyway")
    pupil.expect("rolls-left", "1 roll left")
    assert pupil.page.evaluate("() => moved") == ["die/3", "die/4", "die/5", "die/6"]


def test_a_pupil_waits_for_a_seat(serve, tablet):
    served = serve("--sessions", "1")
    tablet(served.address).expect("invitation", INVITATION)
    tablet(served.address).page.get_by_text("The zoo is full just now").wait_for()


def test_a_printout_reaches_only_the_teacher_whom_a_reload_locks_out(serve, tablet, station):
    station.pin.set("2468")
    served = serve("--lesson", "ocean")
    teacher, pupil = tablet(served.address), tablet(served.address)
    teacher.choose("teachers")
    teacher.until(lambda: teacher.text("you") is None)
    teacher.page.keyboard.type("2468\n")
    teacher.choose("desk", "print/cards")
    teacher.until(lambda: teacher.downloads)
    [download] = teacher.downloads
    assert download.suggested_filename.endswith("-cards.pdf")
    data = Path(download.path()).read_bytes()
    assert data.startswith(b"%PDF") and data.rstrip().endswith(b"%%EOF")
    assert not pupil.downloads and len(teacher.context.pages) == 1 and not teacher.errors
    teacher.page.reload()
    teacher.until(lambda: teacher.text("address"))
    assert not teacher.node("desk").count()
