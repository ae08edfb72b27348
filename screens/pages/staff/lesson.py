"""One lesson, and all that can be done with it."""

from collections.abc import Callable
from functools import partial

from kiosk.learning.lesson import Lesson
from kiosk.learning.printing import plan_pdf, quiz_pdf
from kiosk.messages import all_of, say
from kiosk.station.station import Station
from screens.pages.staff.editor import LessonEditor
from screens.pages.staff.handout import hand_out
from screens.pages.staff.page import StaffPage
from screens.pages.staff.panels import controls, section
from screens.pages.staff.preview import portraits
from screens.pages.staff.results import ResultsPage
from screens.pages.staff.starting import WhichClass, can_hold_class
from screens.pages.staff.trying import try_lesson
from screens.scene.layout import Child, column, row
from screens.scene.nodes import Action, Node, Target, Text
from screens.session.session import Session


class LessonPage(StaffPage):
    reading = True

    def __init__(self, session: Session, lesson: Lesson) -> None:
        super().__init__(session, lesson.title)
        self.lesson, self.is_own = lesson, False

    def reload(self) -> None:
        def show(is_own: bool) -> None:
            self.is_own = is_own
            self.found = self.lesson.animal_ids(self.catalogue)
            self.missing = self.lesson.missing(self.catalogue)

        def read(station: Station) -> bool:
            return station.lessons.is_own(self.lesson)

        self.load(read, show)

    def content(self) -> Node:
        lesson, shape = self.lesson, self.shape
        activities = all_of(say(f"door.name.{each}") for each in lesson.activities)
        summary = say(f"lessons.about.{lesson.level}", count=len(self.found), activities=activities)
        about = column(
            Text(summary, id="about"),
            bool(self.missing) and Text(self.missing, tone="warning", id="missing"),
            gap="none",
        )
        buttons = [
            controls(shape, say("desk.teach"), *self._teaching()),
            controls(shape, say("desk.print"), *self._printing()),
            controls(shape, say("desk.manage"), *self._managing()),
        ]
        if not self.wide:
            return self.framed(column(about, *buttons, gap="small", scrolls=True, share=1))
        preview = portraits(self.catalogue, self.found, shape)
        side = section(say("lessons.this"), about, preview, share=1)
        return self.framed(row(side, column(*buttons, share=1), share=1))

    def _teaching(self) -> list[Child]:
        session, lesson = self.session, self.lesson
        class_ = partial(self._open, WhichClass)
        here = Target("start", say("lessons.start"), partial(session.teach, lesson), default=True)
        return [
            can_hold_class(session)
            and Target("with-class", say("steer.with-class"), class_, tone="go", default=True),
            # A browser is one of a class's screens, which all have the same lesson.
            not session.pupil and here,
            Target("preview", say("lessons.preview"), partial(try_lesson, session, lesson)),
            Target(
                "results", say("lessons.results"), partial(self._open, ResultsPage), tone="info"
            ),
        ]

    def _printing(self) -> list[Child]:
        def printer(kind: str, make: Callable[..., bytes]) -> Action:
            pdf = partial(make, self.lesson, paper=self.station.settings.paper)
            return partial(
                hand_out, self, f"{self.lesson.name}-{kind}.pdf", pdf, for_pupils=kind == "quiz"
            )

        return [
            Target("print/plan", say("lessons.plan"), printer("plan", plan_pdf)),
            Target("print/quiz", say("desk.printout.quiz"), printer("quiz", quiz_pdf)),
        ]

    def _managing(self) -> list[Child]:
        return [
            Target("edit", say("lessons.edit") if self.is_own else say("lessons.copy"), self._edit),
            Target("export/lesson", say("lessons.file"), self._save_file),
            self.is_own
            and Target("remove", say("staff.remove"), self._ask_to_remove, tone="warning"),
        ]

    def _open(self, page: Callable[[Session, Lesson], StaffPage]) -> None:
        self.session.open(page(self.session, self.lesson))

    def _edit(self) -> None:
        editor = LessonEditor(self.session, self.lesson, partial(LessonPage, self.session), 1)
        self.session.open(editor)

    def _save_file(self) -> None:
        hand_out(self, f"{self.lesson.name}.toml", lambda _: self.lesson.as_file())

    def _ask_to_remove(self) -> None:
        work = partial(self.station.lessons.remove, self.lesson.name)
        remove = partial(self.work, say("staff.removing"), work, lambda _: self.back())
        self.confirm(say("lessons.remove?"), say("staff.for-good"), say("staff.remove"), remove)
