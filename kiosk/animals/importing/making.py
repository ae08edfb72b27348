"""The animal that comes of a row: a new one, or a shipped one with additions."""

import re
from collections.abc import Collection
from typing import Any

from rich.cells import cell_len

from kiosk.animals.animal import BLANK, Animal
from kiosk.animals.fitting import shortened
from kiosk.animals.importing.cells import Cells
from kiosk.animals.importing.entry import Entry
from kiosk.animals.importing.filling import filled
from kiosk.animals.importing.keepers import with_keepers_words
from kiosk.animals.importing.table import Cell, one_line
from kiosk.animals.importing.twins import twin_of
from kiosk.animals.traits import CATEGORIES
from kiosk.animals.translating import NAME, OTHER
from kiosk.language.choice import ENGLISH
from kiosk.text import slug

_SHORT_CELLS = 10
# A prairie dog is no dog, nor a sea lion a lion.
_MISLEADING = {"cat", "cow", "dog", "fox", "hog", "horse", "lion", "pig"}
_ASIDE = re.compile(r" ?[(,]")
_BETWEEN_FACTS = r"\n| \| "
_OF_THE_ZOO = ("facts", "see_it_here", "other_text", "on_show")


def animal_of(
    entry: Entry, shipped: Animal | None, species: Animal | None, hidden: Collection[str]
) -> tuple[Animal, list[str]]:
    """With what could not be used as it stood. `hidden` are the headings that visitors do not see."""
    cells = Cells(entry, shipped)
    if len(columns := cells.by_field.get("facts", [])) > 1:
        # The first release stored `Facts (Spanish)` as more facts.
        cells.by_field["facts"] = [each for each in columns if not _is_foreign(each)] or columns
    facts = cells.lines("facts", _BETWEEN_FACTS)
    zoo: dict[str, Any] = {
        "see_it_here": cells.joined("see_it_here"),
        "talk_times": cells.times("talk_times"),
        "feeding_times": cells.times("feeding_times"),
        "on_show": cells.on_show,
        "other_text": [
            line for line in cells.other_text if not hidden or heading_key(line) not in hidden
        ],
    }
    if shipped is None:
        animal = _local(entry, cells, facts, zoo)
        if entry.lookup:
            animal = filled(animal, entry.lookup, species, cells.unsettled)
    elif _exported_as_shipped(entry) and not any(map(entry.text, _OF_THE_ZOO)):
        # An export lists the shipped animals too, which makes none of them the zoo's.
        return shipped, cells.remarks
    else:
        own = [fact for fact in facts if fact not in shipped.facts]
        animal = shipped.but(own_facts=own, our_name=_our_name(entry, shipped), **zoo)
    return _with_twins(with_keepers_words(animal, cells), entry), cells.remarks


def _is_foreign(cell: Cell) -> bool:
    twin = twin_of(cell.heading)
    return twin is not None and twin.language != ENGLISH


def _exported_as_shipped(entry: Entry) -> bool:
    """One that was exported as the zoo's own may have shipped since."""
    return entry.exported and entry.text("collection") != "local"


def _with_twins(animal: Animal, entry: Entry) -> Animal:
    """A twin leaves the other text, unless it is all that the row says on its subject."""
    twins = [(twin, cell) for cell in entry.cells if (twin := twin_of(cell.heading)) and twin.key]
    if not twins:
        return animal
    said = {OTHER + heading_key(line) for line in animal.other_text}
    texts: dict[str, dict[str, list[str]]] = {}
    moved = set()
    for twin, cell in twins:
        if not twin.key.startswith(OTHER) or twin.key in said:
            lines = re.split(_BETWEEN_FACTS, cell.text)
            if twin.key == NAME:
                lines = [name := one_line(cell.text), _short_name(name)]
            texts.setdefault(twin.language, {}).setdefault(twin.key, []).extend(lines)
            moved.add(cell.heading.casefold())
    rest = [line for line in animal.other_text if heading_key(line) not in moved]
    return animal.but(in_languages=texts, other_text=rest)


def heading_key(line: str) -> str:
    """Of a heading, or of a line of other text."""
    return line.partition(": ")[0].casefold()


def _our_name(entry: Entry, shipped: Animal) -> str | None:
    """Unless it is the kiosk's own, or its scientific name."""
    name = entry.text("our_name") if _exported_as_shipped(entry) else one_line(entry.name)
    usual = (
        shipped.id,
        shipped.name,
        f"{shipped.name}s",
        shipped.scientific_name or "",
        entry.text("scientific_name"),
    )
    return name if name and slug(name) not in map(slug, usual) else None


def _local(entry: Entry, cells: Cells, facts: list[str], zoo: dict[str, Any]) -> Animal:
    # The first release stored names that draw nothing.
    name, traits, lookup = one_line(entry.name) or entry.id, cells.traits, entry.lookup
    if lookup and lookup.scientific_name and lookup.how != "other":
        if name == entry.text("scientific_name") or name == lookup.scientific_name:
            name = lookup.name or name
        if lookup.how in ("staff", "everyday"):
            traits = traits | {"scientific_name": lookup.scientific_name}
    return BLANK.but(
        id=entry.id, name=name, collection="local", status=CATEGORIES.get(traits.get("iucn", "")),
        kinds=[*lookup.kinds] if lookup else [],
        also_called=[lookup.name] if lookup and lookup.name not in ("", name) else [],
        short_name=_short_name(name), facts=facts, **zoo, **traits,
        origins=dict.fromkeys([*traits, "facts"] if facts else traits, "zoo"),
    )  # fmt: skip


def _short_name(name: str) -> str:
    plain = (_ASIDE.split(name)[0] if "(" in name or "," in name else name) or name
    *_, last = words = plain.split()
    kind = " ".join(words[-2:]) if last.lower() in _MISLEADING else last
    if plain[0].isupper():
        kind = kind[0].upper() + kind[1:]
    # Dice show nine letters, which in a wide script could overrun them.
    room, width = (_SHORT_CELLS, len) if name.isascii() else (_SHORT_CELLS - 1, cell_len)
    for each in (name, plain, kind, f"{plain[0]}. {last}") if last.isalpha() else (name, plain):
        if width(each) <= room:
            return each
    return shortened(plain, 9)
