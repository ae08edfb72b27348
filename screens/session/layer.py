"""Whatever can lie on a session's stack: a page, or a dialog over one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from screens.scene.nodes import Node

if TYPE_CHECKING:
    from kiosk.station.inbox import Inbox


class Unsaved(NamedTuple):
    name: str
    page: Callable[[], "Layer"]


class Layer:
    title = ""
    """What a browser's tab and a screen reader call it."""
    overlays = False
    """Whether the page beneath still shows."""
    reading = False
    """Whether an unattended kiosk waits longer on it."""
    for_staff = False
    """Whether it lies behind the PIN."""
    watched = False
    """Whether staff watch it for long without a touch."""
    steered = True
    """Whether a teacher's commands reach a screen that has it open."""
    step = ""
    """The activity that it belongs to, so that it closes when a teacher closes that."""
    is_home = False
    holds = False
    """Whether only a teacher may lift it, so that the way Home stops there."""
    silent = False
    """Whether it is never read aloud."""
    is_a_menu = False
    """Whether its buttons are read aloud too."""
    tells_only_news = False
    """Whether only its announcements are read aloud, the rest being pictures and scores."""
    busy = False
    """Whether somebody is waiting for its work, and so is not idle."""
    taps_move_focus = True
    """False keeps it on the suggested move, so that Enter still plays after a tap."""
    focus: str | None = None
    """The id of the focused target; None leaves it to the default one."""
    inbox: "Inbox | None" = None
    """Where a host puts the files that are chosen with one of its targets' pickers."""

    def draw(self) -> Node:
        """The scene as things stand. It changes nothing that a visitor could notice."""
        raise NotImplementedError

    def back(self) -> None:
        """Escape, the Back button, or the browser's."""
        raise NotImplementedError

    def shown(self) -> None:
        """It is on top, for the first time or again. Timers stop whenever it is not."""

    def left(self) -> None:
        """It has been taken off the stack."""

    def ended(self) -> None:
        """Its session has ended with it still open."""

    def unsaved(self) -> "Unsaved | None":
        """Work that staff may come back to, should the page be locked away."""
        return None

    def leaving_warning(self) -> str | None:
        """What going Home would abandon, if anything."""
        return None

    def typed(self, key: str, character: str | None) -> bool:
        """Take a key before anything else does; True if it was used."""
        return False

    def tapped_nothing(self) -> None:
        """A tap that met no target."""

    def slid(self) -> None:
        """A finger has slid too far for a tap."""
