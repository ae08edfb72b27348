"""Diagrams for the reading pages."""

from kiosk.animals.animal import Animal
from kiosk.animals.diagrams import yardstick
from kiosk.animals.maps import MAP_ASPECT
from kiosk.animals.measures import length
from kiosk.animals.places import whereabouts
from kiosk.animals.traits import SCALE, category_name
from kiosk.language.choice import ENGLISH, language
from kiosk.messages import all_of, say
from screens.pages.parts.animals import name_of
from screens.scene.layout import column, row, space
from screens.scene.nodes import Panel, Picture, Text


def world_map(animal: Animal) -> Panel:
    description = say("figure.map", name=name_of(animal))
    names = "" if language.get() == ENGLISH else f"@{language.get()}"
    picture = Picture(f"map/{animal.id}{names}", description, aspect=MAP_ASPECT, share=1)
    if not (where := whereabouts(animal)):
        return _captioned(picture, say("figure.map-key"))
    if not animal.range_boxes:
        key = "figure.map-waters" if animal.lives_in_water else "figure.map-countries"
        return _captioned(picture, say(key, places=where))
    key = "figure.map-places" if animal.in_the_wild else "figure.map-kept"
    return _captioned(picture, say(key, places=where))


def beside_a_child(*animals: Animal) -> Panel:
    key = "/".join(["size", *(animal.id for animal in animals)])
    description = say("figure.size", names=all_of(map(name_of, animals)))
    name, height = yardstick(*animals)
    beside = say(f"figure.beside.{name}", height=length(height))
    return _captioned(Picture(key, description, aspect=0, share=1), beside)


def red_list_scale(category: str | None) -> Panel:
    """The categories as steps, from safest down to extinct, with one of them pointed out."""
    remarks = {SCALE[0]: say("figure.safest"), SCALE[-1]: say("figure.gone")}
    steps = [
        row(
            space(step),
            Text(category_name(code), "chip", f"category/{code}"),
            code in remarks and Text(remarks[code], "note", spare=True),
            code == category and Text(say("figure.here"), "label", id="scale/here"),
            space(len(SCALE) - step),
        )
        for step, code in enumerate(SCALE)
    ]
    return column(*steps, id="scale", meaning="list", gap="small")


def _captioned(picture: Picture, caption: str) -> Panel:
    return column(picture, Text(caption, "note", align="centre"), id="figure", gap="small", share=1)
