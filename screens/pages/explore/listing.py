"""Pages of animals, as picture cards or as a table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from kiosk.animals.animal import Animal
from kiosk.animals.filter import Filter
from kiosk.animals.traits import trait_label
from kiosk.messages import say
from screens.pages.parts.animals import card, card_name, name_of, values_of
from screens.pages.parts.paging import Paging
from screens.scene.layout import column, row, tiles
from screens.scene.nodes import Node, Panel, Picture, Target, Text
from screens.scene.shape import Shape
from screens.session.session import Session

_CELL_LETTERS = 16
_NAME_SHARE = 3
_COLUMNS = {"iucn": 3, "type": 1.3, "diet": 1.3, "habitat": 2, "continent": 2, "size": 1, "found_on": 1}  # fmt: skip


class Listing:
    def __init__(self, session: Session, choose: Callable[[str], object]) -> None:
        self._session, self.choose = session, choose
        self.with_places = False
        """Whether it marks the animals that can be seen at the zoo."""
        self.wanted: Filter | None = None
        self.ids: Sequence[str] = ()
        self.as_table = False
        self._paging = Paging()

    def show(self, wanted: Filter, ids: Sequence[str]) -> None:
        if wanted != self.wanted:
            self._paging = Paging()
        self.wanted, self.ids = wanted, ids

    def switch(self) -> None:
        self.as_table = not self.as_table

    def draw(self, squeezed: bool = False) -> tuple[Node, Panel | None]:
        """The animals, and the page buttons. `squeezed` leaves room for one row only."""
        shape, larger = self._session.shape, self._session.comfort.larger
        across = shape.pick(wide=6, compact=5, upright=3)
        down = 1 if squeezed else shape.pick(wide=2, compact=2, upright=2 if larger else 3)
        shown, pages = self._paging.cut(self.ids, across * down)
        animals = [self._session.catalogue[id] for id in shown]
        if self.as_table:
            body = self._table(animals, shape)
        else:
            cards = (self._card(animal, shape) for animal in animals)
            body = tiles(*cards, id="animals", meaning="list", gap="small", share=1)
        return column(body, id="listing", scrolls=True, share=1), pages

    def _card(self, animal: Animal, shape: Shape) -> Target:
        name = name_of(animal) if shape is Shape.WIDE else card_name(animal)
        choose = partial(self.choose, animal.id)
        if animal.on_show is False:
            mark: Text | None = Text(say("gallery.off-show"), "tag", "warning")
        else:
            mark = (
                Text(say("gallery.here"), "tag", "zoo")
                if self.with_places and animal.ours
                else None
            )
        label = say("gallery.marked", name=name, mark=mark.text) if mark else name
        entry = card(f"animal/{animal.id}", animal, choose, mark, name=name)
        return entry._replace(label=label, default=True)

    def _table(self, animals: Sequence[Animal], shape: Shape) -> Panel:
        traits = [*_COLUMNS][: shape.pick(wide=len(_COLUMNS), compact=3, upright=1)]

        def cells(name: str, values: Iterable[str]) -> tuple[Text, ...]:
            sized = zip(values, traits, strict=True)
            others = (Text(value, share=_COLUMNS[trait]) for value, trait in sized)
            return (Text(name, "label", share=_NAME_SHARE), *others)

        def entry(animal: Animal) -> Target:
            name = name_of(animal)
            if animal.on_show is False:
                name = say("gallery.marked", name=name, mark=say("gallery.off-show"))
            inside = cells(name, (_cell(animal, trait) for trait in traits))
            choose = partial(self.choose, animal.id)
            label = ", ".join(filter(None, (cell.text for cell in inside)))
            return Target(f"animal/{animal.id}", label, choose, "row", inside, "row", default=True)

        headings = cells(say("gallery.name"), map(trait_label, traits))
        heading = row(*(cell._replace(role="note") for cell in headings), id="headings")
        return column(heading, *map(entry, animals), id="animals", gap="none")


def nobody(sentence: str) -> Panel:
    """In place of an empty list."""
    return column(
        Picture("cutout/meerkat", size="medium", spare=True),
        Text(sentence, "fact", id="nobody", align="centre", announced=True),
        align="centre",
        share=1,
    )


def _cell(animal: Animal, trait: str) -> str:
    if trait == "iucn":
        return animal.red_list
    return values_of(animal, trait, _CELL_LETTERS)
