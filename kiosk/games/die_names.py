"""Names that fit on dice, and tell the animals of one game apart."""

from collections.abc import Iterator, Sequence
from itertools import count

from rich.cells import cell_len

from kiosk.animals.animal import Animal
from kiosk.animals.fitting import shortened
from kiosk.games.edition import MOST_SHORT_LETTERS
from kiosk.messages import say
from kiosk.text import is_visible, printable

_CELLS = 10


def die_names(animals: Sequence[Animal]) -> list[str]:
    """Each keeps its short name, unless another's is the same."""
    shorts = [*map(_short_name, animals)]
    keys = [short.casefold() for short in shorts]
    taken, names = {key for key in keys if keys.count(key) == 1}, []
    for animal, short in zip(animals, shorts, strict=True):
        alike = (each for each, key in zip(animals, keys, strict=True) if key == short.casefold())
        name = short
        if rivals := [each for each in alike if each is not animal]:
            choices = filter(None, map(_fitted, _other_names(animal, short, rivals)))
            name = next(each for each in choices if each.casefold() not in taken)
            taken.add(name.casefold())
        names.append(name)
    return names


def _short_name(animal: Animal) -> str:
    """A shipped one was chosen to fit, and sentences look up its gender."""
    if animal.collection != "local":
        return animal.short_name
    return _fitted(animal.short_name) or _fitted(animal.id)


def _other_names(animal: Animal, short: str, rivals: Sequence[Animal]) -> Iterator[str]:
    words = animal.name.replace("(", " ").replace(")", " ").replace(",", " ").split()
    shared = {word for rival in rivals for word in rival.name.casefold().split()}
    own = [word for word in words if word.casefold() not in shared]
    if all(rival.name.casefold() != animal.name.casefold() for rival in rivals):
        if cell_len(animal.name) <= _CELLS:
            yield animal.name
        initialled = f"{animal.name[0]}. {short}"
        if cell_len(initialled) <= _CELLS and all(r.name[0] != animal.name[0] for r in rivals):
            yield initialled
        if own:
            yield " ".join(own) if cell_len(" ".join(own)) <= _CELLS else own[0]
            yield own[-1]
    for number in count(1):
        stem = shortened(short, _CELLS - len(f" {number}"))
        yield say("player.numbered", name=stem, number=number)


def _fitted(name: str) -> str:
    name = shortened(printable(name), _CELLS)[:MOST_SHORT_LETTERS]
    return name if is_visible(name) else ""
