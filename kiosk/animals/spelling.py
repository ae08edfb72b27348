"""Matching what a child types with what a child means."""

import re
from collections.abc import Iterable

from kiosk.language.choice import about, language

_MOST_GUESSES = 5


def get_ready() -> None:
    """Its libraries take two frames to import, which is better done before the first slip."""
    meant_by("a", ())


def sound_of(word: str) -> str:
    """Roughly how the word sounds, so that `elefant` and `jiraf` find their animals."""
    from jellyfish import metaphone

    for written, heard in about(language.get()).sounds:
        word = re.sub(written, heard, word)
    return metaphone(word)


def meant_by(word: str, candidates: Iterable[tuple[str, str]]) -> list[str]:
    """Of those sounds and words, the few that it could fairly be a misspelling of, nearest first."""
    from rapidfuzz.distance import OSA

    sound, slips = sound_of(word), {}
    for its_sound, other in candidates:
        most = len(other) // 2 if its_sound == sound else _slips_allowed(word)
        if (apart := OSA.distance(word, other, score_cutoff=most)) <= most:
            slips[other] = apart / 2 if its_sound == sound else apart
        elif len(sound) > 2 and its_sound.startswith(sound) and other[:2] == word[:2]:
            # It is still being typed, as `elef` is.
            slips[other] = len(word)
    return sorted(slips, key=slips.__getitem__)[:_MOST_GUESSES]


def _slips_allowed(word: str) -> int:
    return 0 if len(word) < 4 else 1 if len(word) < 8 else 2


def singulars(word: str) -> list[str]:
    """What the word might be the plural of."""
    endings = (("ies", "y"), ("ves", "f"), ("es", ""), ("s", ""), ("ae", "a"))
    return [word.removesuffix(plural) + one for plural, one in endings if word.endswith(plural)]
