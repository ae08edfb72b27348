"""A lesson: a small, portable file that gives every table the same animals, deal and questions."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec import defstruct, to_builtins

from kiosk.animals.animal import Level
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import Filter
from kiosk.animals.importing.tidying import one_line
from kiosk.animals.traits import VALUES, ZOO_TRAITS
from kiosk.document import Document
from kiosk.errors import BadInput
from kiosk.games.shelf import title
from kiosk.language.content import translated
from kiosk.learning.own_question import MOST_OWN, OwnQuestion
from kiosk.learning.question import Question
from kiosk.learning.quiz import QUESTIONS, make_quiz, mixed
from kiosk.learning.visit import Activity
from kiosk.messages import say, some_of
from kiosk.text import printable, slug
from kiosk.validation import Model, Words

if TYPE_CHECKING:
    from kiosk.games.edition import Edition

MOST_TITLE_LETTERS, MOST_PICKED, MOST_READY_MADE = 60, 300, 100
_NEWEST_FORMAT, _MOST_NAMED = 2, 8


class PlanStep(Model, forbid_unknown_fields=False):
    minutes: int
    title: str
    text: str


class LessonPlan(Model, kw_only=True):
    """The teacher's one page."""

    aim: str
    curriculum: list[Words] = []
    prepare: list[Words] = []
    support: str
    stretch: str
    steps: list[PlanStep] = []


_FilterTable: Any = defstruct(
    "FilterTable",
    [
        ("search", str, ""),
        ("or_search", list[str], []),
        *((trait, list[Words], []) for trait in (*VALUES, *ZOO_TRAITS)),
    ],
    bases=(Model,),
)


class _Picked(Model):
    id: Words
    name: str = ""


class _LessonFile(Model):
    format: Literal[1, 2]
    title: Words
    level: Level
    seed: int
    activities: tuple[Activity, ...] = ()
    filter: _FilterTable = _FilterTable()
    plan: LessonPlan | None = None
    picked: tuple[_Picked, ...] = ()
    questions: tuple[OwnQuestion, ...] = ()
    ready_made: int = QUESTIONS


@dataclass(frozen=True)
class Lesson:
    title: str
    wanted: Filter
    level: Level
    activities: tuple[str, ...]
    """Its steps, in order."""
    seed: int
    plan: LessonPlan | None = None
    alias: str = field(default="", compare=False)
    """A shipped lesson's name, while a teacher's has the same title."""
    own_questions: tuple[OwnQuestion, ...] = ()
    ready_made: int = QUESTIONS
    """How many of the kiosk's questions are mixed in with the teacher's."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "wanted", self.wanted.for_a_lesson())
        if (
            not self.name
            or len(self.title) > MOST_TITLE_LETTERS
            or self.title != printable(self.title)
        ):
            raise BadInput(say("lesson.bad-title", most=MOST_TITLE_LETTERS))
        if not self.activities:
            raise BadInput(say("lesson.no-activity"))
        if not 0 <= self.seed < 2**63:
            raise BadInput(say("lesson.bad-seed"))
        if len(self.wanted.picked) > MOST_PICKED:
            raise BadInput(say("own.too-many-picked", most=MOST_PICKED))
        if len(self.own_questions) > MOST_OWN:
            raise BadInput(say("own.too-many", most=MOST_OWN))
        if not 0 <= self.ready_made <= MOST_READY_MADE:
            raise BadInput(say("own.bad-ready-made", most=MOST_READY_MADE))
        if not (self.own_questions or self.ready_made):
            raise BadInput(say("own.no-question"))
        if faults := [
            say("own.numbered", number=number, faults=" ".join(found))
            for number, question in enumerate(self.own_questions, 1)
            if (found := question.faults())
        ]:
            raise BadInput("\n".join(faults))

    @property
    def name(self) -> str:
        return self.alias or slug(self.title)

    @property
    def heading(self) -> str:
        """Its title for pupils. Only a shipped lesson's is translated."""
        return translated("lesson.title", self.title)

    def animal_ids(self, catalogue: Catalogue) -> list[str]:
        return catalogue.find(self.wanted.for_teaching())

    def missing(self, catalogue: Catalogue) -> str:
        """A sentence on the animals that it names and this kiosk lacks, if there are any."""
        pictured = {each.animal: each.animal for each in self.own_questions if each.animal}
        named = {**pictured, **self.wanted.picked}
        names = [name for id, name in named.items() if not catalogue.get(id)]
        if not names:
            return ""
        return say("own.missing", count=len(names), names=some_of(names, _MOST_NAMED))

    def edition(self, game: str, catalogue: Catalogue) -> "Edition | None":
        """That game with its own animals, the same at every table."""
        from kiosk.games.pool import Pool

        return title(game).edition(Pool(catalogue, self.wanted, self.seed, self.title))

    def species(self, catalogue: Catalogue) -> list[str] | None:
        """The eight for its class edition of Wildlife Rescue, if it has that many."""
        edition = self.edition("rescue", catalogue)
        return edition.ids if edition and not edition.fillers else None

    def questions(self, catalogue: Catalogue, count: int | None = None) -> list[Question]:
        """The whole quiz. To make it `count` long, ready-made questions come and go first."""
        own = [each.asked(catalogue, self.seed) for each in self.own_questions[:count]]
        more = self.ready_made if count is None else count - len(own)
        ids = self.animal_ids(catalogue)
        return mixed(own, make_quiz(catalogue, ids, self.seed, more, self.level) if more else [])

    def as_data(self) -> dict[str, Any]:
        wanted = self.wanted.unpicked
        searches = {"search": wanted.search, "or_search": [*wanted.or_search]}
        search = {key: texts for key, texts in searches.items() if texts}
        lists = {
            "picked": [{"id": id, "name": name} for id, name in self.wanted.picked.items()],
            "questions": to_builtins([*self.own_questions]),
        }
        newer: dict[str, Any] = {key: each for key, each in lists.items() if each}
        if self.own_questions or self.ready_made != QUESTIONS:
            newer = {"ready_made": self.ready_made, **newer}
        return {
            # So that a colleague's older kiosk opens every lesson that it can.
            "format": _NEWEST_FORMAT if newer else 1,
            "title": self.title,
            "level": self.level,
            "activities": list(self.activities),
            "seed": self.seed,
            "filter": {**wanted.values, **search},
            **newer,
            **({"plan": to_builtins(self.plan)} if self.plan else {}),
        }

    def as_file(self) -> bytes:
        import tomlkit

        return tomlkit.dumps(self.as_data()).encode()

    @classmethod
    def read(cls, path: Path) -> "Lesson":
        document = Document(path, newest=_NEWEST_FORMAT)
        if document.data.get("plan") == {}:
            del document.data["plan"]
        file, wanted = document.read(_LessonFile), _filter(document)
        picked = {one_line(each.id): one_line(each.name or each.id) for each in file.picked}
        try:
            return cls(
                file.title, wanted.picking(picked), file.level, file.activities, file.seed, file.plan,
                own_questions=tuple(each.tidied() for each in file.questions),
                ready_made=file.ready_made,
            )  # fmt: skip
        except BadInput as cause:
            raise BadInput(f"{path}: {cause}") from None


def _filter(document: Document) -> Filter:
    table = document.data.get("filter", {})
    values: dict[str, tuple[str, ...]] = {}
    for key, spelled in table.items():
        try:
            values |= Filter.of(**{key.removeprefix("or_"): spelled}).values
        except BadInput as cause:
            document.refuse(str(cause).removesuffix("."), "filter", key)
    return Filter(values, table.get("search", ""), True, tuple(table.get("or_search", ())))
