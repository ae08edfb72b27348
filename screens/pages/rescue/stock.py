"""What is left of each species, which dice carry it, and the chance of rolling it."""

from collections.abc import Mapping
from functools import partial

from kiosk.games.rescue.components import ROLLS, Species
from kiosk.games.rescue.odds import chances, for_a_child
from kiosk.games.rescue.state import Phase, View
from kiosk.messages import all_of, say
from screens.pages.parts.animals import caption, decoration
from screens.pages.parts.page import Page
from screens.pages.play.facts import back_to_game
from screens.pages.rescue.turn import RescueTurn
from screens.scene.layout import column, grid, present, row
from screens.scene.nodes import Meter, Node, Panel, Target, Text


def odds_now(table: RescueTurn, view: View) -> Mapping[str, float]:
    """Of three of each this turn, holding the dice that are kept, or that a hint would keep."""
    if view.phase is not Phase.DECIDE:
        return chances(view.box, (), (), ROLLS)
    held = table.advised if table.hinted and table.advised is not None else table.kept
    return chances(view.box, view.dice, held, ROLLS - view.rolls)


def stock_row(table: RescueTurn, view: View, odds: Mapping[str, float] | None) -> Panel:
    """A tap looks the animal up, or gives the exact odds."""

    def exact() -> None:
        table.session.open(StockPage(table))

    def entry(species: Species) -> Target:
        id, left = species.id, view.stock[species.id]
        name, remaining = table.short(id), _remaining(left)
        under = Text(
            for_a_child(odds[id]) if odds else remaining, id=f"stock/{id}/under", align="centre"
        )
        if table.wide:
            points = Text(str(species.points), "badge", "go")
            portrait = decoration(table.animals[id])._replace(faded=not left)
            # A zoo's animals may have only initials for a picture, or look alike.
            named = table.match.edition is not None and caption(name)
            inside = present([portrait, named, odds is not None and Meter(odds[id]), under, points])
        else:
            points = Text(say("rescue.points", count=species.points), align="centre")
            inside = present([caption(name), Meter(odds[id]) if odds else points, under])
        label = say("rescue.stock", animal=name, count=species.points, remaining=under.text)
        return Target(
            f"stock/{id}", label, exact if odds else partial(table.facts.look_up, id), "card", inside,
            tone=f"piece/{species.colour}" if left else "well", share=1,
        )  # fmt: skip

    entries = map(entry, view.box.species.values())
    if table.upright:
        return grid(*entries, across=4, id="stock", gap="small")
    return row(*entries, id="stock", name=say("rescue.stock-name"), gap="small")


class StockPage(Page):
    """The dice differ, so players must be able to see what each one carries."""

    reading = True

    def __init__(self, table: RescueTurn) -> None:
        super().__init__(table.session)
        self.title, self.table = say("rescue.dice-title"), table

    def draw(self) -> Node:
        view: View = self.table.view
        odds = odds_now(self.table, view)
        entries = (self._entry(view, each, odds[each.id]) for each in view.box.species.values())
        rows = grid(*entries, across=1 if self.upright else 2, gap="small").children
        return self.framed(
            column(*(each._replace(share=1) for each in rows), gap="small", scrolls=True, share=1),
            row(Text(say("rescue.odds-key"), "note", share=1), back_to_game(self)),
        )

    def _entry(self, view: View, species: Species, chance: float) -> Target:
        animal, id = self.table.animals[species.id], species.id
        remaining = _remaining(view.stock[id])
        name = say(
            "rescue.stock", animal=animal.short_name, count=species.points, remaining=remaining
        )
        dice = say("rescue.on-dice", dice=all_of(map(str, species.dice)))
        odds = say("rescue.odds", words=for_a_child(chance), chance=chance)
        words = column(
            Text(name, "heading" if self.wide else "label"), Text(dice, id=f"dice/{id}"), Text(odds, id=f"odds/{id}"),
            gap="none", align="centre", share=1,
        )  # fmt: skip
        inside = (decoration(animal)._replace(size="medium" if self.wide else "icon"), words)
        look_up = partial(self.table.facts.look_up, id)
        label, tone = f"{name}. {dice}. {odds}", f"piece/{species.colour}"
        return Target(f"species/{id}", label, look_up, "row", inside, "row", tone)


def _remaining(left: int) -> str:
    return say("rescue.left", count=left) if left else say("rescue.gone")
