"""A zoo, drawn as large as fits. One that does not fit pans by buttons."""

from functools import partial

from kiosk.animals.portraits import cutout_key
from kiosk.games.builder.refusals import card_decides
from kiosk.games.builder.scoring import gain
from kiosk.games.builder.state import State
from kiosk.games.builder.zoo import Exhibit, Path, Spot
from kiosk.messages import all_of, say
from screens.pages.builder.pieces import colour_mark, tile_name, visitor_name
from screens.pages.builder.plan import Place, Plan, spots_of
from screens.pages.builder.turn import BuilderTurn
from screens.pages.parts.animals import caption
from screens.scene.layout import board, column, grid, line, row
from screens.scene.nodes import Area, Node, Panel, Picture, Target, Text

_WIDE_VIEW, _SMALL_VIEW, _LOW_VIEW = (37.0, 20.0), (21.0, 15.0), (21.0, 11.5)
_WAITING = ("yellow", "blue", "purple")
_SIDES = {"right": (1, 0), "left": (-1, 0), "below": (0, 1), "above": (0, -1)}
_PANS = {"left": ("←", -1, 0), "right": ("→", 1, 0), "up": ("↑", 0, -1), "down": ("↓", 0, 1)}


class ZooMap:
    def __init__(self, table: BuilderTurn, view: State, seat: int, squeezed: bool = False) -> None:
        self.table, self.seat, self.zoo = table, seat, view.zoos[seat]
        self.squeezed = squeezed
        """Whether a small screen has rows for only two exhibits, one above the other."""
        picks = table.places_for(table.held) if seat == table.person else {}
        self.points = {place: gain(self.zoo, pick) for place, pick in picks.items()}
        """For each place on offer."""
        self.best = table.best_place() if picks else None

    def draw(self) -> Panel:
        table = self.table
        name = say("builder.zoo", name=table.names[self.seat])
        ground = partial(line, not table.upright, id="zoo", name=name, surface="ground", share=1)
        if not (self.zoo.exhibits or self.points):
            waiting = row(
                *(Picture(f"visitors/{each}", size="medium") for each in _WAITING),
                align="centre",
                spare=True,
            )
            words = Text(say("builder.empty"), "fact", align="centre")
            return ground(column(waiting, words, align="centre", share=1))
        most = _WIDE_VIEW if table.wide else _LOW_VIEW if self.squeezed else _SMALL_VIEW
        plan = Plan(self.zoo.exhibits, self.points, table.centre, most)
        pieces: list[Node] = [self._spot(spot, plan.area(spot)) for spot in plan.spots]
        for path in self.zoo.paths():
            if all(spot in plan.spots for spot in path):
                pieces += self._path(path, plan.standing_room(path))
        return ground(board(*pieces, extent=plan.extent, share=1), self._pan_buttons(plan))

    def _pan_buttons(self, plan: Plan) -> Panel | None:
        if (plan.across.shown, plan.down.shown) == (plan.across.whole, plan.down.whole):
            return None
        buttons = []
        for id, (arrow, across, down) in _PANS.items():
            view = plan.panned(across, down)
            buttons.append(
                Target(
                    f"pan/{id}", say(f"builder.pan.{id}"), partial(setattr, self.table, "centre", view),
                    children=(caption(arrow),), disabled="" if view else say("builder.edge"), repeats=True,
                )
            )  # fmt: skip
        if self.table.upright:
            return row(*buttons, gap="small", align="centre")
        return grid(*buttons, across=2 if self.table.wide else 1, gap="small", align="centre")

    def _offer(self, place: Place, label: str, at: Area, *inside: Node) -> Target:
        id = "/".join(f"{x},{y}" for x, y in spots_of(place))
        return Target(
            f"place/{id}", label, partial(self.table.tap_place, place), "tile", inside,
            suggested=place in self.points, default=place == self.best, at=at,
        )  # fmt: skip

    def _spot(self, spot: Spot, at: Area) -> Target:
        if spot in self.zoo.exhibits:
            return self._exhibit(spot, self.zoo.exhibits[spot], at)
        first = not self.zoo.exhibits
        build = caption(say("builder.build-here") if first else say("builder.build"))
        return self._offer(spot, self._beside(spot), at, build)._replace(
            tone="go" if first else "well"
        )

    def _beside(self, spot: Spot) -> str:
        """For whoever cannot see the map."""
        for side, (across, down) in _SIDES.items():
            if neighbour := self.zoo.exhibits.get((spot[0] - across, spot[1] - down)):
                return say(f"builder.build-beside.{side}", tile=tile_name(neighbour.tile))
        return say("builder.build-here")

    def _exhibit(self, spot: Spot, exhibit: Exhibit, at: Area) -> Target:
        table, name, free = self.table, tile_name(exhibit.tile), exhibit.free_pens
        pens: list[Node] = [
            self._standing(
                cutout_key(table.animals[id]),
                self.zoo.box.colour_of[id],
                spot,
                n == len(exhibit.animals),
            )
            for n, id in enumerate(exhibit.animals, 1)
        ]
        animals = all_of(table.animals[id].short_name for id in exhibit.animals)
        label = say(
            "builder.exhibit", tile=name, animals=animals or say("builder.nobody"), count=free
        )
        if spot in self.points:
            assert table.held
            by_card = card_decides(table.animals[table.held.id], self.zoo.box.tiles[exhibit.tile])
            points = _gain(self.points[spot], "*" if by_card else "")
            pens.append(column(points, surface="go", gap="none", align="centre"))
            label = say("builder.exhibit-offer", exhibit=label, count=self.points[spot])
        pens += [Picture("icons/pen")] * (exhibit.pens - len(pens))
        stars = ("☆" if free else "★") * exhibit.pens
        sign = Text(
            f"{name} {stars if table.wide else stars[0] + str(exhibit.pens)}",
            "sign",
            "" if free else "go",
        )
        target = self._offer(
            spot,
            label,
            at,
            sign,
            row(*(pen._replace(share=1) for pen in pens), gap="none", share=1),
        )
        landing = table.landing
        cheer = landing.move if landing and landing.completed and landing.place == spot else 0
        return target._replace(backdrop=f"exhibits/{exhibit.tile}", motion="cheer", beat=cheer)

    def _path(self, path: Path, places: list[Area]) -> list[Node]:
        colours = self.zoo.visitors.get(path, ())
        drawn: list[Node] = [
            self._standing(f"visitors/{colour}", colour, path, number == len(colours))._replace(
                at=places[number - 1]
            )
            for number, colour in enumerate(colours, 1)
        ]
        free = places[len(colours) :]
        if path not in self.points:
            drawn += [column(surface="well", at=place) for place in free]
        else:
            left, top, width, height = free[0]
            whole = (left, top, free[-1][0] + width - left, height)
            first, second = (tile_name(self.zoo.exhibits[spot].tile) for spot in path)
            label = say("builder.gap", first=first, second=second, count=self.points[path])
            offer = self._offer(path, label, whole, _gain(self.points[path]))
            drawn.append(offer._replace(tone="go"))
        return drawn

    def _standing(self, key: str, colour: str, place: Place, newest: bool) -> Panel:
        landing = None if self.table.match.over else self.table.landing
        id = f"in-hand/{landing.move}" if landing and newest and landing.place == place else ""
        # An exhibit's own label names its animals.
        is_visitor = len(spots_of(place)) > 1
        about = visitor_name(colour, self.zoo.box) if is_visitor else ""
        return column(Picture(key, about, id, share=1), colour_mark(colour), gap="none")


def _gain(points: int, mark: str = "") -> Text:
    return Text(f"+{points}{mark}", "score", align="centre")
