"""What a host holds: frames come out of it, and taps and keys go in."""

from collections.abc import Iterable
from functools import partial

from kiosk.language.choice import speaking
from kiosk.messages import say
from kiosk.text import printable
from screens.scene.nodes import Action, Frame, Node, Target, targets
from screens.scene.shape import Shape
from screens.session.comfort import Device
from screens.session.fittings import LOWER, SPEAKER, with_lowering, with_speaker
from screens.session.guard import KeyGuard, Point, TapGuard
from screens.session.narrator import Narrator
from screens.session.session import Session

_CHOOSING = ("enter", "space")


class Glass:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._taps, self._keys = TapGuard(session.clock), KeyGuard(session.clock)
        self._narrator = Narrator(session)
        self._frame: Frame | None = None
        self._targets: dict[str, Target] = {}
        self._number = self._first_of_page = 0
        self._drawn_at = -1
        self._repeating = ("", "")
        """The key and the target, while a page button is being held."""

    def draw(self, shape: Shape | None = None) -> Frame:
        """The frame as things stand. Input is judged against the last one drawn."""
        session, last = self.session, self._frame
        session.shape = shape or session.shape
        beneath, settings, comfort = session.beneath, session.station.settings, session.comfort
        with speaking(session.language):
            scene, dialog = self._scenes()
        self._targets = targets(dialog or scene)
        self._number, self._drawn_at = self._number + 1, session.acts
        if last is None or last.showing != session.showing:
            self._first_of_page = self._number
        focused = self._focused()
        self._frame = Frame(
            beneath.title, scene, dialog, focused.id if focused else "", session.shape,
            session.theme, settings.motion and not comfort.still, session.language,
            len(session.pages), session.showing, hash(beneath) % 2**31, self._number,
            settings.colour, self._narrator.saying(), comfort.larger,
            comfort.low and session.device.tall, bool(session.in_class),
        )  # fmt: skip
        return self._frame

    def _scenes(self) -> tuple[Node, Node | None]:
        """The page, and any dialog over it."""
        session, narrator = self.session, self._narrator
        page, scene = session.page, session.beneath.draw()
        front = narrator.follow(page.draw() if page.overlays else scene)
        if session.can_speak and not page.silent:
            front = with_speaker(front, narrator.is_reading, narrator.switch, page.overlays)
            if page.overlays:
                scene = with_speaker(scene, False, narrator.switch, in_dialog=False)
        scene, dialog = (scene, front) if page.overlays else (front, None)
        if session.device.tall:
            scene = with_lowering(scene, session.comfort.low, self._lower)
        return scene, dialog

    def _lower(self) -> None:
        self.session.comfort.low = not self.session.comfort.low
        if self.session.page.silent:
            self.session.page.back()

    def spoken(self, number: int, heard: bool) -> None:
        """That sentence has ended, or could not be played. It is no touch."""
        self.session.act(partial(self._narrator.spoken, number, heard))

    def show_on(self, device: Device) -> None:
        """From the next frame."""
        self.session.device = device

    def offer(self, own: Iterable[Target]) -> None:
        """A host's own targets, guarded like the page's, until the next frame. One may replace a page's."""
        self._targets.update({each.id: each for each in own})

    def tap(self, id: str | None, number: int | None = None, at: Point | None = None) -> None:
        """On a target or on nothing, in the frame with that number."""
        session = self.session
        session.touched()
        self._keys.forget()
        self._catch_up()
        target, showing = self._targets.get(id or ""), session.showing
        gone = (id and not target) or (number is not None and number < self._first_of_page)
        if gone or self._taps.is_echo(target, at, showing):
            return
        offered = [each.id for each in self._targets.values() if each.action]
        if id != SPEAKER:
            self._narrator.touched(bool(target and target.action))
        if target and session.page.taps_move_focus and id not in (SPEAKER, LOWER):
            session.page.focus = target.id
        session.act(partial(self._use, target) if target else session.page.tapped_nothing)
        self._taps.tapped(id or "", at, showing, offered)

    def press(self, key: str, character: str | None = None, held: bool | None = None) -> None:
        """`held` is None where the host cannot tell. Keys that move the focus are the host's."""
        self.session.touched()
        self._catch_up()
        target = self._target_for(key)
        if target and target.repeats and self._repeating == (key, target.id):
            self._press(key, character)
        elif not self._keys.watches(key) or held is False:
            if not (held and key in (*_CHOOSING, "escape")):
                self._keys.forget()
                self._press(key, character)
        elif held:
            self._keys.acted(key)
        else:
            self._keys.again(partial(self._press, key, character))

    def write(self, id: str, text: str) -> None:
        """A field's whole text, as a browser has it after typing or a paste."""
        self.session.touched()
        self._catch_up()
        field = self._targets.get(id)
        if field and field.write:
            self.session.act(partial(field.write, printable(text[: field.most])))

    def paste(self, text: str) -> None:
        """Onto the end of the page's field, if it has one, or onto the PIN pad."""
        self._catch_up()
        if field := next((each for each in self._targets.values() if each.write), None):
            self.write(field.id, field.value + text.strip())
        elif text.strip().isdecimal():
            self.session.touched()
            self.session.act(partial(self._type, text.strip()))

    def _type(self, digits: str) -> None:
        page = self.session.page
        for digit in digits:
            if page is self.session.page:
                page.typed(digit, digit)

    def look_at(self, id: str) -> None:
        """Move the focus."""
        self.session.touched()
        self._keys.forget()
        if self.session.page.silent:
            self.session.act(self.session.page.slid)
        elif id in self._targets:
            self.session.act(partial(setattr, self.session.page, "focus", id))

    def slide(self, key: str = "") -> None:
        """A finger or a wheel has moved. With `pageup` or `pagedown`, it turns the page."""
        self.session.touched()
        self._catch_up()
        target = self._target_for(key) if key else None
        turn = target.action if target and not target.disabled else None
        self.session.act(turn or self.session.page.slid)

    def back(self) -> None:
        self.press("escape", held=False)

    def _catch_up(self) -> None:
        """Input may come before the host has drawn what the last input did."""
        try:
            if self._drawn_at != self.session.acts:
                self.draw()
        except Exception as error:
            self._targets = {}
            self.session.host.fault(error)

    def _press(self, key: str, character: str | None) -> None:
        self._catch_up()
        if not ((target := self._target_for(key)) and target.id == SPEAKER):
            self._narrator.touched(bool(target and target.action))
        self.session.act(partial(self._dispatch, key, character))

    def _dispatch(self, key: str, character: str | None) -> None:
        session, page = self.session, self.session.page
        showing, self._repeating = session.showing, ("", "")
        if page.typed(key, character) or self._typed_in_field(key, character):
            if session.showing == showing:
                return
        elif key == "escape":
            page.back()
        elif target := self._target_for(key):
            if key in _CHOOSING and page.taps_move_focus:
                page.focus = target.id
            self._use(target)
            if target.repeats and session.showing == showing:
                self._repeating = (key, target.id)
        self._keys.acted(key)

    def _typed_in_field(self, key: str, character: str | None) -> bool:
        """Letters go to the page's field wherever the focus is."""
        field = next((each for each in self._targets.values() if each.write), None)
        if not (field and field.write) or (key == "space" and not field.value):
            return False
        if key == "backspace":
            field.write(field.value[:-1])
        elif character:
            field.write((field.value + character)[: field.most])
        return key == "backspace" or bool(character)

    def _target_for(self, key: str) -> Target | None:
        if key in _CHOOSING:
            return self._focused()
        return next((each for each in self._targets.values() if each.key == key.lower()), None)

    def _focused(self) -> Target | None:
        """The page's choice; or else the default one; or else the first."""
        everything = self._targets.values()
        default = next((each for each in everything if each.default), None)
        chosen = self._targets.get(self.session.page.focus or "")
        return chosen or default or next(iter(everything), None)

    def _use(self, target: Target) -> None:
        action: Action | None = target.action
        if target.disabled:
            self.session.tell(say("session.not-now"), target.disabled)
        elif action:
            action()
