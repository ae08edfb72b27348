"""Zoo Builder's turn: what taps do."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kiosk.games.builder.components import Tile
from kiosk.games.builder.moves import Pick, PlaceAnimal, PlaceExhibit
from kiosk.games.builder.refusals import (
    card_decides,
    true_residents,
    why_no_visitor,
    why_not,
    why_nowhere,
)
from kiosk.games.builder.scoring import gain
from kiosk.games.builder.state import Event, Phase, Placed
from kiosk.games.builder.zoo import Exhibit
from kiosk.games.host import PAUSE_SECONDS, GameHost
from kiosk.messages import all_of, say
from screens.pages.builder.news import report
from screens.pages.builder.pieces import Piece, visitor_name
from screens.pages.builder.plan import Place, spots_of
from screens.pages.builder.tile_page import TilePage
from screens.pages.play.table import GameTable
from screens.session.session import Session


class Landing(NamedTuple):
    """The piece that was placed last in the zoo on show."""

    place: Place
    move: int
    completed: bool


class BuilderTurn(GameTable):
    def __init__(self, session: Session, host: GameHost) -> None:
        super().__init__(session, host)
        self.watching = self.viewer or (self.match.people or [0])[0]
        """Whose zoo is on show."""
        self.centre = (0, 0)
        """The spot kept in view when not all of the zoo fits."""
        self.held: Piece | None = None
        self.landing: Landing | None = None
        self._featured: Piece | None = None
        self._refused: tuple[str, Tile | None] = ("", None)
        """The animal and the tile that the last refusal was about."""

    def cast(self) -> list[str]:
        return list(self.view.box.colour_of)

    def forget_events(self) -> None:
        self.held = self.landing = self._featured = None

    def suggested(self) -> None:
        seat = self.view.seat
        if self.hinted and self.held and self.held[:2] != Piece.of(self.suggestion)[:2]:
            self.held = None
        if self.hinted and (best := self.best_place()):
            self.centre = spots_of(best)[-1]
        if self.landing and self.watching != seat and not self.hinted:
            # Whoever has just played sees their piece land first.
            self.session.after(PAUSE_SECONDS, partial(self._pass_on, self.landing, seat))
        elif self.watching != seat:
            self.watch(seat)

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Placed):
                self._placed(event)
            elif self.view.phase is Phase.PLAY and (self.view.markets > 1 or not self.live):
                self.facts.report(say("builder.new-market"))

    def places_for(self, piece: Piece | None) -> dict[Place, Pick]:
        if not piece or self.person is None:
            return {}
        moves = self.match.legal_moves
        return {
            move.place: move
            for move in moves
            if type(move) is piece.kind and move.piece == piece.id
        }

    def best_place(self) -> Place | None:
        """For the piece in hand."""
        picks = self.places_for(self.held)
        if self.suggestion in picks.values():
            return next(place for place, pick in picks.items() if pick == self.suggestion)
        zoo = self.view.zoos[self.view.seat]
        return max(picks, key=lambda place: gain(zoo, picks[place]), default=None)

    def doubts(self) -> list[str]:
        """The correction of each wrong card value that decides the move in question."""
        zoo, (id, refusing) = self.view.zoos[self.watching], self._refused
        tiles = [refusing] if refusing and self.remark and self.remark.tone == "warning" else []
        if self.held and self.held.kind is PlaceAnimal and not tiles:
            id = self.held.id
            tiles = [zoo.box.tiles[zoo.exhibits[spot].tile] for spot in zoo.homes_for(id)]
        deciding = (tile for tile in tiles if card_decides(self.animals[id], tile))
        notes = (self.animals[id].correction(tile.trait) for tile in deciding)
        return list(dict.fromkeys(filter(None, notes)))

    def watch(self, seat: int) -> None:
        if seat != self.watching:
            self.centre, self.landing = (0, 0), None
        self.watching, self.remark = seat, None

    def tap_piece(self, piece: Piece) -> None:
        """Picks it up. A second tap, or one out of turn, looks it up."""
        if self.person is None or (self.person == self.watching and self.held == piece):
            self._look_up(piece)
            return
        self.watch(self.person)
        self._feature(piece)
        self.held, self.focus = piece, None
        if best := self.best_place():
            self.centre = spots_of(best)[-1]
        else:
            self.held = None
            self._refuse_piece(piece)

    def tap_place(self, place: Place) -> None:
        exhibit = self.view.zoos[self.watching].exhibits.get(place)
        if self.held and self.watching == self.person:
            if pick := self.places_for(self.held).get(place):
                self.play(pick)
                return
            why = (
                self.held.kind is PlaceAnimal
                and exhibit
                and why_not(self.animals[self.held.id], exhibit, self.view.box)
            )
            # A second tap on the exhibit that said no shows whom it would take.
            if why and why not in (self.remark or ()):
                self._refused = (self.held.id, self.view.box.tiles[exhibit.tile])
                self.refuse(why)
                return
        if exhibit:
            self.session.open(TilePage(self.facts, exhibit, self.view.box))

    def _pass_on(self, landing: Landing, seat: int) -> None:
        if landing is self.landing and seat == self.person:
            self.watch(seat)

    def _placed(self, event: Placed) -> None:
        pick, seat = event.pick, event.seat
        if self.in_spotlight(seat):
            if self._featured != Piece.of(pick):
                self._feature(Piece.of(pick))
            self.watch(seat)
        if seat == self.watching:
            self.centre = spots_of(pick.place)[-1]
            self.landing = Landing(pick.place, len(self.match.moves) - 1, event.completed)
        self.held = self._featured = None
        report(self, event)

    def _feature(self, piece: Piece) -> None:
        """A tile or a visitor brings an animal that truly belongs with it, the least met first."""
        animals, lead = [piece.id], ""
        if piece.kind is PlaceExhibit:
            tile = self.view.box.tiles[piece.id]
            animals = true_residents(tile, self.animals) or list(tile.takes)
            lead = say("builder.lead.exhibit")
        elif piece.kind is not PlaceAnimal:
            animals, lead = list(self.view.box.sides[piece.id]), say("builder.lead.visitor")
        notebook = self.session.visit.notebook
        self.facts.feature(min(animals, key=lambda id: notebook.get(id, 0)), lead)
        self._featured = piece._replace(copy=0)

    def _look_up(self, piece: Piece) -> None:
        if piece.kind is PlaceAnimal:
            self.facts.look_up(piece.id)
        elif piece.kind is PlaceExhibit:
            empty = Exhibit(piece.id, self.view.box.tiles[piece.id].pens)
            self.session.open(TilePage(self.facts, empty, self.view.box))
        else:
            loved = all_of(
                self.animals[id].short_name for id in dict.fromkeys(self.view.box.sides[piece.id])
            )
            title = visitor_name(piece.id, self.view.box)
            self.session.tell(title, say("builder.visitor-scores", animals=loved))

    def _refuse_piece(self, piece: Piece) -> None:
        zoo = self.view.zoos[self.watching]
        why, tile = why_no_visitor(zoo), None
        if piece.kind is PlaceAnimal:
            why, tile = why_nowhere(self.animals[piece.id], zoo)
        self._refused = (piece.id, tile)
        self.refuse(why)
