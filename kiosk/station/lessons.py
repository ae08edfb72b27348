"""The lessons on this kiosk, shipped and the teacher's own, and each class's anonymous results."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from kiosk.animals.catalogue import Catalogue
from kiosk.errors import BadInput, KioskError
from kiosk.files import make_folder, write_atomically
from kiosk.learning.lesson import Lesson
from kiosk.learning.runs import Summary
from kiosk.messages import any_of, say
from kiosk.shipped import CONTENT
from kiosk.station.database import Store
from kiosk.station.runs import summaries
from kiosk.text import quoted, slug

_ALIAS = "shipped-"
_MOST_NAME_BYTES = 240
_Own = dict[str, tuple[Lesson, Path]]


class Removed(BadInput):
    """The lesson was here once, so its name is no typing mistake."""


@dataclass(frozen=True)
class Tally:
    number: int
    question: str
    answer: str
    right: int
    wrong: int


class Lessons:
    """A teacher's lesson takes its name from a shipped one, which is then `shipped-NAME`."""

    def __init__(self, folder: Path, store: Store) -> None:
        self.folder, self.store = folder, store

    def all(self, own_first: bool = False) -> tuple[list[Lesson], list[str]]:
        """Those that can be read, and what is wrong with the others."""
        own, faults = self._own()
        shipped = (
            replace(lesson, alias=_ALIAS + name) if self._own_file(name, own) else lesson
            for name, lesson in _shipped().items()
        )
        theirs = [lesson for lesson, _ in own.values()]
        return [*theirs, *shipped] if own_first else [*shipped, *theirs], faults

    def get(self, name: str) -> Lesson:
        """By name, or from a lesson file anywhere."""
        if name.lower().endswith(".toml"):
            return Lesson.read(Path(name))
        if own := self._own_file(slug(name)):
            return Lesson.read(own)
        found = {lesson.name: lesson for lesson in self.all()[0]}
        lesson = found.get(slug(name)) or _shipped().get(slug(name).removeprefix(_ALIAS))
        if lesson is None:
            kind = Removed if self._removed_file(slug(name)).is_file() else BadInput
            raise kind(say("lesson.unknown", name=quoted(name), choices=any_of(found)))
        return lesson

    def is_own(self, lesson: Lesson) -> bool:
        return self._own_file(lesson.name) is not None

    def add(self, lesson: Lesson, catalogue: Catalogue, replace: bool = False) -> Path:
        if not lesson.animal_ids(catalogue):
            raise BadInput(say("lesson.empty", filter=lesson.wanted))
        path = self._own_file(lesson.name)
        if path and not replace:
            raise BadInput(say("lesson.exists", title=quoted(lesson.title)))
        make_folder(self.folder)
        if path is None and lesson.name in _shipped() and self.store.exists:
            self._forget(lesson.name)
        path = path or self.folder / _file_name(lesson.name)
        write_atomically(path, lesson.as_file())
        return path

    def remove(self, name: str) -> None:
        """Its results go. Its file is kept aside, in case it is wanted again."""
        path = self._own_file(slug(name))
        if path is None:
            raise BadInput(say("lesson.not-yours", title=self.get(name).title))
        removed = self._removed_file(slug(name))
        make_folder(removed.parent)
        self._forget(slug(name))
        try:
            path.replace(removed)
        except OSError as error:
            raise KioskError(
                say("lesson.cannot-remove", path=path, reason=error.strerror)
            ) from None

    def runs(self, lesson: Lesson) -> list[Summary]:
        return summaries(self.store, results_key(lesson))

    def counts_before_runs(self, lesson: Lesson) -> list[Tally]:
        """The first release kept only these, with every class and retake together."""
        query = "select number, question, answer, right_count, wrong_count from answers where lesson = ?"
        with self.store.reading() as db:
            return [Tally(*row) for row in db.execute(query, [results_key(lesson)])]

    def results(self, lesson: Lesson, catalogue: Catalogue) -> list[Tally]:
        """All first tries at today's questions, and at any that were answered before they changed."""
        today = [
            (number, question.text, question.right.label)
            for number, question in enumerate(lesson.questions(catalogue), 1)
        ]
        stored = self.counts_before_runs(lesson) + [
            Tally(s.number, s.asked.text, s.asked.right, s.right, s.answered - s.right)
            for run in self.runs(lesson)
            for s in run.splits
            if s.answered
        ]
        counts = dict.fromkeys(today, (0, 0))
        for each in stored:
            key = (each.number, each.question, each.answer)
            if key not in today:
                key = (key[0], say("lesson.no-longer-asked", question=key[1]), key[2])
            right, wrong = counts.get(key, (0, 0))
            counts[key] = (right + each.right, wrong + each.wrong)
        return [Tally(*key, right, wrong) for key, (right, wrong) in counts.items()]

    def clear_results(self, lesson: Lesson) -> None:
        self._forget(results_key(lesson))

    def _forget(self, key: str) -> None:
        with self.store.writing() as db:
            db.execute("delete from answers where lesson = ?", [key])
            db.execute(
                "delete from tries where run in (select id from runs where lesson = ?)", [key]
            )
            db.execute("delete from runs where lesson = ?", [key])

    def _own_file(self, name: str, own: _Own | None = None) -> Path | None:
        """Even one that cannot be read, so that it is never written over unasked."""
        own = self._own()[0] if own is None else own
        path = own[name][1] if name in own else self.folder / _file_name(name)
        return path if path.is_file() else None

    def _removed_file(self, name: str) -> Path:
        return self.folder / "removed" / _file_name(name)

    def _own(self) -> tuple[_Own, list[str]]:
        found, faults = {}, []
        for path in sorted(self.folder.glob("*.toml")):
            try:
                lesson = Lesson.read(path)
                found[lesson.name] = (lesson, path)
            except BadInput as fault:
                faults.append(str(fault))
        return found, faults


@cache
def _shipped() -> dict[str, Lesson]:
    lessons = map(Lesson.read, sorted((CONTENT / "lessons").glob("*.toml")))
    return {lesson.name: lesson for lesson in lessons}


def results_key(lesson: Lesson) -> str:
    name = slug(lesson.title)
    return f"shipped/{name}" if _shipped().get(name) == lesson else name


def _file_name(name: str) -> str:
    return name.encode()[:_MOST_NAME_BYTES].decode(errors="ignore") + ".toml"
