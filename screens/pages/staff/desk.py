"""The teachers' desk: choose animals, then print them, export them or make a lesson of them."""

from functools import partial

from kiosk.animals.animal import LEVELS, Level
from kiosk.animals.export import to_csv
from kiosk.animals.filter import Filter
from kiosk.language.choice import about, languages
from kiosk.learning.printing import KINDS, PAPERS, make_pdf
from kiosk.messages import say
from kiosk.text import slug
from screens.pages.explore.filters import Filters
from screens.pages.explore.habitats import habitat_tiles
from screens.pages.gallery import Gallery
from screens.pages.parts.controls import choice
from screens.pages.staff.editor import LessonEditor
from screens.pages.staff.handout import hand_out
from screens.pages.staff.lesson import LessonPage
from screens.pages.staff.lessons import LessonList
from screens.pages.staff.page import StaffPage
from screens.pages.staff.panels import controls, section
from screens.pages.staff.pin_pad import choose_pin
from screens.pages.staff.preview import portraits
from screens.pages.staff.saver import SettingsSaver
from screens.pages.staff.starting import can_hold_class
from screens.scene.layout import Child, column, row, wrap
from screens.scene.nodes import Action, Node, Target, Text
from screens.session.session import Session

_FILE_NAME_LETTERS = 40


class Desk(StaffPage):
    def __init__(self, session: Session, to_menu: Action, to_class: Action) -> None:
        super().__init__(session, say("desk.title"))
        self.to_menu, self.to_class, self._saver = to_menu, to_class, SettingsSaver(session)

    def reload(self) -> None:
        self._want(self.session.visit.wanted)

    def content(self) -> Node:
        shape, wanted = self.shape, self.session.visit.wanted
        habitats = habitat_tiles(shape, wanted, self.counts, self._want)
        summary = say("desk.found", filter=str(wanted), count=len(self.found))
        if self.catalogue.fills_up(self.taught):
            summary = say("gallery.filled-up", found=summary)
        found = Text(summary, id="found", announced=True)
        rest = [
            controls(shape, say("desk.teach"), *self._teaching()),
            controls(shape, say("desk.print"), *self._printouts()),
            controls(shape, say("desk.set"), *self._options()),
            controls(shape, say("desk.manage"), *self._managing()),
        ]
        choosing = wrap(*self._choosing(), gap="small")
        if self.wide:
            preview = portraits(self.catalogue, self.found, shape)
            animals = section(say("desk.choose"), found, preview, choosing, share=1)
            return self.framed(
                habitats, row(animals, column(*rest, scrolls=True, share=1), share=1)
            )
        if self.upright:
            animals = section(say("desk.choose"), habitats, found, choosing)
            return self.framed(column(animals, *rest, scrolls=True, share=1))
        animals = controls(shape, say("desk.choose"), *self._choosing())
        buttons = column(animals, *rest, gap="small", scrolls=True, share=1)
        return self.framed(habitats, found._replace(align="centre"), buttons)

    def _choosing(self) -> list[Target]:
        session = self.session
        return [
            Target(
                "filters",
                say("desk.filters"),
                lambda: session.open(Filters(session, teaching=True)),
            ),
            Target("gallery", say("desk.gallery"), lambda: session.open(Gallery(session))),
            Target("all", say("desk.all"), partial(self._want, Filter())),
        ]

    def _teaching(self) -> list[Child]:
        live = self.session.live
        label = say("steer.to-class") if live and live.is_open else say("steer.start-class")
        return [
            Target("lessons", say("lessons.title"), self._lessons, tone="go", default=True),
            Target(
                "new-lesson", say("desk.new-lesson"), self._new_lesson, disabled=self._why_not()
            ),
            can_hold_class(self.session) and Target("class", label, self.to_class, tone="info"),
        ]

    def _printouts(self) -> list[Target]:
        buttons = [
            Target(f"print/{kind}", say(f"desk.printout.{kind}"), partial(self._print, kind))
            for kind in KINDS
        ]
        buttons.append(Target("export/csv", say("desk.csv"), self._export))
        return [button._replace(disabled=self._why_not()) for button in buttons]

    def _options(self) -> list[Target]:
        return [
            *map(self._level, LEVELS),
            *map(self._paper, PAPERS),
            *map(self._language, languages()),
        ]

    def _language(self, code: str) -> Target:
        """For printouts and previews."""
        session = self.session
        choose = partial(setattr, session.comfort, "language", code)
        return choice(f"language/{code}", about(code).name, session.visits_language == code, choose)

    def _level(self, level: Level) -> Target:
        visit = self.session.visit
        choose = partial(setattr, visit, "level", level)
        return choice(f"level/{level}", say(f"desk.level.{level}"), visit.level == level, choose)

    def _paper(self, paper: str) -> Target:
        choose = partial(self._saver.change, paper=paper)
        return choice(
            f"paper/{paper}",
            say(f"desk.paper.{paper}"),
            self.station.settings.paper == paper,
            choose,
        )

    def _managing(self) -> list[Child]:
        session = self.session
        importing = Target("import", say("desk.import"), self._import)
        # A browser is never offered the PIN to change.
        if not session.at_machine:
            return [importing, Target("zoo", say("staff.door.zoo"), self._our_zoo)]
        return [
            importing,
            Target("pin", say("desk.pin"), partial(choose_pin, session)),
            not session.unattended and Target("staff", say("desk.staff"), self.to_menu),
        ]

    def _import(self) -> None:
        from screens.pages.staff.importing import Imports

        self.session.open(Imports(self.session))

    def _our_zoo(self) -> None:
        from screens.pages.staff.our_zoo import OurZoo

        self.session.open(OurZoo(self.session))

    def _why_not(self) -> str:
        return "" if self.found else say("desk.nobody")

    def _want(self, wanted: Filter) -> None:
        self.session.visit.wanted = wanted
        # Every printout has the same animals, so that each card can be found in the key.
        self.taught = wanted.for_teaching()
        self.found = self.catalogue.find(self.taught)
        self.counts = self.catalogue.counts(self.taught, "habitat")

    def _lessons(self) -> None:
        self.session.open(LessonList(self.session))

    def _new_lesson(self) -> None:
        self.session.open(LessonEditor(self.session, None, partial(LessonPage, self.session)))

    def _file_name(self, ending: str) -> str:
        return slug(str(self.session.visit.wanted))[:_FILE_NAME_LETTERS] + ending

    def _print(self, kind: str) -> None:
        wanted, level, paper = self.taught, self.session.visit.level, self.station.settings.paper
        make = partial(make_pdf, kind, wanted=wanted, level=level, paper=paper)
        hand_out(self, self._file_name(f"-{kind}.pdf"), make, for_pupils=True)

    def _export(self) -> None:
        wanted = self.taught
        hand_out(self, self._file_name(".csv"), lambda catalogue: to_csv(catalogue.animals(wanted)))
