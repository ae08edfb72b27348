"""One session in a grid of cells: what is drawn, and what each tap and key means."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Protocol

from textual.geometry import Size

from kiosk.language.choice import ENGLISH, languages, speaking
from kiosk.messages import say
from screens.scene.colours import SIXTEEN_COLOURS, theme_of
from screens.scene.nodes import Action, Frame, Panel, Target, Text, targets
from screens.scene.shape import Shape
from screens.session.comfort import Device
from screens.session.glass import Glass
from screens.session.guard import Point
from screens.session.layer import Layer
from screens.terminal.canvas import Canvas
from screens.terminal.drawing import EARLIER, MORE, Drawing, Leaves
from screens.terminal.focus import MOVING, moved
from screens.terminal.motion import Motions
from screens.terminal.recall import Recall
from screens.terminal.shapes import lowered, shape_of

_CELL_PIXELS = (9, 18)
_OWN_BUTTONS = {"pagedown": MORE, "pageup": EARLIER}


class StandIn(Protocol):
    """For the glass of a session that is somewhere else."""

    focus: str | None

    def draw(self, shape: Shape | None) -> Frame: ...

    def show_on(self, device: Device) -> None: ...

    def offer(self, own: Iterable[Target]) -> None: ...

    def tap(self, id: str | None, number: int, at: Point) -> None: ...

    def press(self, key: str, character: str | None) -> None: ...

    def look_at(self, id: str) -> None: ...

    def slide(self, key: str) -> None: ...


class View:
    def __init__(
        self, glass: Glass | StandIn, few_colours: bool = False, may_move: bool = True
    ) -> None:
        self.glass, self.motions = glass, Motions()
        self.drawing: Drawing | None = None
        """None while the window is too small, when nothing can be used."""
        self._few_colours, self._may_move = few_colours, may_move
        self.as_shown: Callable[[str], str] = str
        """A colour as this terminal will show it."""
        self._turned: dict[str, int] = {}
        """The leaf on show, by the id of the panel that does not fit."""
        self._place, self._low, self.has_sound = 0, False, False
        self._recall, self._recalled_for = Recall(), (Size(), 0, SIXTEEN_COLOURS)

    def draw(self, size: Size) -> Canvas:
        lower = lowered(size)
        self.glass.show_on(Device(sound=self.has_sound, tall=bool(lower)))
        frame = self.glass.draw(shape := shape_of(lower if lower and self._low else size))
        if frame.low != self._low:
            self._low = frame.low
            return self.draw(size)
        with speaking(frame.language if frame.language in languages() else ENGLISH):
            return self._drawn(
                frame, shape, size, size.height - lower.height if lower and frame.low else 0
            )

    def _drawn(self, frame: Frame, shape: Shape | None, size: Size, top: int) -> Canvas:
        theme = (
            SIXTEEN_COLOURS
            if self._few_colours
            else theme_of(frame.theme, frame.colour, self.as_shown)
        )
        if shape is None:
            notice = Panel((Text(say("terminal.bigger"), align="centre"),), align="centre")
            self.drawing = None
            return Drawing(Frame("", notice), size, theme).canvas
        if frame.place != self._place:
            self._place, self._turned = frame.place, {}
        elif frame.saying:
            # The leaf on show follows the voice.
            self._turned = {}
        self.motions.notice(frame._replace(motion=frame.motion and self._may_move))
        if self._recalled_for != (size, top, theme):
            self._recall, self._recalled_for = Recall(), (size, top, theme)
        lay_out = partial(
            Drawing,
            size=size,
            theme=theme,
            turned=self._turned,
            moving=self.motions.moving,
            top=top,
            recall=self._recall,
        )
        chosen = self._front.focus or ""
        drawing = lay_out(frame._replace(focus=chosen)) if chosen in (MORE, EARLIER) else None
        # In a larger window, there may no longer be any such button.
        if not (drawing and chosen in drawing.regions):
            drawing = lay_out(frame)
        self.drawing, leaves = drawing, drawing.leaves
        if not frame.dialog:
            self._turned = {leaves.id: leaves.number} if leaves else {}
        if leaves:
            self.glass.offer(self._page_buttons(drawing, leaves))
        return drawing.canvas

    def tap(self, x: int, y: int) -> None:
        if drawing := self.drawing:
            at = x * _CELL_PIXELS[0], y * _CELL_PIXELS[1]
            self.glass.tap(drawing.target_at(x, y), drawing.frame.number, at)

    def press(self, key: str, character: str | None) -> None:
        if drawing := self.drawing:
            if key in MOVING and len(drawing.regions) > 1:
                self.glass.look_at(moved(drawing.regions, drawing.frame.focus, key))
            else:
                self.glass.press(key, character)

    def wheel(self, key: str) -> None:
        if self.drawing:
            self.glass.slide(key)

    @property
    def _front(self) -> Layer | StandIn:
        """Whatever keeps the focus."""
        return self.glass.session.page if isinstance(self.glass, Glass) else self.glass

    def _page_buttons(self, drawing: Drawing, leaves: Leaves) -> Iterator[Target]:
        """A page's own buttons first show the rest of the panel. This host's go round it."""
        theirs = {each.key: each for each in targets(drawing.frame.front).values()}
        for key, step in (("pagedown", 1), ("pageup", -1)):
            number = leaves.number + step
            if MORE in drawing.regions or key not in theirs:
                id = _OWN_BUTTONS[key]
                turn = partial(self._turn, id, leaves.id, number % leaves.total)
                yield Target(id, "", turn, key=key, repeats=True)
            elif 0 <= number < leaves.total:
                turn = partial(self._turn, theirs[key].id, leaves.id, number)
                yield theirs[key]._replace(action=turn, disabled="")
            elif action := theirs[key].action:
                yield theirs[key]._replace(action=partial(self._leave, leaves.id, action))

    def _turn(self, button: str, panel: str, number: int) -> None:
        # Whatever had the focus may have gone with its leaf.
        self._front.focus, self._turned[panel] = button, number

    def _leave(self, panel: str, action: Action) -> None:
        self._turned[panel] = 0
        action()
