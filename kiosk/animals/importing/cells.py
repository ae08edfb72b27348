"""A row's cells, read as traits, facts and text. What cannot be read is kept, and remarked on."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from kiosk.animals.animal import Animal
from kiosk.animals.importing.entry import Entry
from kiosk.animals.importing.figures import kilograms_in, years_in
from kiosk.animals.importing.table import Cell
from kiosk.animals.importing.values import countries_in, values_in
from kiosk.animals.traits import SEVERAL, VALUES
from kiosk.language.choice import language
from kiosk.messages import all_of, say
from kiosk.text import quoted, slug

_NOTHING = {"-", "--", "–", "—", "n/a", "na", "#n/a", "null", "nan", "\\n"}
_FREE_TEXT = ("", "facts", "see_it_here", "other_text")
_MAYBE_ONLY_TEXT = frozenset({"", "id", "collection", "our_name"})
_TRAITS = frozenset({*VALUES, "scientific_name", "iucn_year"} - {"collection"})
_FIGURES = ("family", "mass_kg", "lifespan_years")
_CORRECTION = re.compile(f"({'|'.join(VALUES)}): ")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "✔"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}
_EXPLAINED = re.compile(r"(yes|y|no|n)\s*[-–—,;:(.]")
_AWAY = re.compile(
    r"^(closed|back-(in|on|at|soon|next)|not-(until|till)|no)-|^closed$|^hibernat|^(in-)?quarantine$"
    r"|\b(off|not-on)-(show|display|view|exhibit)\b"
)
_UNDECIDED = {"tbc", "tba", "tbd", "?"}
_SHOWING = re.compile(r"(on|off|not-on)(-(show|display|view|exhibit))?")


class Cells:
    def __init__(self, entry: Entry, shipped: Animal | None) -> None:
        self.by_field: defaultdict[str, list[Cell]] = defaultdict(list)
        self.traits: dict[str, Any] = {}
        self.unsettled: set[str] = set()
        """Fields that the zoo gives, but not as one value. Data must not contradict that text."""
        self.remarks: list[str] = []
        self.on_show = True
        self._kept: list[str] = []
        self._exported = entry.exported
        for cell in entry.cells:
            if cell.field in _MAYBE_ONLY_TEXT and _is_only_text(cell, entry):
                self._kept.append(_line(cell))
            elif cell.field in _FREE_TEXT or cell.text.casefold() not in _NOTHING:
                self.by_field[cell.field].append(cell)
        for field, cells in self.by_field.items():
            if (
                field in VALUES
                and field in _TRAITS
                and len(cells) == 1
                and not (shipped or self._exported)
            ):
                traits, kept, remarks = _read_alone(cells[0], language.get())
                self.traits |= traits
                self._kept += kept
                self.remarks += remarks
            elif field == "scientific_name" and len(cells) == 1 and not shipped:
                self.traits[field] = cells[0].text.replace("\n", " ")
            elif field in _TRAITS:
                self._read_trait(field, cells, shipped)
            elif field in _FIGURES:
                self._read_figure(field, cells)
        if "on_show" in self.by_field or "off_show" in self.by_field:
            self._read_showing()

    def lines(self, field: str, between: str = "\n") -> list[str]:
        if field not in self.by_field:
            return []
        cells = self.by_field[field]
        if len(cells) == 1 and "\n" not in cells[0].text and "|" not in cells[0].text:
            return [cells[0].text]
        return list(dict.fromkeys(line for cell in cells for line in re.split(between, cell.text)))

    def joined(self, field: str) -> str | None:
        return "; ".join(self.lines(field)) or None

    def times(self, field: str) -> str | None:
        """A visitor cannot come to a talk that is to be confirmed."""
        return (
            "; ".join(each for each in self.lines(field) if each.casefold() not in _UNDECIDED)
            or None
        )

    @property
    def other_text(self) -> list[str]:
        return list(dict.fromkeys([*self.lines("other_text"), *self._kept]))

    def _read_trait(self, field: str, cells: list[Cell], shipped: Animal | None) -> None:
        read = [_values(field, cell.text) for cell in cells]
        values = list(dict.fromkeys(value for found, _ in read for value in found))
        if shipped:
            if field != "scientific_name" and not {*values} <= _known(shipped, field):
                self.remarks.append(
                    say("import.note.keeps-own", animal=shipped.name, heading=cells[0].heading)
                )
            values = []
        clash = len(values) > 1 and field not in SEVERAL
        alone = (
            field == "iucn_year"
            and not shipped
            and not _has_category(self.by_field.get("iucn", []))
        )
        if clash:
            self.unsettled.add(field)
        elif values and not alone:
            self.traits[field] = values if field in SEVERAL else values[0]
        if field == "continent" and (
            codes := {c for cell in cells for c in countries_in(cell.text)}
        ):
            self.traits["countries"] = sorted(codes)
        for cell, (found, whole) in zip(cells, read, strict=True):
            if (clash or alone or not whole) and not (
                self._exported and cell.heading == "countries"
            ):
                self._keep(cell, tuple(found) if field in self.traits else (), clash)

    def _read_figure(self, field: str, cells: list[Cell]) -> None:
        """It stays as text too, since the zoo's wording may say more than the number."""
        self._kept += [] if self._exported else map(_line, cells)
        if len(values := {_figure(cell) for cell in cells}) == 1 and (value := values.pop()):
            self.traits[field] = value
        elif field != "family":
            self.unsettled.add(field)

    def _read_showing(self) -> None:
        """Of several rows for one species, one on show is enough."""
        answers = []
        for cell in (*self.by_field.get("on_show", ()), *self.by_field.get("off_show", ())):
            word = slug(cell.text) or cell.text
            if showing := _SHOWING.fullmatch(word):
                answers.append(showing[1] == "on")
            elif word in _ANSWERS:
                answers.append(_ANSWERS[word] == (cell.field == "on_show"))
            elif explained := _EXPLAINED.match(cell.text.casefold()):
                answers.append(_ANSWERS[explained[1]] == (cell.field == "on_show"))
                self._kept.append(_line(cell))
            else:
                self._kept.append(_line(cell))
                if _AWAY.search(word) and not word.startswith(("yes-", "on-")):
                    answers.append(False)
                else:
                    self.remarks.append(
                        say("import.note.on-show", heading=cell.heading, text=quoted(cell.text))
                    )
        self.on_show = any(answers) or not answers

    def _keep(self, cell: Cell, read_as: tuple[str, ...], clash: bool) -> None:
        self._kept.append(_line(cell))
        self.remarks.append(_kept_as_text(cell, read_as, clash))


@lru_cache(maxsize=4096)
def _read_alone(cell: Cell, language: str) -> tuple[dict[str, Any], list[str], list[str]]:
    """The traits, text and remarks from a trait's only cell. A long list repeats the same few."""
    found, whole = values_in(cell.field, cell.text)
    traits: dict[str, Any] = {}
    if found:
        traits[cell.field] = [*found] if cell.field in SEVERAL else found[0]
    if cell.field == "continent" and (codes := countries_in(cell.text)):
        traits["countries"] = sorted(codes)
    if whole:
        return traits, [], []
    return traits, [_line(cell)], [_kept_as_text(cell, found, False)]


def _figure(cell: Cell) -> float | str | None:
    if cell.field == "family":
        return cell.text.capitalize() if re.fullmatch("(?i)[a-z]+idae", cell.text) else None
    return (kilograms_in if cell.field == "mass_kg" else years_in)(cell.text, cell.heading)


def _kept_as_text(cell: Cell, read_as: tuple[str, ...], clash: bool) -> str:
    heading, text = cell.heading, quoted(cell.text)
    if clash:
        return say("import.note.disagrees", heading=heading, text=text)
    if read_as:
        return say("import.note.partly-read", heading=heading, text=text, values=all_of(read_as))
    return say("import.note.kept", heading=heading, text=text)


def _is_only_text(cell: Cell, entry: Entry) -> bool:
    if cell.field == "our_name":
        return not entry.exported
    if cell.field in ("id", "collection"):
        return not entry.exported and cell.text != entry.id
    ours = cell.heading in ("notes", "actual") and entry.exported and _CORRECTION.match(cell.text)
    return not cell.field and not ours


def _line(cell: Cell) -> str:
    return f"{cell.heading}: {'; '.join(cell.text.splitlines())}"


def _values(field: str, text: str) -> tuple[Sequence[Any], bool]:
    if field == "scientific_name":
        return [text.replace("\n", " ")], True
    if field == "iucn_year":
        year = re.fullmatch(r"(\d{4})([.,]0+)?", text)
        if year and 1960 <= int(year[1]) <= date.today().year + 1:
            return [int(year[1])], True
        return [], False
    return values_in(field, text)


def _has_category(cells: Sequence[Cell]) -> bool:
    return len({value for cell in cells for value in values_in("iucn", cell.text)[0]}) == 1


def _known(shipped: Animal, field: str) -> set[object]:
    if field == "iucn":
        return {shipped.iucn, *values_in("iucn", shipped.status or "")[0]}
    if field in VALUES:
        return {*shipped.printed(field), *shipped.true(field)}
    return {getattr(shipped, field)}
