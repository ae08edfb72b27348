"""The whole lesson at a glance, with a way in to each of its parts."""

from collections.abc import Callable
from functools import partial

from kiosk.animals.animal import Level
from kiosk.animals.fitting import shortened
from kiosk.learning.draft import Draft
from kiosk.learning.lesson import MOST_TITLE_LETTERS, Lesson
from kiosk.messages import say
from screens.pages.parts.controls import choice
from screens.pages.staff.editor.animals import LessonAnimals
from screens.pages.staff.editor.page import EditorPage
from screens.pages.staff.editor.questions import QuestionList
from screens.pages.staff.editor.steps import Steps
from screens.pages.staff.keeping import keep_lesson
from screens.pages.staff.panels import section
from screens.pages.staff.preview import portraits
from screens.pages.staff.trying import try_lesson
from screens.pages.staff.wording import Question, Wording
from screens.scene.layout import column, row
from screens.scene.nodes import Action, Node, Picture, Target, Text
from screens.scene.shape import Shape
from screens.session.layer import Layer, Unsaved
from screens.session.session import Session

_LEVELS: tuple[Level, ...] = ("young", "older")
_TOPIC_LETTERS = 56


class LessonEditor(EditorPage):
    """With no lesson, it starts from the desk's filter. A shipped one is copied.

    Once saved, the page that `saved` makes takes the place of this and `beneath` more.
    """

    def __init__(
        self,
        session: Session,
        lesson: Lesson | None,
        saved: Callable[[Lesson], Layer],
        beneath: int = 0,
    ) -> None:
        self.own = lesson if lesson and session.station.lessons.is_own(lesson) else None
        if self.own:
            draft = Draft(self.own, session.catalogue)
        elif lesson:
            draft = Draft.copying(lesson, session.catalogue)
        else:
            draft = Draft.fresh(session.visit.wanted, session.visit.level, session.catalogue)
        super().__init__(
            session, say("editor.title.edit" if self.own else "editor.title.new"), draft
        )
        self.saved, self.beneath = saved, beneath
        self._suggestion = "" if self.own else draft.lesson.title

    def unsaved(self) -> Unsaved | None:
        def again() -> Layer:
            # Whatever it was opened from has gone.
            self.beneath = 0
            return self

        return Unsaved(self.draft.lesson.title, again) if self.draft.changed else None

    def reload(self) -> None:
        wanted = self.draft.lesson.wanted.for_teaching()
        found = self.catalogue.find(wanted)
        self.found = sorted(found, key=lambda id: id not in wanted.picked)

    def back(self) -> None:
        self.leave(self.session.close)

    def content(self) -> Node:
        levels = [*map(self._level, _LEVELS)]
        ending = [
            Target("preview", say("editor.preview"), self._preview, tone="info", share=1),
            Target("save", say("editor.save"), self._save, tone="go", default=True, share=1),
        ]
        title, animals, questions, steps = self._parts()
        if self.shape is Shape.COMPACT:
            halves = (
                column(*half, gap="small", share=1)
                for half in ((title, questions), (animals, steps))
            )
            parts = row(*halves, gap="small", share=1)
            return self.framed(parts, self._remark(), row(*levels, *ending, gap="small"))
        parts = column(
            title, animals, questions, steps, row(*levels, gap="small"), gap="small", share=1
        )
        if self.wide:
            glimpse = portraits(self.catalogue, self.found, self.shape)
            parts = row(section(say("editor.its-animals"), glimpse, share=1), parts, share=1)
        return self.framed(parts, self._remark(), row(*ending, gap="small"))

    def _parts(self) -> list[Target]:
        lesson, own = self.draft.lesson, len(self.draft.lesson.own_questions)
        topic = shortened(str(lesson.wanted), _TOPIC_LETTERS)
        animals = say("editor.animals-note", topic=topic, count=len(self.found))
        questions = say("editor.questions-note", own=own, ready_made=lesson.ready_made)
        steps = " → ".join(say(f"door.name.{each}") for each in lesson.activities)
        parts = (
            ("rename", say("editor.name"), self._rename, "icons/notebook", lesson.title),
            ("animals", say("editor.animals"), self._opener(LessonAnimals), "portraits/lion", animals),
            ("questions", say("editor.questions"), self._opener(QuestionList), "icons/question", questions),
            ("steps", say("editor.steps"), self._opener(Steps), "icons/signpost", steps),
        )  # fmt: skip
        return [self._part(*part) for part in parts]

    def _part(self, id: str, name: str, action: Action, picture: str, holds: str) -> Target:
        words = column(
            Text(name, "label"), Text(holds, id=f"{id}/holds"), gap="none", align="centre", share=1
        )
        inside = (
            Picture(picture, size="small" if self.wide else "icon", spare=True),
            words,
            Text("›", "label"),
        )
        return Target(
            id,
            say("editor.part-is", part=name, text=holds),
            action,
            children=inside,
            flow="row",
            share=1,
        )

    def _remark(self) -> Node | None:
        lesson = self.draft.lesson
        if lesson.own_questions and "quiz" not in lesson.activities:
            return Text(say("questions.no-quiz"), id="remark", align="centre")
        if self.own and not self._overwrites:
            return Text(say("editor.copy"), id="remark", align="centre")
        if missing := lesson.missing(self.catalogue):
            tell = partial(self.session.tell, say("keeping.missing"), missing)
            return Target("missing", say("keeping.missing"), tell, tone="warning")
        return None

    def _level(self, level: Level) -> Target:
        on, choose = self.draft.lesson.level == level, partial(self.draft.change, level=level)
        return choice(f"level/{level}", say(f"desk.level.{level}"), on, choose)._replace(share=1)

    def _opener(self, page: Callable[[Session, Draft], Layer]) -> Callable[[], None]:
        return lambda: self.session.open(page(self.session, self.draft))

    def _rename(self) -> None:
        def named(text: str) -> None:
            self.draft.change(title=(text[:1].upper() + text[1:])[:MOST_TITLE_LETTERS])
            self.focus = None

        hint, title = say("editor.name-hint"), self.draft.lesson.title
        question = Question(say("editor.name?"), hint, MOST_TITLE_LETTERS, "icons/notebook")
        # A suggestion would only have to be deleted.
        start = "" if title == self._suggestion else title
        self.session.open(Wording(self.session, question, named, start))

    def _preview(self) -> None:
        try_lesson(self.session, self.draft.lesson)

    @property
    def _overwrites(self) -> bool:
        return self.own is not None and self.own.name == self.draft.lesson.name

    def _save(self) -> None:
        lesson = self.draft.lesson
        keep_lesson(self, lambda: lesson, self.saved, self._overwrites, self.beneath + 1)
