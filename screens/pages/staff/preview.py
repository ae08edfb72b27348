"""A glimpse of the animals that a filter or a lesson holds."""

from collections.abc import Sequence

from kiosk.animals.catalogue import Catalogue
from screens.pages.parts.animals import caption, decoration
from screens.scene.layout import column, tiles
from screens.scene.nodes import Panel
from screens.scene.shape import Shape


def portraits(catalogue: Catalogue, found: Sequence[str], shape: Shape) -> Panel:
    across, down = shape.pick(wide=(4, 3), compact=(3, 2), upright=(3, 2))
    animals = (catalogue[id] for id in found[: across * down])
    named = (column(decoration(each), caption(each.short_name), gap="none") for each in animals)
    return tiles(*named, across=across, id="preview", meaning="list", gap="small", share=1)
