"""The catalogue: a SQLite database, derived from the animals, that answers every query."""

import json
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from kiosk.animals import vocabulary
from kiosk.animals.animal import Animal
from kiosk.animals.catalogue_tables import animal_of
from kiosk.animals.filter import Filter, Picks
from kiosk.animals.search import Matches, Search
from kiosk.animals.traits import SHIPPED, VALUES, YES
from kiosk.animals.translating import translate
from kiosk.animals.zoo import OURS, Mode, Zoo, exhibit_key
from kiosk.errors import BadInput
from kiosk.language.choice import ENGLISH, language, speaking
from kiosk.language.content import label
from kiosk.messages import any_of, say
from kiosk.text import quoted, slug

if TYPE_CHECKING:
    from sqlite_utils import Database

_ON_SHOW = Filter({"on_show": (YES,)})
_BY_FORMER_ID = (
    "select json from traits join sheets using (number) where trait = 'former_id' and value = ?"
)

Query = tuple[str, list[str]]
FEW = 3


class Catalogue:
    """`find` and `counts` answer as the zoo's mode asks. Any animal can be had by id or name."""

    def __init__(self, db: "Database") -> None:
        self.db = db
        self._stored = lru_cache(maxsize=256)(self._read)
        self._in_language = lru_cache(maxsize=512)(self._translated)
        self._ask = lru_cache(maxsize=12)(self._rows)
        self._searches: dict[str, Search] = {}
        self.zoo: Callable[[], Zoo] = Zoo
        """Asked each time, since a setting can change while the animals do not."""
        self._settled: Mode | None = None

    def search(self, code: str = ENGLISH) -> Search:
        """By the words of that language."""
        if code not in self._searches:
            words = self.db if code == ENGLISH else self._words_in(code)
            self._searches[code] = Search(self.db, words)
        return self._searches[code]

    def get(self, id: str) -> Animal | None:
        """In the language being spoken."""
        animal, code = self._stored(id), language.get()
        if animal is None or (code == ENGLISH and not animal.ours):
            return animal
        return self._in_language(id, code, self.zoo().language)

    def __getitem__(self, id: str) -> Animal:
        animal = self.get(id)
        if animal is None:
            raise BadInput(say("animal.no-such-id", id=quoted(id)))
        return animal

    @property
    def mode(self) -> Mode:
        return self._settled or self.zoo().mode

    @property
    def whole(self) -> "Catalogue":
        """Every animal in its usual place, whatever the mode."""
        return self.in_mode("mixed")

    def in_mode(self, mode: Mode) -> "Catalogue":
        """A view that keeps to that mode, so `alone` is never filled up."""
        view = copy(self)
        view._settled = mode
        return view

    def mode_for(self, wanted: Filter) -> Mode:
        """`alone` gives way to `first` where the zoo has too few of those wanted."""
        if [*wanted.values] == ["collection"] and not wanted.searches:
            return "mixed"
        if (mode := self.mode) != "alone" or self._settled:
            return mode
        own, widened = self._count(_shown(wanted, mode)), _shown(wanted, "first")
        return "first" if own < _enough(wanted) and own < self._count(widened) else mode

    def fills_up(self, wanted: Filter) -> bool:
        """Whether shipped animals stand in for some that the zoo lacks, which must be said."""
        wanted = wanted.unpicked or wanted
        return self.zoo().mode == "alone" and self.mode_for(wanted) == "first"

    def find(self, wanted: Filter) -> list[str]:
        """Ids: the best match first, or else in the index's order.

        Those that match only by a printed value that is wrong come last.
        """
        mode = self.mode_for(wanted)
        wanted = _shown(wanted, mode)
        where, values = self._where(wanted)
        traits = Filter(wanted.values, true_only=True, ours_are_local=wanted.ours_are_local)
        truly, true_values = ("1", []) if wanted.true_only else self._where(traits)
        order, order_values = self._order(mode)
        if not wanted.true_only:
            order = f"by_card, {order}"
        query = f"select id, not ({truly}) as by_card, number from animals where {where} order by {order}"
        values = [*true_values, *values, *order_values]
        if matches := self._searched(wanted):
            rows = sorted(self._ask(query, *values), key=lambda row: (row[1], matches[row[2]]))
            return [id for id, _, _ in rows]
        # Ten thousand come far faster as one text.
        ((ids,),) = self._ask(f"select json_group_array(id) from ({query})", *values)
        found: list[str] = json.loads(ids)
        return found

    def _order(self, mode: Mode) -> Query:
        """Where the zoo's animals lead, those that can be seen lead them."""
        if mode == "mixed":
            return "number", []
        (ours, values), (shown, more) = self._where(OURS), self._where(_ON_SHOW)
        return f"not ({ours}), not ({shown}), number", values + more

    def ours(self) -> set[str]:
        return set(self.whole.find(OURS))

    def recategorised(self) -> list[Animal]:
        """The shipped animals whose Red List category a sync has changed."""
        query = "select id from animals join sheets using (number) where number < ? and instr(json, '\"iucn_was\"')"
        animals = (self[id] for (id,) in self._ask(query, self._shipped_count))
        return [animal for animal in animals if animal.iucn_was]

    def has(self, trait: str) -> bool:
        """Whether any animal has a value of it."""
        query = "select 1 from traits where trait = ? limit 1"
        return self.db.execute(query, [trait]).fetchone() is not None

    def same_species(self, animal: Animal) -> list[Animal]:
        """Its species' page, and those of its other subspecies."""
        query = "select id from animals where species = ? and id != ? order by number limit 3"
        return [self[id] for (id,) in self.db.execute(query, [animal.species, animal.id])]

    def animals(self, wanted: Filter) -> list[Animal]:
        return [self[id] for id in self.find(wanted)]

    def counts(self, wanted: Filter, trait: str) -> dict[str, int]:
        """How many animals each value of the trait would show, given the rest of the filter."""
        rest, mode = wanted.choosing(trait), self.mode
        counts = self._counts(_shown(rest, mode), trait)
        if mode != "alone" or self._settled:
            return counts
        enough, filled = _enough(wanted.choosing(trait, "")), _shown(rest, "first")
        return self._counts(filled, trait) | {key: n for key, n in counts.items() if n >= enough}

    def named(self, text: str) -> Animal:
        """By id or name; anything else is refused with the near misses."""
        if animal := self.called(text):
            return animal
        near = [f"{each.name} ({each.id})" for each in self.near(text)[:6]]
        if near:
            raise BadInput(say("animal.unknown-near", name=quoted(text), near=any_of(near)))
        raise BadInput(say("animal.unknown", name=quoted(text)))

    def called(self, text: str) -> Animal | None:
        """The one animal that has this id, or this among its names."""
        key = slug(text)
        rows = self.db.execute(
            "select id from animals where id = ?1 or name_key = ?1 order by id != ?1, number", [key]
        )
        alike = [self[id] for (id,) in rows.fetchall()]
        # Imported names may differ only in an accent or a mark, or have no letters at all.
        spelt = [a for a in alike if a.english.name.casefold() == text.strip().casefold()]
        if spelt or (alike and key):
            return (spelt or alike)[0]
        if by_former_id := self.get(key):
            return by_former_id
        exact = [
            animal
            for animal in self.near(text)
            if key
            in map(
                slug,
                (
                    animal.name,
                    animal.short_name,
                    animal.scientific_name or "",
                    animal.our_name or "",
                    *animal.also_called,
                ),
            )
        ]
        # The games' elephant is still "the elephant", however many others the guide gains.
        named = [each for each in exact if slug(each.name) == key]
        for choice in (
            named,
            exact,
            [each for each in exact if each.collection in ("index", "rescue")],
        ):
            if len(choice) == 1:
                return choice[0]
        return None

    def near(self, text: str) -> list[Animal]:
        found = self.whole.find(Filter().searching(text)) if slug(text) else []
        return [self[id] for id in found[:20]]

    def _translated(self, id: str, _code: str, zoos_language: str) -> Animal | None:
        animal = self._stored(id)
        return animal and translate(animal, zoos_language, self._name_for)

    def _name_for(self, english: str) -> str:
        query = "select id from animals where name_key = ? order by number"
        row = self.db.execute(query, [slug(english)]).fetchone()
        return label(f"{row[0]}.name", english) if row else english

    def _words_in(self, code: str) -> "Database":
        """Made when first wanted, so that a language costs an import nothing."""
        shipped, values = self._where(Filter({"collection": SHIPPED}))
        twinned, more = self._where(Filter({"translated": (YES,)}))
        query = f"select number, id from animals where {shipped} or {twinned}"
        with speaking(code):
            return vocabulary.in_memory(
                {n: self[id] for n, id in self.db.execute(query, values + more).fetchall()}
            )

    def _read(self, id: str) -> Animal | None:
        query = "select json from animals join sheets using (number) where id = ?"
        row = self.db.execute(query, [id]).fetchone()
        # A saved game or a lesson may know it by the id that it had before it shipped.
        row = row or self.db.execute(_BY_FORMER_ID, [id]).fetchone()
        return animal_of(row[0]) if row else None

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.db.execute(query, values).fetchall()

    def _count(self, wanted: Filter) -> int:
        where, values = self._where(wanted)
        return int(
            self.db.execute(f"select count(*) from animals where {where}", values).fetchone()[0]
        )

    def _counts(self, wanted: Filter, trait: str) -> dict[str, int]:
        where, values = self._where(wanted)
        rows = self._ask(
            f"select value, count(*) from traits where trait = ? and is_true >= ? and {where}"
            " group by value",
            trait,
            wanted.true_only,
            *values,
        )
        return dict.fromkeys(VALUES.get(trait, ()), 0) | dict(rows)

    def _where(self, wanted: Filter) -> Query:
        parts = [_with_trait(trait, wanted) for trait in wanted.values]
        if (matches := self._searched(wanted)) is not None:
            parts.append(("select value from json_each(?)", [json.dumps([*matches])]))
        if wanted.picks:
            query = """select number from animals where id in (select value from json_each(?))
                union select number from traits
                where trait = 'former_id' and value in (select value from json_each(?))"""
            parts.append((query, [json.dumps(self._picked(wanted.picks))] * 2))
        # The plus keeps SQLite from probing the list once for each value of a trait.
        clauses = [f"+number in ({query})" for query, _ in parts]
        return " and ".join(clauses) or "1", [value for _, values in parts for value in values]

    def _picked(self, picks: Picks) -> list[str]:
        """The filter's part follows the zoo's mode in every view, so the lesson is the same in all."""
        usual = copy(self)
        usual._settled = None
        found = usual.find(picks.besides) if picks.besides else []
        return [*picks.names, *found]

    def _searched(self, wanted: Filter) -> Matches | None:
        best: Matches = {}
        for text in wanted.searches:
            if (matches := self._matches(text, wanted.language)) is None:
                return None
            best |= {number: min(rank, best.get(number, rank)) for number, rank in matches.items()}
        return best if wanted.searches else None

    def _matches(self, text: str, code: str) -> Matches | None:
        """An English word works in any language, and so does the name of an imported animal."""
        with speaking(code):
            own = self.search(code).matches(text)
        if code == ENGLISH or own is None:
            return own
        with speaking(ENGLISH):
            english = self.search().matches(text) or {}
        if not own and not self.search(code).alike(text):
            return english
        return {n: rank for n, rank in english.items() if n >= self._shipped_count} | own

    @cached_property
    def _shipped_count(self) -> int:
        """They are numbered first."""
        return self._count(Filter({"collection": SHIPPED}))


def _shown(wanted: Filter, mode: Mode) -> Filter:
    # Whoever picks an animal means it, whether or not the zoo keeps one.
    if wanted.picks:
        return wanted
    # The shipped lessons keep to the shipped animals, until a zoo asks for its own.
    if mode != "mixed" and wanted.values.get("collection") == SHIPPED:
        wanted = wanted.choosing("collection")
    return wanted.choosing("ours", YES) if mode == "alone" else wanted


def _enough(wanted: Filter) -> int:
    """A search is for one animal, and a small zoo is still whole. A topic needs a few."""
    return FEW if wanted.values and not wanted.searches else 1


def _marks(values: Sequence[str]) -> str:
    return ", ".join("?" * len(values))


def _with_trait(trait: str, wanted: Filter) -> Query:
    chosen: Sequence[str] = wanted.values[trait]
    chosen = [*map(exhibit_key, chosen)] if trait == "exhibit" else chosen
    query = f"select number from traits where trait = ? and value in ({_marks(chosen)})"
    if wanted.true_only:
        query += " and is_true"
    if trait == "collection" and "local" in chosen and wanted.ours_are_local:
        query += " or trait = 'ours'"
    return query, [trait, *chosen]
