"""Badges, and the class's one total."""

from collections.abc import Sequence

from kiosk.games.players import badge, call_name
from kiosk.live.live_class import LiveClass
from kiosk.messages import say
from screens.pages.parts.animals import caption
from screens.scene.layout import Child, column, row, tiles, wrap
from screens.scene.nodes import Action, Panel, Picture, Target, Text
from screens.scene.shape import Shape
from screens.session.session import Session


def faces(badges: Sequence[str]) -> Panel:
    named = (
        column(Picture(badge(each)), caption(call_name(each)), id=f"face/{each}", gap="none")
        for each in badges
    )
    return tiles(*named, id="faces", meaning="list", gap="small", share=1)


def rescued_chip(live: LiveClass) -> Child:
    total = live.total_rescued
    return bool(total) and Text(say("live.rescued", count=total), "chip", "good", id="rescued")


def you_are(session: Session) -> Panel:
    own = session.badge or ""
    return row(
        session.shape is not Shape.COMPACT and Picture(badge(own), size="icon", spare=True),
        Text(say("table.you-are", name=call_name(own)), "chip", "info", id="you"),
        gap="small",
    )


def belonging(session: Session, to_table: Action) -> Panel:
    """For a pupil's Home."""
    table = session.table
    playing = bool(table and not table.over and session.offers(table.game.id))
    return wrap(
        you_are(session),
        rescued_chip(session.live) if session.live else None,
        playing and Target("my-table", say("live.my-table"), to_table, tone="go"),
        gap="small",
        align="centre",
    )
