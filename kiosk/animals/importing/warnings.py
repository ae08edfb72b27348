"""Slips that an import takes as written, but that visitors would then see."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations

from kiosk.animals.animal import Animal
from kiosk.animals.zoo import exhibit_key
from kiosk.messages import all_of, say
from kiosk.text import quoted

_PRIVATE = re.compile(
    r"\b(vets?|veterinary|medical|medication|health|private|confidential|internal)\b", re.IGNORECASE
)
_MOST_EXHIBITS, _MOST_TOLD, _LEAST_LETTERS = 200, 3, 5


def saved_as_another(ids: Collection[str], earlier: Iterable[tuple[str, str]]) -> Iterator[str]:
    """`earlier` has a file and an id for each row of the imports so far, which this is not among."""
    for file, count in Counter(file for file, id in earlier if id in ids).most_common(1):
        if 2 * count > len(ids) > 1:
            yield say("import.warning.another-file", file=quoted(file), number=count)


def private_columns(animals: Iterable[Animal]) -> Iterator[str]:
    headings = {
        line.partition(": ")[0] for animal in animals for line in animal.other_text if ": " in line
    }
    if private := sorted(filter(_PRIVATE.search, headings))[:_MOST_TOLD]:
        yield say("import.warning.private", columns=all_of(map(quoted, private)))


def exhibits_alike(animals: Sequence[Animal]) -> list[str]:
    names = {
        exhibit_key(name): name for each in animals if each.see_it_here for name in each.exhibits
    }
    pairs = combinations([*names][:_MOST_EXHIBITS], 2)
    return [
        say("import.warning.exhibits", one=quoted(names[one]), other=quoted(names[other]))
        for one, other in pairs
        if _one_slip_apart(one, other)
    ][:_MOST_TOLD]


def _one_slip_apart(one: str, other: str) -> bool:
    """Within a long word: Pond 1 and Pond 2, or House A and House B, are meant to differ."""
    from rapidfuzz.distance import OSA

    if OSA.distance(one, other, score_cutoff=1) > 1:
        return False
    differing = {*one.split("-")} ^ {*other.split("-")}
    return (
        all(word.isalpha() for word in differing)
        and max(map(len, differing), default=0) >= _LEAST_LETTERS
    )
