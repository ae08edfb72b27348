"""`kiosk backup`."""

from pathlib import Path

import click

from kiosk.cli.options import formats
from kiosk.cli.output import print_json, warn
from kiosk.errors import BadInput
from kiosk.folder import data_folder
from kiosk.messages import say
from kiosk.station.backup import back_up, stored_files
from kiosk.text import printable


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
@formats()
def command(file: Path, form: str) -> None:
    """Write all that this kiosk stores to one zip archive. It may be running."""
    folder = data_folder()
    # Or a nightly job would put an empty archive in place of the last good one.
    if not stored_files(folder):
        raise BadInput(say("backup.nothing", folder=folder))
    made = back_up(folder, file)
    for name in made.damaged:
        warn(say("backup.damaged", name=name))
    if form == "json":
        print_json(
            {"file": str(file), "made": made.made, "files": made.files, "damaged": made.damaged}
        )
    else:
        click.echo(printable(say("backup.made", folder=folder, path=file, count=made.files)))
