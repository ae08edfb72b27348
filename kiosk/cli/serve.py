"""`kiosk serve`."""

from contextlib import suppress
from ipaddress import ip_address

import click
from click.core import ParameterSource

from kiosk.cli.language import language_flag
from kiosk.cli.output import warn
from kiosk.station.station import Station
from kiosk.text import counted


@click.command("serve")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets other devices join.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 picks a free one.",
)
@click.option("--lesson", metavar="NAME", help="Open straight into a lesson, by name or file.")
@click.option(
    "--sessions",
    type=click.IntRange(1, 500),
    default=40,
    show_default=True,
    help="How many browsers may play at once.",
)
@click.option("--unattended", is_flag=True, help="Lock the page down, for a public screen.")
@language_flag
def command(
    host: str, port: int, lesson: str | None, sessions: int, unattended: bool, language: str | None
) -> None:
    """Run the app in browsers, a session for each."""
    import asyncio

    from kiosk.cli.starting import get_ready
    from screens.web.addresses import listen
    from screens.web.door import Door
    from screens.web.process import serve
    from screens.web.server import Classroom

    station = Station(language=language)
    chosen = get_ready(station, lesson, unattended)
    _ = station.catalogue
    # A host that was asked for is never added to.
    may_widen = click.get_current_context().get_parameter_source("host") is ParameterSource.DEFAULT

    def announce() -> None:
        for address in door.addresses():
            click.echo(f"Open {address}")
        if ip_address(door.host).is_loopback:
            warn("Only this machine can open it. For a class, add --host 0.0.0.0.")
        if not station.pin.is_set:
            warn("Teachers is shut in browsers until you set a PIN, with `kiosk pin`.")
        warn(f"There is room for {counted(sessions, 'browser')}. Ctrl+C stops it.")

    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        door = Door(listener, may_widen)
        room = Classroom(station, seats=sessions, lesson=chosen, unattended=unattended, door=door)
        asyncio.run(serve(room.app, door, announce, watched=unattended))
