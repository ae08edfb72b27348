"""`kiosk import`."""

import gc
import os
import sys
from contextlib import closing
from pathlib import Path

import click

from kiosk.album.bringing import Bringing
from kiosk.cli.options import formats
from kiosk.cli.output import print_json, print_table, warn
from kiosk.errors import BadInput
from kiosk.files import write_atomically
from kiosk.station.local_animals import LocalAnimals
from kiosk.station.station import Station
from kiosk.text import counted, printable


@click.command("import")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--photos",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Photographs named after animals, or in a Photo column.",
)
@click.option("--dry-run", is_flag=True, help="Show what FILE would do, and change nothing.")
@click.option("--replace", is_flag=True, help="Also remove animals that have left FILE.")
@click.option("--sheet", metavar="NAME", help="Which sheet, if several hold animals.")
@click.option("--encoding", metavar="NAME", help="If the report shows wrong accents, as in cp1251.")
@click.option("--list", "listing", is_flag=True, help="List the imported files.")
@click.option("--remove", metavar="NAME", help="Undo a whole import, named by its file.")
@click.option("--remove-animal", metavar="NAME", help="Remove one imported animal.")
@click.option(
    "--template",
    type=click.Path(path_type=Path),
    metavar="FILE.xlsx",
    help="Write a sheet to start from.",
)
@formats()
def command(
    file: Path | None,
    photos: Path | None,
    dry_run: bool,
    replace: bool,
    sheet: str | None,
    encoding: str | None,
    listing: bool,
    remove: str | None,
    remove_animal: str | None,
    template: Path | None,
    form: str,
) -> None:
    """Add or update your own animals from a spreadsheet, with photographs. Only a Name column is needed."""
    if sum(map(bool, (file, listing, remove, remove_animal, template))) != 1:
        raise BadInput(
            "Give one of FILE, --list, --remove NAME, --remove-animal NAME and --template FILE.xlsx."
        )
    if not file and (photos or dry_run or replace or sheet or encoding):
        raise BadInput(
            "--photos, --dry-run, --replace, --sheet and --encoding go only with a FILE."
        )
    local = LocalAnimals(Station().store)
    if file:
        # Rows hold no cycles, and searching them for some would take a third of the time.
        gc.disable()
        click.get_current_context().call_on_close(gc.enable)
        click.get_current_context().call_on_close(gc.freeze)
        preview = local.preview(file, sheet=sheet, encoding=encoding, replace=replace)
        with closing(Bringing(local, dry_run=dry_run)) as bringing:
            bringing.match(preview, file, photos)
            _prepare(bringing)
            if not dry_run:
                bringing.keep()
                local.build_catalogue()
        _report(bringing, dry_run, form)
    elif template:
        _write_template(template)
        then = f"Fill it in, then run `kiosk import {template}`."
        _say(form, {"file": str(template)}, f"Wrote {template}. {then}")
    elif remove:
        count = local.remove(remove)
        local.build_catalogue()
        _say(form, {"removed": count}, f"Removed {remove}, which held {counted(count, 'animal')}.")
    elif remove_animal:
        name = local.remove_animal(remove_animal)
        local.build_catalogue()
        _say(form, {"removed": 1}, f"Removed what was imported about {name}.")
    elif form == "json":
        print_json([{"file": name, "animals": count} for name, count in local.imports().items()])
    elif imports := local.imports():
        print_table(("File", "Animals"), imports.items())
    else:
        warn("Nothing has been imported.")


def _write_template(path: Path) -> None:
    from kiosk.animals.importing.template import template

    if path.suffix.lower() != ".xlsx":
        raise BadInput("The sheet is an Excel workbook, so its name must end in .xlsx.")
    if os.path.lexists(path):
        raise BadInput(f"{path} is already there, and may hold your work. Give another name.")
    write_atomically(path, template())


def _prepare(bringing: Bringing) -> None:
    if bringing.total:
        gc.enable()
    with click.progressbar(
        length=bringing.total,
        label="Photographs",
        show_pos=True,
        file=sys.stderr,
        hidden=not (bringing.total and sys.stderr.isatty()),
    ) as bar:
        bringing.prepare(lambda: bar.update(1))


def _report(bringing: Bringing, dry_run: bool, form: str) -> None:
    report, photos = bringing.preview.report, bringing.report
    title = (
        f"A preview of {report.file}: nothing was changed."
        if dry_run
        else f"Imported {report.file}."
    )
    mend = ["--replace removes those that are no longer in the file."] if report.absent else []
    lines = [title, *report.summary(), *mend, *photos.summary()]
    lines += [*report.remarks(), *photos.remarks(), *report.warnings]
    whole = report.as_json() if form == "json" else {}
    _say(form, whole | {"dry_run": dry_run, "photos": photos.as_json()}, *lines)


def _say(form: str, value: object, *lines: str) -> None:
    if form == "json":
        print_json(value)
    else:
        click.echo("\n".join(map(printable, lines)))
