"""Every trait, with a live count on each of its values."""

from functools import cached_property, partial

from kiosk.animals.catalogue import Catalogue
from kiosk.animals.exhibits import Exhibit, exhibit, exhibit_keys
from kiosk.animals.filter import Filter
from kiosk.animals.fitting import shortened
from kiosk.animals.traits import YES, spoken, trait_label
from kiosk.messages import say
from screens.pages.explore.finder import among
from screens.pages.parts.animals import NAME_LETTERS, picture
from screens.pages.parts.controls import choice, toggle
from screens.pages.parts.page import Page
from screens.scene.layout import grid, row, tiles, wrap
from screens.scene.nodes import Node, Target, Text
from screens.scene.shape import Shape
from screens.session.session import Session

_ORDER = ("habitat", "continent", "iucn", "diet", "type", "size", "found_on")
_MOST_EXHIBITS, _WANTED_LETTERS = 200, 300
_MOST_WITH_PREVIEW = 6
"""On a small screen, more values than this need the pictures' room."""
_OF_THE_CARDS = ("status", "collection")


class Filters(Page):
    is_a_menu = True

    def __init__(self, session: Session, teaching: bool = False) -> None:
        """For `teaching`, it also offers what the games' cards print."""
        super().__init__(session)
        self.title, self.trait = say("filters.title"), _ORDER[0]
        self.traits: tuple[str, ...] = (*_ORDER, *_OF_THE_CARDS) if teaching else _ORDER
        self.teaching = teaching
        if self.catalogue.has("ours") and (teaching or self.catalogue.has("exhibit")):
            self.traits += ("exhibit",)
        self.focus = f"trait/{self.trait}"
        self._want(session.visit.wanted)

    def draw(self) -> Node:
        shown = self.found[: self.shape.pick(wide=20, compact=9, upright=8)]
        preview = [picture(self.catalogue[id]) for id in shown]
        values = self._values()
        crowded = self.shape is Shape.COMPACT and len(values) > _MOST_WITH_PREVIEW
        done = say("filters.show", count=len(self.found))
        return self.framed(
            wrap(*map(self._tab, self.traits), gap="small", align="centre", meaning="navigation"),
            Text(
                shortened(str(self.session.visit.wanted), _WANTED_LETTERS),
                "note",
                id="wanted",
                align="centre",
            ),
            grid(
                *values,
                across=2 if self.upright else 3,
                id="values",
                gap="small",
                scrolls=True,
                share=1 if crowded else 0,
            ),
            not crowded and tiles(*preview, id="preview", gap="small", share=1, spare=True),
            row(
                Target("clear", say("filters.clear"), partial(self._want, Filter())),
                Target("show", done, self.back, tone="go"),
                align="centre",
            ),
        )

    def _tab(self, trait: str) -> Target:
        chosen, zoo = {*self.session.visit.wanted.values}, trait == "exhibit"
        tick = "✓ " if chosen & ({trait, "ours"} if zoo else {trait}) else ""
        name = say("filters.our-zoo") if zoo else trait_label(trait)
        look = partial(self._look_at, trait)
        return choice(f"trait/{trait}", tick + name, trait == self.trait, look)

    def _values(self) -> list[Target]:
        if self.trait != "exhibit":
            return [self._value(self.trait, each, each, n) for each, n in self.counts.items()]
        ours = self._among().counts(self._counted(), "ours").get(YES, 0)
        return [
            self._value("ours", YES, YES, ours),
            *(
                self._value("exhibit", name, str(number), self.counts.get(key, 0))
                for number, (key, name, _) in enumerate(self.exhibits, 1)
            ),
        ]

    def _value(self, trait: str, value: str, id: str, count: int) -> Target:
        wanted = self.session.visit.wanted
        on, name = wanted.has(trait, value), shortened(spoken(trait, value), NAME_LETTERS)
        return toggle(
            f"value/{trait}/{id}",
            say("filters.value", value=name, number=count),
            on,
            partial(self._want, wanted.toggling(trait, value)),
            disabled="" if on or count else say("filters.none"),
        )._replace(large=self.wide)

    @cached_property
    def exhibits(self) -> list[Exhibit]:
        keys = exhibit_keys(self.catalogue)[:_MOST_EXHIBITS]
        return [exhibit(self.catalogue, key, most=0) for key in keys]

    def _among(self) -> Catalogue:
        """A teacher is shown what a lesson would hold, which may be filled up."""
        return self.catalogue if self.teaching else among(self.session, self._counted())

    def _counted(self) -> Filter:
        return self.session.visit.wanted.for_teaching()

    def _look_at(self, trait: str) -> None:
        self.trait, self.counts = trait, self._among().counts(self._counted(), trait)

    def _want(self, wanted: Filter) -> None:
        self.session.visit.wanted = wanted
        self.found = self._among().find(self._counted())
        self._look_at(self.trait)
