"""The zoo by exhibit, and its talks and feeds."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from kiosk.animals.animal import Animal
from kiosk.animals.zoo import exhibit_key, first_minute, separate_times
from kiosk.messages import say

if TYPE_CHECKING:
    from kiosk.animals.catalogue import Catalogue

_IS = "exists (select 1 from traits where trait = '{}' and value = 'yes' and number = it.number)"
_SHOWN, _PICTURED = _IS.format("on_show"), _IS.format("pictured")
_FROM = "select id from traits as it join animals using (number) where"
Kind = Literal["talk", "feed"]


class Exhibit(NamedTuple):
    key: str
    name: str
    """As the zoo spells it for its first animal."""
    ids: list[str]
    """Those on show first, and of those the ones with a picture."""


class Event(NamedTuple):
    """One talk or feed."""

    animal: Animal
    kind: Kind
    time: str

    @property
    def words(self) -> str:
        return say(f"zoo.{self.kind}", times=self.time)


def exhibit_keys(catalogue: "Catalogue") -> list[str]:
    """In alphabetical order."""
    query = "select distinct value from traits where trait = 'exhibit' order by value"
    return [key for (key,) in catalogue.db.execute(query)]


def exhibit(catalogue: "Catalogue", key: str, most: int = -1) -> Exhibit:
    query = f"{_FROM} trait = 'exhibit' and value = ? order by"
    (first,) = catalogue.db.execute(f"{query} number limit 1", [key]).fetchone()
    name = next(each for each in catalogue[first].exhibits if exhibit_key(each) == key)
    rows = catalogue.db.execute(
        f"{query} not {_SHOWN}, not {_PICTURED}, number limit ?", [key, most]
    )
    return Exhibit(key, name, [id for (id,) in rows])


def with_times(catalogue: "Catalogue") -> list[str]:
    """The animals on show that have a talk or a feed, earliest first."""
    query = f"{_FROM} trait = 'times' and {_SHOWN} order by value, number"
    return [id for (id,) in catalogue.db.execute(query)]


def programme(animals: Iterable[Animal]) -> list[Event]:
    """In the order of the day."""
    events = [
        event._replace(time=time)
        for animal in animals
        for event in _events(animal)
        for time in separate_times(event.time)
    ]
    return sorted(events, key=lambda event: first_minute(event.time))


def times_of(animal: Animal) -> list[str]:
    """In the zoo's words."""
    return [event.words for event in _events(animal)]


def _events(animal: Animal) -> list[Event]:
    """Nobody is sent to the talk of an animal that is off show."""
    both: dict[Kind, str | None] = {"talk": animal.talk_times, "feed": animal.feeding_times}
    return [Event(animal, kind, times) for kind, times in both.items() if times and animal.on_show]
