"""What an import does, in words for its user."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from kiosk.animals.animal import Animal
from kiosk.animals.fitting import shortened
from kiosk.animals.importing.matches import Match
from kiosk.animals.importing.table import Note
from kiosk.messages import say, some_of

_MOST_NAMES, _MOST_ACCENTED, _MOST_ROWS, _MOST_NOTES = 6, 12, 5, 30


@dataclass
class ImportReport:
    file: str
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    extended: list[str] = field(default_factory=list)
    """Shipped animals whose pages change."""
    unchanged: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    """Kept from an earlier version of the file."""
    removed: list[str] = field(default_factory=list)
    off_show: list[str] = field(default_factory=list)
    """Those that were not until now. Each is in one of the lists above too."""
    back_on_show: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    encoding: str | None = None
    accented: list[str] = field(default_factory=list)
    """The names that a wrong encoding would garble; or, with none, other such words."""

    matches: list[Match] = field(default_factory=list)

    def count(self, before: Animal | None, after: Animal) -> None:
        was_away = before is not None and before.on_show is False
        if was_away and after.on_show:
            self.back_on_show.append(after.name)
        elif not was_away and after.on_show is False:
            self.off_show.append(after.name)
        if before is None:
            self.added.append(after.name)
        elif _said(before) == _said(after):
            self.unchanged.append(after.name)
        else:
            (self.updated if after.collection == "local" else self.extended).append(after.name)

    def summary(self) -> list[str]:
        groups = {
            "added": self.added,
            "updated": self.updated,
            "extended": self.extended,
            "unchanged": self.unchanged,
            "absent": self.absent,
            "removed": self.removed,
            "off-show": self.off_show,
            "back-on-show": self.back_on_show,
        }
        matched = {
            kind: [each.name for each in self.matches if each.kind == kind]
            for kind in ("borrows", "checklist", "asked", "unknown")
        }
        return [
            *(
                say(f"import.summary.{group}", count=len(names), names=_some(names, _MOST_NAMES))
                for group, names in groups.items()
                if names
            ),
            *(
                say(f"match.summary.{kind}", count=len(names), names=_some(names, _MOST_NAMES))
                for kind, names in matched.items()
                if names
            ),
        ]

    def remarks(self) -> list[str]:
        """The notes, with each said once for all its rows, and only the first of a great many."""
        rows: dict[str, list[str]] = {}
        questions = {str(each) for each in self.matches if each.kind == "asked"}
        for note in sorted(self.notes, key=lambda note: note.text not in questions):
            rows.setdefault(note.text, []).extend([str(note.row)] if note.row else [])
        lines = [
            say("import.rows", count=len(numbers), rows=_some(numbers, _MOST_ROWS), note=text)
            if numbers
            else text
            for text, numbers in islice(rows.items(), _MOST_NOTES)
        ]
        if len(rows) > _MOST_NOTES:
            lines.append(say("import.more-notes", count=len(rows) - _MOST_NOTES))
        return [*self._reading(), *lines]

    def _reading(self) -> list[str]:
        if self.encoding and self.accented:
            words = _some(self.accented, _MOST_ACCENTED)
            return [say("import.read-with-accents", encoding=self.encoding, words=words)]
        return [say("import.read-as", encoding=self.encoding)] if self.encoding else []

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "notes": [note._asdict() for note in self.notes],
            "matches": [match.as_json() for match in self.matches],
        }


def _said(animal: Animal) -> dict[str, object]:
    """Alike for an empty list and an empty tuple."""
    return {key: value for key, value in vars(animal).items() if value or value is False}


def _some(items: Sequence[str], most: int) -> str:
    return some_of([shortened(item, 40) for item in items[:most]], most, len(items))
