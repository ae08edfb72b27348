"""Finding an animal by habitat or by name."""

from functools import partial

from kiosk.animals import spelling
from kiosk.animals.catalogue import Catalogue
from kiosk.animals.filter import MOST_SEARCH_LETTERS, Filter
from kiosk.animals.finding import Finding, browsed, finding
from kiosk.animals.fitting import shortened
from kiosk.messages import say
from screens.pages.explore.habitats import habitat_tiles
from screens.pages.explore.listing import Listing
from screens.pages.parts.controls import toggle
from screens.pages.parts.page import Page
from screens.pages.parts.paging import footer
from screens.pages.parts.typing import Keys, field
from screens.scene.layout import Child, row
from screens.scene.nodes import Node, Role, Target, Text
from screens.session.session import Session

_QUOTED_LETTERS = 20
_AFTER_THE_FRAME_SECONDS = 0.05


def among(session: Session, wanted: Filter) -> Catalogue:
    return browsed(session.catalogue, wanted, session.lesson.wanted if session.lesson else None)


class Finder(Page):
    def __init__(self, session: Session, wanted: Filter, without: str = "") -> None:
        super().__init__(session)
        self._without, self.found = without, Finding([], "matches", 0)
        self.wanted, self.listing = wanted, Listing(session, self.choose)
        self.keys: Keys | None = None
        self._counts: dict[str, int] = {}

    def choose(self, id: str) -> None:
        raise NotImplementedError

    def tools(self) -> list[Child]:
        return []

    def extras(self) -> list[Child]:
        return []

    def shown(self) -> None:
        self.want(self.wanted)

    def want(self, wanted: Filter) -> None:
        self.wanted, self.among = wanted, among(self.session, wanted)
        self.listing.with_places = self.among.mode == "first"
        self.found = finding(self.among, wanted, self._without)
        self.listing.show(wanted, self.found.ids)
        self._counts = self.among.counts(wanted.for_teaching(), "habitat")

    def draw(self) -> Node:
        wanted = self.wanted
        search = field(
            "search",
            say("gallery.search"),
            wanted.search,
            self._search,
            MOST_SEARCH_LETTERS,
            self._choose_first,
        )
        searching = row(
            search,
            toggle("keys", say("keys.show"), bool(self.keys), self._switch_keys),
            gap="small",
            share=2,
        )
        animals, pages = self.listing.draw(squeezed=bool(self.keys))
        extras = [] if self.keys else self.extras()
        return self.framed(
            self.upright and searching._replace(share=0),
            self.keys.draw(self.shape, search)
            if self.keys
            else habitat_tiles(self.shape, wanted, self._counts, self.want),
            self._summary(),
            animals,
            footer(self.shape, *extras, pages=pages),
            tools=[not self.upright and searching, *self.tools()],
        )

    def _summary(self) -> Node:
        wanted, (ids, kind, hidden) = self.wanted, self.found
        rest = str(wanted.searching(""))
        if kind == "matches" and wanted:
            said = say("gallery.found", filter=str(wanted), count=len(ids))
        elif kind == "matches":
            said = say("gallery.every", count=len(ids))
        elif kind == "hidden":
            said = say("gallery.hidden", filter=rest, count=hidden)
        elif kind == "alike":
            said = say("gallery.alike", search=shortened(wanted.search.strip(), _QUOTED_LETTERS))
        else:
            said = say("gallery.others")
        if self.among.fills_up(wanted) and kind == "matches" and not wanted.searches:
            said = say("gallery.filled-up", found=said)
        role: Role = "note" if kind == "matches" else "label"
        words = Text(said, role, id="found", align="centre", announced=True)
        if not hidden:
            return words
        label = say("gallery.lift") if kind == "hidden" else say("gallery.more", number=hidden)
        lift = Target("lift", label, partial(self.want, wanted.lifted()), tone="info")
        return row(words._replace(share=1), lift, gap="small")

    def back(self) -> None:
        if self.keys or self.wanted.search:
            self.keys = None
            self._search("")
        else:
            super().back()

    def _search(self, text: str) -> None:
        if text and not self.wanted.search:
            self.session.later("spelling", _AFTER_THE_FRAME_SECONDS, spelling.get_ready)
        self.want(self.wanted.searching(text))
        if not (self.focus or "").startswith(("key/", "search")):
            self.focus = None

    def _choose_first(self) -> None:
        if self.wanted.search and self.found.kind in ("matches", "hidden"):
            self.choose(self.listing.ids[0])

    def _switch_keys(self) -> None:
        self.keys = None if self.keys else Keys()
