"""The zoo by exhibit, and what is on."""

from functools import partial

from kiosk.animals.exhibits import Event, Exhibit, exhibit, exhibit_keys, programme, with_times
from kiosk.animals.filter import Filter
from kiosk.animals.fitting import shortened
from kiosk.messages import say
from screens.pages.explore.listing import Listing
from screens.pages.explore.sheet import Sheet
from screens.pages.learn.doors import LEARNING, ask_which
from screens.pages.parts.animals import NAME_LETTERS, decoration, name_of
from screens.pages.parts.page import Page
from screens.pages.parts.paging import Paging, footer
from screens.pages.parts.zoo import timetable
from screens.scene.layout import column, line, row, space, tiles
from screens.scene.nodes import Node, Target, Text
from screens.session.session import Session

_FACES, _CLOCK_LETTERS, _TIME_LETTERS = 3, 8, 90
_SMALL_COLUMN, _SMALL_COLUMN_LETTERS = 3, 150
"""The entries and the letters that half of a small screen holds."""


class Exhibits(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title, self._paging = say("exhibits.title"), Paging()
        self.keys, self.timed = exhibit_keys(self.catalogue), with_times(self.catalogue)

    def draw(self) -> Node:
        across, down = self.shape.pick(wide=(3, 2), compact=(3, 2), upright=(1, 4))
        keys, pages = self._paging.cut(self.keys, across * down)
        doors = [self._door(exhibit(self.catalogue, key, _FACES)) for key in keys]
        across = 2 if len(doors) == 4 and across > 2 else across
        rows = (
            row(*doors[at : at + across], gap="small", share=1)
            for at in range(0, len(doors), across)
        )
        return self.framed(
            column(*rows, id="exhibits", gap="small", share=1),
            footer(
                self.shape, bool(self.timed) and _whats_on(self.session, self.timed), pages=pages
            ),
        )

    def _door(self, place: Exhibit) -> Target:
        session, name = self.session, shortened(place.name, NAME_LETTERS)
        faces = (decoration(self.catalogue[id]) for id in place.ids)
        inside = (
            tiles(*faces, across=len(place.ids), gap="small", share=1),
            Text(name, "heading" if self.wide else "label", align="centre"),
        )
        return Target(
            f"exhibit/{self.keys.index(place.key) + 1}", name,
            lambda: session.open(ExhibitPage(session, place.key)), "card", inside,
            tone="zoo", default=True, share=1,
        )  # fmt: skip


class ExhibitPage(Page):
    def __init__(self, session: Session, key: str) -> None:
        super().__init__(session)
        place = exhibit(self.catalogue, key)
        self.name, self.title = place.name, shortened(place.name, NAME_LETTERS)
        self.listing = Listing(session, lambda id: session.open(Sheet(session, id)))
        self.listing.ids, here = place.ids, {*place.ids}
        self.timed = [id for id in with_times(self.catalogue) if id in here]

    def draw(self) -> Node:
        session, wanted = self.session, Filter({"exhibit": (self.name,)})
        animals, pages = self.listing.draw()
        where = say("exhibits.see-them", place=self.title, count=len(self.listing.ids))
        shown = self.timed[: self.shape.pick(wide=3, compact=1, upright=2)]
        times = [timetable(self.catalogue[id]) for id in shown]
        if len(shown) < len(self.timed):
            times[-1] = say("exhibits.and-more", times=times[-1])
        play = any(map(session.offers, LEARNING)) and Target(
            "play", say("gallery.play"), partial(ask_which, session, wanted)
        )
        signs = column(
            Text(where, "label", id="see-it-here", align="centre"),
            *(Text(each, align="centre") for each in times),
            id="times",
            gap="none",
            surface="zoo",
        )
        more = bool(self.timed) and _whats_on(session, self.timed)
        return self.framed(signs, animals, footer(self.shape, more, play, pages=pages))


class WhatsOn(Page):
    reading = True

    def __init__(self, session: Session, ids: list[str]) -> None:
        super().__init__(session)
        self.title, self._paging = say("exhibits.whats-on"), Paging()
        self.events = [*enumerate(programme(self.catalogue[id] for id in ids), 1)]
        letters = [len("".join(_wording(event))) for _, event in self.events]
        self._wordy = any(
            sum(letters[at : at + _SMALL_COLUMN]) > _SMALL_COLUMN_LETTERS
            for at in range(0, len(letters), _SMALL_COLUMN)
        )

    def draw(self) -> Node:
        compact = (1, 4) if self._wordy else (2, _SMALL_COLUMN)
        across, down = self.shape.pick(wide=(2, 4), compact=compact, upright=(1, 6))
        events, pages = self._paging.cut(self.events, across * down)
        # In a row of its own, a card is never squeezed below its words.
        cells = [row(self._entry(*each), share=1) for each in events]
        cells += [space()] * (across * down - len(cells))
        columns = (
            column(*cells[at : at + down], gap="small", share=1)
            for at in range(0, len(cells), down)
        )
        day = line(across > 1, *columns, gap="small", share=1)
        return self.framed(column(day, id="whats-on", scrolls=True, share=1), pages)

    def _entry(self, number: int, event: Event) -> Target:
        session, animal, (time, name, where) = self.session, event.animal, _wording(event)
        what = say(f"exhibits.{event.kind}")
        about = Text(name, "label"), Text(f"{what} · {where}" if where else what, "note")
        if len(time) <= _CLOCK_LETTERS:
            clock = column(Text(time, "heading", "accent"), share=1)
            words = row(clock, column(*about, gap="none", share=2.2), gap="small")
        else:
            words = column(Text(time, "label", "accent"), *about, gap="none")
        indent, face = space(0), decoration(animal)._replace(share=1)
        inside = row(indent, column(words, align="centre", share=3.5), face, gap="small", share=1)
        return Target(
            f"event/{number}", f"{name}, {event.words}",
            lambda: session.open(Sheet(session, animal.id)), "card", (inside,),
            default=True, share=1,
        )  # fmt: skip


def _wording(event: Event) -> tuple[str, str, str]:
    """When, who and where."""
    where = shortened(event.animal.exhibit or "", NAME_LETTERS)
    return shortened(event.time, _TIME_LETTERS), name_of(event.animal), where


def _whats_on(session: Session, ids: list[str]) -> Target:
    label = say("exhibits.whats-on")
    return Target("whats-on", label, lambda: session.open(WhatsOn(session, ids)), tone="info")
