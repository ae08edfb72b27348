"""What the staff PIN opens."""

from kiosk.messages import say
from screens.pages.staff.backups import Backups
from screens.pages.staff.health import Health
from screens.pages.staff.our_zoo import OurZoo
from screens.pages.staff.page import StaffPage
from screens.pages.staff.settings import SettingsPage
from screens.pages.staff.statistics import Statistics
from screens.pages.staff.syncing import Syncing
from screens.scene.layout import column, row
from screens.scene.nodes import Action, Align, Node, Panel, Picture, Target, Text
from screens.session.session import Session


class StaffMenu(StaffPage):
    def __init__(self, session: Session, to_desk: Action) -> None:
        super().__init__(session, say("staff.title"))
        self.to_desk = to_desk

    def reload(self) -> None:
        self.troubles = [*map(self.session.for_screen, self.station.troubles())]

    def content(self) -> Node:
        doors = self._doors()
        across = 1 if self.upright else (len(doors) + 1) // 2
        rows = (row(*doors[at : at + across], share=1) for at in range(0, len(doors), across))
        return self.framed(column(*rows, meaning="navigation", share=3), self._troubles())

    def _doors(self) -> list[Target]:
        session = self.session
        doors = [
            self._door("desk", "icons/notebook", self.to_desk),
            self._door("zoo", "icons/signpost", lambda: session.open(OurZoo(session))),
            self._door(
                "settings", "portraits/common-octopus", lambda: session.open(SettingsPage(session))
            ),
            self._door("statistics", "icons/trophy", lambda: session.open(Statistics(session))),
            self._door("health", "icons/robot", lambda: session.open(Health(session))),
            self._door("sync", "portraits/tiger", lambda: session.open(Syncing(session))),
            self._door("backups", "portraits/red-squirrel", lambda: session.open(Backups(session))),
        ]
        if session.unattended:
            way = "exit" if session.at_machine else "restart"
            door = self._door(way, "icons/lock", lambda: self._ask_to_leave(way))
            doors.append(door._replace(tone="well"))
        return doors

    def _door(self, id: str, picture: str, action: Action) -> Target:
        name = say(f"staff.door.{id}")
        align: Align = "start" if self.upright else "centre"
        words = column(
            Text(name, "heading", align=align),
            Text(say(f"staff.promise.{id}"), "note", align=align),
            gap="none",
            align="centre",
            share=3 if self.upright else 0,
        )
        image = Picture(picture, size="small") if self.upright else Picture(picture, share=1)
        inside = (image._replace(spare=True), words)
        return Target(
            id,
            name,
            action,
            "card",
            inside,
            "row" if self.upright else "column",
            default=True,
            share=1,
        )

    def _troubles(self) -> Panel:
        if not self.troubles:
            calm = Text(say("staff.no-trouble"), "label", id="troubles", align="centre")
            return column(calm, surface="good")
        return column(
            Text(say("staff.troubles"), "heading"),
            column(
                *map(Text, self.troubles),
                id="troubles",
                meaning="list",
                gap="small",
                scrolls=True,
                share=1,
            ),
            surface="warning",
            gap="small",
            share=1,
        )

    def _ask_to_leave(self, way: str) -> None:
        question, then = say(f"staff.sure.{way}"), say(f"staff.afterwards.{way}")
        self.confirm(question, then, say(f"staff.door.{way}"), self.session.host.leave)
