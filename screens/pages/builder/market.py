"""The felt: the prompt, and the pieces that may be picked."""

from functools import partial

from kiosk.games.builder.components import MARKET_DICE, MARKET_TILES, MARKET_VISITORS
from kiosk.games.builder.moves import PlaceAnimal, PlaceExhibit, PlaceVisitor
from kiosk.games.builder.state import Phase, State
from kiosk.games.builder.visitors import favourite, loved
from kiosk.messages import say
from screens.pages.builder.pieces import Kind, Piece, colour_mark, tile_name, visitor_name
from screens.pages.builder.turn import BuilderTurn
from screens.pages.parts.animals import caption, decoration
from screens.scene.layout import column, present, row, space
from screens.scene.nodes import Node, Panel, Picture, Target, Text

_SLOTS = MARKET_DICE + MARKET_VISITORS + MARKET_TILES
_UPRIGHT_LETTERS = 36


def felt(table: BuilderTurn, view: State) -> Panel:
    market = view.market
    if view.phase is Phase.DRAFT:
        pieces = _slots(table, PlaceExhibit, market.tiles, len(market.tiles), 1)
        across = _upright_across(market.tiles) if table.upright else _SLOTS
        lines = [_centred(pieces[at : at + across], across) for at in range(0, len(pieces), across)]
    else:
        animals = _slots(table, PlaceAnimal, market.animals, MARKET_DICE, 1)
        others = _slots(table, PlaceVisitor, market.visitors, MARKET_VISITORS, MARKET_DICE + 1)
        others += _slots(table, PlaceExhibit, market.tiles, MARKET_TILES, _SLOTS - MARKET_TILES + 1)
        lines = [animals, others] if table.upright else [[*animals, *others]]
    rows = (row(*each, gap="small") for each in lines if view.phase is not Phase.OVER)
    return column(table.asking(_doubt(table)), *rows, id="market", surface="felt")


def _upright_across(tiles: tuple[str, ...]) -> int:
    """Fewer, where long names would run together."""
    letters = [max(map(len, tile_name(id).split())) for id in tiles]
    lines = (letters[at : at + MARKET_DICE] for at in range(0, len(letters), MARKET_DICE))
    too_long = any(sum(line) > _UPRIGHT_LETTERS for line in lines)
    return MARKET_DICE - 1 if too_long else MARKET_DICE


def _doubt(table: BuilderTurn) -> Target | None:
    """A quiet way to the truth, where a wrong card value decides the move."""
    if not (notes := table.doubts()):
        return None
    text = "\n".join([*notes, say("builder.goes-by-card")])
    tell = partial(table.session.tell, say("builder.card-title"), text)
    return Target("card-says", say("builder.why"), tell, tone="well")


def _centred(pieces: list[Node], across: int) -> list[Node]:
    margin = (across - len(pieces)) / 2
    return [space(margin), *pieces, space(margin)] if margin else pieces


def _slots(
    table: BuilderTurn, kind: Kind, ids: tuple[str, ...], slots: int, first_key: int
) -> list[Node]:
    """A piece that is taken leaves a space, so that the kinds stay where they are."""
    pieces = (Piece(kind, id, ids[:at].count(id)) for at, id in enumerate(ids))
    cards: list[Node] = [_card(table, each, first_key + at) for at, each in enumerate(pieces)]
    return cards + [space()] * (slots - len(cards))


def _face(table: BuilderTurn, piece: Piece) -> tuple[Picture, str, Text, str]:
    """Its picture, caption, corner mark and spoken label."""
    box = table.view.box
    if piece.kind is PlaceAnimal:
        animal, colour = table.animals[piece.id], box.colour_of[piece.id]
        label = say("builder.animal", animal=animal.short_name, continent=favourite(colour, box))
        if box.trait != "continent":
            label = say("own.animal", animal=animal.short_name, loved=loved(colour, box))
        return decoration(animal), animal.short_name, colour_mark(colour), label
    if piece.kind is PlaceVisitor:
        label = visitor_name(piece.id, box)
        # The same word three times would take the room that the other names need.
        name = say("builder.visitor-card") if table.wide else ""
        return Picture(f"visitors/{piece.id}"), name, colour_mark(piece.id), label
    name, pens = tile_name(piece.id), box.tiles[piece.id].pens
    label = say("builder.tile-card", tile=name, count=pens)
    return Picture(f"exhibits/{piece.id}"), name, Text(f"★{pens}", "badge", "sign"), label


def _name(name: str) -> Node:
    """A terminal lets a bare caption run into the next card to save a line. In a column it wraps."""
    return column(caption(name)) if " " in name else caption(name)


def _card(table: BuilderTurn, piece: Piece, key: int) -> Target:
    picture, name, mark, label = _face(table, piece)
    choosing, held = table.person is not None, piece == table.held
    stuck = choosing and not table.places_for(piece)
    suggested = choosing and not table.held and piece == Piece.of(table.suggestion)
    tag = None
    if held:
        tag = Text(say("builder.held"), "tag")
        picture = picture._replace(id=f"in-hand/{len(table.match.moves)}")
    elif suggested:
        tag = Text(say("builder.try"), "tag", "info")
    elif stuck:
        label = say("builder.stuck", piece=label)
    return Target(
        piece.target, label, partial(table.tap_piece, piece), "die",
        present([picture._replace(faded=stuck), _name(name) if name else None, mark, tag]),
        tone="well" if stuck else "", selected=held, suggested=suggested, key=str(key),
        default=suggested or (held and table.watching != table.person), share=1,
    )  # fmt: skip
