"""Users' own animals. Each file's rows are kept as written, apart from shipped content."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
from sqlite_utils import Database

from kiosk.animals.animal import Animal
from kiosk.animals.content import load_animals
from kiosk.animals.export import to_csv
from kiosk.animals.importing import limits, warnings
from kiosk.animals.importing.entry import Entry, name_key
from kiosk.animals.importing.headings import FIELDS
from kiosk.animals.importing.lookup import Lookup
from kiosk.animals.importing.matches import match_of
from kiosk.animals.importing.matching import Matcher, decision_key
from kiosk.animals.importing.merge import Shipped, entries_of, letters_in, merged
from kiosk.animals.importing.report import ImportReport
from kiosk.animals.importing.table import Cell, Note, one_line, read_table
from kiosk.errors import BadInput
from kiosk.messages import all_of, say
from kiosk.station.cache import open_catalogue
from kiosk.station.database import Store, animals_changed, revision_of
from kiosk.station.photos import Photos, drop_orphans
from kiosk.station.refreshed import refreshed
from kiosk.text import quoted

_CELLS, _LOOKUP = msgspec.json.Decoder(list[Cell]), msgspec.json.Decoder(Lookup)
_encoded = msgspec.json.Encoder().encode
_MOST_BYTES_A_LETTER, _ROW_LETTERS = 4, 100

Also = Callable[[Database], object]
"""More to do in the same transaction."""
Stored = list[tuple[str, Entry]]
"""Entries with their files' names, oldest first."""


@dataclass(frozen=True)
class Preview:
    report: ImportReport
    entries: Sequence[Entry]
    """All that the file's import will hold."""
    revision: str
    animals: Sequence[Animal]
    """Each entry's, as it will be."""
    everyone: Sequence[Animal]
    """With the shipped animals, and those of other imports."""
    moved: Mapping[str, str]
    """The old and new ids of rows that are matched otherwise than when they were last imported."""


class LocalAnimals:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.damage: list[str] = []
        """What the last reading found wrong with stored rows."""
        self._kept: tuple[str, Sequence[Animal]] | None = None
        """The revision that the last import made, and all its animals."""

    @cached_property
    def shipped(self) -> Shipped:
        return Shipped(load_animals())

    def matcher(self) -> Matcher:
        with self.store.reading() as db:
            decided = dict(db.execute("select name, scientific_name from matches").fetchall())
        return Matcher([*self.shipped.by_id.values()], decided)

    def with_shipped(self) -> list[Animal]:
        return list(self._merged(self.stored()).values())

    def as_shown(self) -> list[Animal]:
        return refreshed(self.store, self.with_shipped())

    def build_catalogue(self) -> None:
        """After a change, so that the next visitor does not wait for it."""
        revision, kept, self._kept = self.store.revision(), self._kept, None

        def load() -> list[Animal]:
            # What has just been written need not be read back.
            if kept and kept[0] == revision:
                return refreshed(self.store, kept[1])
            return self.as_shown()

        open_catalogue(self.store.path.parent, revision, load).db.close()

    def check(self) -> list[str]:
        self.stored()
        return self.damage

    def imports(self) -> dict[str, int]:
        """How many animals each imported file holds, newest first."""
        query = "select file, count(*) from local_animals group by file order by max(number) desc"
        with self.store.reading() as db:
            return dict(db.execute(query).fetchall())

    def preview(
        self,
        path: Path,
        *,
        sheet: str | None = None,
        encoding: str | None = None,
        replace: bool = False,
    ) -> Preview:
        """Changes nothing. Animals that have left the file are kept, unless `replace` is set."""
        table = read_table(path, sheet, encoding)
        revision, stored = self.store.revision(), self.stored()
        file = one_line(f"{path.name} ({sheet})" if sheet else path.name)
        file = self._file_called(file) or file
        earlier = [(source == file, entry) for source, entry in stored]
        numbered, notes = entries_of(table, self.shipped, earlier, self.matcher().look_up)
        entries = [entry for _, entry in numbered]
        matches = [
            (row, match_of(each, self.shipped)) for row, each in numbered if not each.exported
        ]
        notes += [Note(row, str(match)) for row, match in matches if not match.is_plain]
        ids = {entry.id for entry in entries}
        last_time = [(e, self._id(e)) for source, e in stored if source == file]
        absent = [entry for entry, id in last_time if id not in ids]
        # A row that is still there, but now matches another animal, has not left the file.
        still = {decision_key(each): each.id for each in entries} if absent else {}
        moved = {e.id: still[decision_key(e)] for e in absent if decision_key(e) in still}
        absent = [entry for entry in absent if entry.id not in moved]
        moved |= {entry.id: id for entry, id in last_time if id != entry.id and id in ids}
        holding = entries if replace else absent + entries
        others = [(source, entry) for source, entry in stored if source != file]
        before = self._merged(stored)
        after = self._merged(others + [(file, entry) for entry in holding])
        _refuse_if_too_many(after.values(), [*(entry for _, entry in others), *holding])
        notes = sorted(table.notes + notes, key=lambda note: note.row or 0)
        report = ImportReport(file, notes=notes, encoding=table.encoding, accented=table.accented())
        report.matches = [match for _, match in matches]
        animals = [after[self._id(each)] for each in holding]
        for entry, animal in zip(entries, animals[len(holding) - len(entries) :], strict=True):
            report.count(before.get(entry.id), animal)
        (report.removed if replace else report.absent).extend(entry.name for entry in absent)
        elsewhere = () if last_time else ((source, self._id(entry)) for source, entry in others)
        report.warnings = [
            *warnings.saved_as_another(ids, elsewhere),
            *warnings.exhibits_alike(animals),
            *warnings.private_columns(animals),
        ]
        return Preview(report, holding, revision, animals, [*after.values()], moved)

    def keep(self, preview: Preview, also: Also = lambda db: None) -> None:
        """All of it or nothing."""
        file, album = preview.report.file, Photos(self.store)
        rows = [
            (file, each.id, each.name, _encoded(each.cells).decode(), stored_lookup(each.lookup))
            for each in preview.entries
        ]
        with self.store.writing() as db:
            if preview.revision != revision_of(db):
                raise BadInput(say("import.stale-preview"))
            db.execute("delete from local_animals where file = ?", [file])
            db.conn.executemany("insert into local_animals values (null, ?, ?, ?, ?, ?)", rows)
            own = (pair for pair in preview.moved.items() if pair[0] not in self.shipped.by_id)
            freed = [name for old, new in own for name in album.move(db, old, new)]
            also(db)
            animals_changed(db)
            revision = revision_of(db)
        album.delete(freed)
        self._kept = revision, preview.everyone

    def remove(self, name: str) -> int:
        """Undo a whole import. Returns how many animals it held."""
        file = self._file_called(name) or self._file_called(Path(name).name)
        if file is None:
            if files := all_of(map(quoted, self.imports())):
                raise BadInput(say("import.unknown", name=quoted(name), files=files))
            raise BadInput(say("import.unknown-and-none", name=quoted(name)))
        return self._delete("file", [file])

    def remove_animal(self, name: str) -> str:
        """By name or id, from every import. A shipped animal loses only its additions."""
        entries = [entry for _, entry in self.stored()]
        key = name_key(one_line(name))
        found = [entry for entry in entries if name_key(entry.name) == key]
        found += [entry for entry in entries if key in (entry.id, self._id(entry))]
        if not found:
            raise BadInput(
                f"No imported animal is called {quoted(name)}."
                " `kiosk animals --collection local` lists them."
            )
        id = self._id(found[0])
        self._delete("id", [entry.id for entry in entries if self._id(entry) == id])
        return found[0].name

    def _delete(self, column: str, values: Sequence[str]) -> int:
        """Photographs go with their animal, and with the import that brought them."""
        query = f"delete from local_animals where {column} = ?"
        with self.store.writing() as db:
            animals_changed(db)
            count: int = db.conn.executemany(query, [(value,) for value in values]).rowcount
            freed = drop_orphans(db)
        Photos(self.store).delete(freed)
        return count

    def _file_called(self, name: str) -> str | None:
        key = one_line(name).casefold()
        return next((file for file in self.imports() if file.casefold() == key), None)

    def _id(self, entry: Entry) -> str:
        return (self.shipped.named_by(entry) or entry).id

    def _merged(self, stored: Stored) -> dict[str, Animal]:
        return merged(self.shipped, stored)

    def stored(self) -> Stored:
        query = """select file, id, name, cast(cells as blob), cast(lookup as blob)
            from local_animals order by number"""
        with self.store.reading() as db:
            rows = db.execute(query).fetchall()
            self.shipped.hide(
                {heading for (heading,) in db.execute("select * from hidden_columns")}
            )
        self.damage = []
        return [(row[0], self._entry(*row)) for row in rows]

    def _entry(self, file: str, id: str, name: str, stored: bytes, lookup: bytes | None) -> Entry:
        """One damaged row costs that animal its details, and no other animal anything."""
        with suppress(ValueError, msgspec.MsgspecError):
            cells = _CELLS.decode(stored)
            if all(cell.field in FIELDS for cell in cells):
                return Entry(id, name, cells, _LOOKUP.decode(lookup) if lookup else None)
        self.damage.append(say("import.damaged-row", name=quoted(name), file=quoted(file)))
        return Entry(id, name, [])


def stored_lookup(lookup: Lookup | None) -> str | None:
    return msgspec.json.encode(lookup).decode() if lookup else None


def _refuse_if_too_many(animals: Collection[Animal], entries: Sequence[Entry]) -> None:
    """Whatever a kiosk holds, its export can be imported again."""
    own = sum(animal.collection == "local" for animal in animals)
    if own > limits.MOST_ANIMALS:
        raise BadInput(say("import.too-many-animals", count=own, most=limits.MOST_ANIMALS))
    letters = sum(letters_in(each.cells) for each in entries)
    at_most = _MOST_BYTES_A_LETTER * (
        letters + sum(len(each.name) + _ROW_LETTERS for each in animals)
    )
    if at_most > limits.MOST_BYTES and len(to_csv(animals)) > limits.MOST_BYTES:
        raise BadInput(say("import.too-much-in-all", megabytes=limits.MOST_BYTES / 1e6))
