"""What a row was matched with, as staff are told it."""

from typing import Any, Literal, NamedTuple

from kiosk.animals.importing.entry import Entry
from kiosk.animals.importing.lookup import Choice, Lookup
from kiosk.animals.importing.matching import decision_key
from kiosk.animals.importing.merge import Shipped
from kiosk.messages import any_of, say
from kiosk.text import quoted

Kind = Literal["asked", "borrows", "shipped", "checklist", "undone", "unknown"]
KINDS: tuple[Kind, ...] = ("asked", "borrows", "shipped", "checklist", "undone", "unknown")
"""Those that most need a look come first."""
_NEVER_LOOKED_UP = "not-yet"
"""The first release had no checklist."""


class Match(NamedTuple):
    name: str
    """As the row has it."""
    id: str
    kind: Kind
    animal: str = ""
    """The name of what it was matched with."""
    scientific_name: str = ""
    how: str = ""
    choices: tuple[Choice, ...] = ()
    row: str = ""
    """What tells its row from any other with that name."""

    @property
    def is_plain(self) -> bool:
        """Whether it needs no telling."""
        return self.kind == "unknown" or (
            self.kind != "borrows"
            and self.how in ("name", "", "scientific")
            and self.name.casefold() == self.animal.casefold()
        )

    def __str__(self) -> str:
        name = quoted(self.name)
        if self.kind == "asked":
            return say("match.asked", name=name, choices=any_of(map(named, self.choices)))
        if self.kind == "unknown" and self.how == _NEVER_LOOKED_UP:
            return say("match.not-yet", name=name)
        return say(
            f"match.{self.kind}", name=name, animal=named(Choice(self.animal, self.scientific_name))
        )

    def as_json(self) -> dict[str, Any]:
        choices = [
            {"name": each.name, "scientific_name": each.scientific_name} for each in self.choices
        ]
        public = {key: value or None for key, value in self._asdict().items() if key != "row"}
        return public | {"choices": choices}


def named(choice: Choice) -> str:
    if choice.name in ("", choice.scientific_name):
        return choice.scientific_name
    return say("match.named", name=choice.name, latin=choice.scientific_name)


def match_of(entry: Entry, shipped: Shipped) -> Match:
    return _match(entry, shipped)._replace(row=decision_key(entry))


def _match(entry: Entry, shipped: Shipped) -> Match:
    lookup = entry.lookup or Lookup("name")
    if animal := shipped.named_by(entry):
        return Match(
            entry.name, animal.id, "shipped", animal.name, animal.scientific_name or "", lookup.how
        )
    if animal := shipped.species_of(entry):
        return Match(
            entry.name, entry.id, "borrows", animal.name, animal.scientific_name or "", lookup.how
        )
    if lookup.listed:
        name = lookup.name or (entry.name if lookup.how == "scientific" else "")
        return Match(entry.name, entry.id, "checklist", name, lookup.scientific_name, lookup.how)
    kind: Kind = "asked" if lookup.choices else "undone" if lookup.how == "undone" else "unknown"
    how = "" if entry.lookup else _NEVER_LOOKED_UP
    return Match(entry.name, entry.id, kind, how=how, choices=lookup.choices)
