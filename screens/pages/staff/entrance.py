"""The ways in from Home, and between the teachers' desk and the staff menu."""

from collections.abc import Callable
from functools import partial

from kiosk.animals.filter import Filter
from kiosk.messages import say
from screens.pages.staff.desk import Desk
from screens.pages.staff.lapse import lock_when_idle
from screens.pages.staff.pin_pad import PinPad
from screens.pages.staff.starting import open_class
from screens.scene.nodes import Action, Target
from screens.session.layer import Layer
from screens.session.session import Session


def enter_as_teacher(session: Session) -> None:
    if session.live and session.live.is_open:
        _unlock(session, lambda replacing: show_class(session))
    else:
        _unlock(session, lambda replacing: session.open(desk(session), replacing))


def enter_as_staff(session: Session) -> None:
    _unlock(session, lambda replacing: session.open(staff_menu(session), replacing))


def show_class(session: Session) -> None:
    """In place of all that is open. The board goes beneath."""
    from screens.pages.live.board import Board
    from screens.pages.staff.steering.page import Steering

    def to_desk() -> None:
        session.catch_up()
        session.visit.wanted = live.lesson.wanted if live.lesson else Filter()
        session.open(desk(session))

    live = open_class(session)
    session.open(Board(session, partial(enter_as_teacher, session)), len(session.pages))
    session.open(Steering(session, to_desk, partial(show_class, session)))


def desk(session: Session) -> Desk:
    """Its way to the menu and back again leaves one desk on the stack, not two."""
    return _desk(session, lambda: session.open(_menu(session, session.close)))


def staff_menu(session: Session) -> Layer:
    return _menu(session, lambda: session.open(_desk(session, session.close)))


def _desk(session: Session, to_menu: Action) -> Desk:
    return Desk(session, to_menu, partial(show_class, session))


def _menu(session: Session, to_desk: Action) -> Layer:
    # Its pages bring in photographs and sync, which a teacher need not wait for.
    from screens.pages.staff.menu import StaffMenu

    return StaffMenu(session, to_desk=to_desk)


def _offer_unsaved(session: Session) -> None:
    def drop() -> None:
        session.unsaved = None

    def carry_on(page: Callable[[], Layer]) -> None:
        drop()
        session.open(page())

    if work := session.unsaved:
        choices = [
            Target(
                "carry-on", say("staff.unsaved.carry-on"), partial(carry_on, work.page), tone="go"
            ),
            Target("drop", say("staff.unsaved.drop"), drop, tone="warning"),
        ]
        session.ask(say("staff.unsaved.title"), say("staff.unsaved.text", name=work.name), choices)


def _unlock(session: Session, open: Callable[[int], object]) -> None:
    """After the PIN, if there is one; with none, a public screen stays shut.

    `open` is told how many pages to replace.
    """
    pin = session.station.pin

    def enter(replacing: int) -> None:
        open(replacing)
        _offer_unsaved(session)
        lock_when_idle(session)

    session.staff_arrive()
    if pin.is_set:
        session.open(PinPad(session, say("pad.enter"), lambda _: enter(1), pin.check))
    elif session.unattended or not session.at_machine:
        session.tell(say("pad.shut"), say("pad.shut-text"))
    else:
        enter(0)
