"""Every animal, marked if it has a photograph."""

from functools import partial

from kiosk.animals.animal import Animal
from kiosk.animals.filter import Filter
from kiosk.messages import say
from kiosk.station.station import Station
from screens.pages.parts.animals import card, name_of
from screens.pages.parts.paging import Paging
from screens.pages.staff.page import StaffPage
from screens.pages.staff.photo import PhotoPage
from screens.scene.layout import tiles
from screens.scene.nodes import Node, Target, Text
from screens.session.session import Session


class Album(StaffPage):
    def __init__(self, session: Session, ours: bool = False) -> None:
        """With `ours`, only the zoo's animals, if it has any."""
        super().__init__(session, say("album.title"))
        self.paging, self.ours = Paging(), ours

    def reload(self) -> None:
        def show(ids: list[str]) -> None:
            self.ids = ids

        def read(station: Station) -> list[str]:
            found = self.ours and station.catalogue.find(Filter.of(ours=["yes"]))
            return found or station.catalogue.find(Filter())

        self.load(read, show)

    def content(self) -> Node:
        # Only this page's animals are read: there may be thousands.
        ids, pages = self.paging.cut(self.ids, self.shape.pick(wide=18, compact=10, upright=12))
        animals = filter(None, map(self.catalogue.get, ids))
        return self.framed(
            Text(say("album.help"), "note", align="centre"),
            tiles(*map(self._card, animals), id="animals", meaning="list", gap="small", share=1),
            pages,
        )

    def _card(self, animal: Animal) -> Target:
        name = name_of(animal) if self.wide else animal.short_name
        tick = bool(animal.photo) and Text("✓", "badge", "good")
        label = say("album.has-photo", name=name) if animal.photo else name
        target = card(f"animal/{animal.id}", animal, partial(self._open, animal), tick, name=name)
        return target._replace(label=label, default=True)

    def _open(self, animal: Animal) -> None:
        self.session.open(PhotoPage(self.session, animal))
