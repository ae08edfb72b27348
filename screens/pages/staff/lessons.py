"""The lessons on this kiosk."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from kiosk.animals.portraits import portrait_key
from kiosk.document import MOST_BYTES
from kiosk.learning.lesson import Lesson
from kiosk.messages import say
from kiosk.station.inbox import Slot
from kiosk.station.station import Station
from screens.pages.parts.animals import caption
from screens.pages.parts.paging import Paging, footer
from screens.pages.staff.keeping import keep_lesson
from screens.pages.staff.lesson import LessonPage
from screens.pages.staff.page import StaffPage
from screens.pages.staff.sending import ask_for_file
from screens.pages.staff.starting import end_lesson
from screens.scene.layout import Child, present, tiles
from screens.scene.nodes import Node, Picture, Target, Text
from screens.session.session import Session


class _Cover(NamedTuple):
    lesson: Lesson
    animals: int
    picture: str


def _read(station: Station) -> tuple[list[_Cover], list[str]]:
    def cover(lesson: Lesson) -> _Cover:
        ids = lesson.animal_ids(station.catalogue)
        picture = portrait_key(station.catalogue[ids[len(ids) // 2]]) if ids else "icons/notebook"
        return _Cover(lesson, len(ids), picture)

    lessons, faults = station.lessons.all(own_first=True)
    return [*map(cover, lessons)], faults


class LessonList(StaffPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, say("lessons.title"))
        self.paging, self.page_for = Paging(), partial(LessonPage, session)

    def reload(self) -> None:
        def show(found: tuple[list[_Cover], list[str]]) -> None:
            self.covers, self.faults = found

        self.load(_read, show)

    def content(self) -> Node:
        shown, pages = self.paging.cut(self.covers, self.shape.pick(wide=8, compact=8, upright=6))
        cards = tiles(*map(self._card, shown), id="lessons", meaning="list", gap="small", share=1)
        return self.framed(cards, footer(self.shape, *self._buttons(), pages=pages))

    @property
    def _running(self) -> Lesson | None:
        live = self.session.live
        return live.lesson if live and live.is_open else self.session.lesson

    def _card(self, cover: _Cover) -> Target:
        lesson, size = cover.lesson, say("staff.animals", count=cover.animals)
        inside = present(
            [
                Picture(cover.picture),
                caption(lesson.title),
                Text(say("lessons.shipped") if lesson.alias else size, "note", align="centre"),
                lesson == self._running and Text(say("lessons.running"), "tag"),
            ]
        )
        open = partial(self._open, lesson)
        return Target(f"lesson/{lesson.name}", lesson.title, open, "card", inside, default=True)

    def _buttons(self) -> list[Child]:
        session, faults = self.session, self.faults
        unreadable = say("lessons.unreadable", count=len(faults))
        tell = partial(session.tell, unreadable, "\n".join(faults))
        return [
            Target("add", say("lessons.add"), self._choose_file),
            bool(self._running) and Target("end", say("lessons.end"), partial(end_lesson, session)),
            bool(faults) and Target("faults", unreadable, tell, tone="warning"),
        ]

    def _open(self, lesson: Lesson) -> None:
        self.session.open(self.page_for(lesson))

    def _choose_file(self) -> None:
        ask_for_file(self.session, "lesson", Slot((".toml",), MOST_BYTES), self._add)

    def _add(self, chooser: StaffPage, path: Path) -> None:
        keep_lesson(chooser, partial(Lesson.read, path), self.page_for)
