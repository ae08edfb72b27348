"""Sending the class somewhere, closing steps, and changing or ending the lesson."""

from functools import partial

from kiosk.animals.animal import LEVELS, Level
from kiosk.animals.filter import Filter
from kiosk.live.live_class import LiveClass
from kiosk.messages import say
from screens.pages.explore.finder import Finder
from screens.pages.parts.controls import choice, toggle
from screens.pages.staff.lessons import LessonList
from screens.pages.staff.panels import controls, section
from screens.pages.staff.results import ResultsPage
from screens.pages.staff.steering.tab import Tab
from screens.scene.layout import Child, column, row
from screens.scene.nodes import Action, Panel, Target, Text
from screens.session.session import Session


class AnimalToShow(Finder):
    for_staff, steered = True, False

    def __init__(self, session: Session, live: LiveClass) -> None:
        super().__init__(session, live.lesson.wanted if live.lesson else Filter())
        self.title, self.live = say("steer.which-animal"), live

    def choose(self, id: str) -> None:
        self.live.send("animal", id)
        self.back()

    def extras(self) -> list[Child]:
        everyone = partial(self.want, Filter())
        return [bool(self.wanted) and Target("all", say("gallery.all"), everyone)]


class Steps(Tab):
    id = "steps"

    def news(self) -> list[int]:
        roll = self.live.roll()
        return [len(roll), *(len([p for p in roll if s in p.done]) for s in self.live.steps)]

    def draw(self) -> list[Child]:
        shape, live, session = self.page.shape, self.live, self.session
        everyone, *finished = self.news()
        steps = map(partial(self._step, everyone), live.steps, finished)
        pick = Target(
            "send/animal", say("steer.an-animal"), lambda: session.open(AnimalToShow(session, live))
        )
        home = Target("send/home", say("bar.home"), partial(live.send, "home"))
        muted = live.orders.muted
        mute = toggle("mute", say("steer.mute"), muted, partial(live.mute, not muted))
        rest = [
            controls(shape, say("steer.send-to"), pick, home),
            controls(shape, say("steer.reading"), *map(self._level, LEVELS), mute),
            controls(shape, say("steer.lesson"), *self._lesson()),
        ]
        if self.page.wide:
            listed = section(
                say("steer.tab.steps"), column(*steps, gap="small", scrolls=True, share=1), share=3
            )
            return [row(listed, column(*rest, share=2), share=1)]
        return [column(*steps, *rest, gap="small", scrolls=True, share=1)]

    def _step(self, everyone: int, step: str, finished: int) -> Panel:
        live, name = self.live, say(f"door.name.{step}")
        after = [*{*live.open_steps} ^ {step}]
        switch = toggle(
            f"open/{step}", say("steer.open"), step in live.open_steps, partial(live.limit, after),
            disabled="" if after else say("staff.last-activity"),
        )  # fmt: skip
        sent = live.orders.sending and live.orders.sending.id == step
        send = Target(
            f"send/{step}",
            say("steer.send"),
            partial(live.send, "step", step),
            tone="good" if sent else "info",
        )
        done = Text(
            say("steer.finished", number=finished, total=everyone), "note", id=f"finished/{step}"
        )
        words = column(Text(name, "label"), done, gap="none", align="centre", share=1)
        return row(
            words, switch, send, gap="small", name=name, surface="well" if self.page.wide else ""
        )

    def _level(self, level: Level) -> Target:
        live = self.live
        now = live.orders.level or (live.lesson.level if live.lesson else "young")
        change = partial(live.set_level, level)
        return choice(f"level/{level}", say(f"desk.level.{level}"), level == now, change)

    def _lesson(self) -> list[Child]:
        session, live = self.session, self.live
        label = say("steer.change-lesson") if live.lesson else say("steer.choose-lesson")
        end = partial(self._sure, "end", self._end)
        return [
            Target(
                "lessons",
                label,
                lambda: session.open(LessonList(session)),
                tone="" if live.lesson else "go",
            ),
            bool(live.lesson) and Target("end", say("steer.do.end"), end),
            Target(
                "close",
                say("steer.do.close"),
                partial(self._sure, "close", self._close),
                tone="warning",
            ),
        ]

    def _sure(self, what: str, action: Action) -> None:
        self.page.confirm(
            say(f"steer.sure.{what}"), say(f"steer.then.{what}"), say(f"steer.do.{what}"), action
        )

    def _end(self) -> None:
        lesson, run = self.live.lesson, self.live.run
        self.live.teach(None)
        if lesson and run and run.badges:
            self.session.open(ResultsPage(self.session, lesson))

    def _close(self) -> None:
        self.live.close()
        self.session.close(len(self.session.pages))
