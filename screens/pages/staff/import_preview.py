"""Reading a table and its photographs: the choice of sheet, and the preview."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kiosk.album.bringing import Bringing
from kiosk.animals.fitting import shortened
from kiosk.animals.importing.table import CODE_PAGES
from kiosk.animals.importing.workbook import WhichSheet
from kiosk.errors import KioskError
from kiosk.messages import say
from kiosk.station.inbox import Inbox
from kiosk.station.local_animals import LocalAnimals
from kiosk.station.photos import ENDINGS
from screens.pages.parts.animals import caption
from screens.pages.parts.paging import Paging, footer
from screens.pages.staff.files import FileChooser
from screens.pages.staff.page import LongWork, StaffPage
from screens.pages.staff.panels import section
from screens.scene.layout import column, line, tiles
from screens.scene.nodes import Action, Node, Panel, Picture, Target, Text
from screens.session.session import Session

_FILE_LETTERS = 40


class Source(NamedTuple):
    path: Path
    photos: Path | None = None
    inbox: Inbox | None = None
    """If the files were sent, and are not the machine's own."""
    sheet: str | None = None
    encoding: str | None = None
    replace: bool = False


def open_preview(page: StaffPage, source: Source, imported: Action) -> None:
    session = page.session

    def show(source: Source, bringing: Bringing) -> None:
        session.open(ImportPreview(session, source, bringing, imported))

    _read(page, source, show)


def _read(page: StaffPage, source: Source, done: Callable[[Source, Bringing], object]) -> None:
    """`done` must see that its photographs are let go."""
    session, local = page.session, LocalAnimals(page.station.store)
    bringing = Bringing(local)

    def work() -> WhichSheet | None:
        try:
            preview = local.preview(
                source.path, sheet=source.sheet, encoding=source.encoding, replace=source.replace
            )
            bringing.match(preview, source.path, source.photos, confined=bool(source.inbox))
            bringing.prepare()
        except WhichSheet as question:
            return question
        except KioskError as error:
            if source.inbox:
                raise KioskError(source.inbox.without_paths(str(error))) from None
            raise
        return None

    def read_sheet(chooser: StaffPage, name: str) -> None:
        _read(chooser, source._replace(sheet=name), done)

    def finish(question: WhichSheet | None) -> None:
        if question:
            session.open(SheetChooser(session, question.sheets, read_sheet))
        else:
            done(source, bringing)

    def progress() -> tuple[str, float] | None:
        ready, total = bringing.done, bringing.total
        return (say("imports.progress", done=ready, total=total), ready / total) if total else None

    long = LongWork(progress, partial(_let_go, session, bringing))
    page.work_long(say("files.reading"), work, finish, long)


def _let_go(session: Session, bringing: Bringing) -> None:
    bringing.stop()
    session.unseen(bringing.close)


class SheetChooser(StaffPage):
    def __init__(
        self, session: Session, sheets: Sequence[str], chosen: Callable[[StaffPage, str], object]
    ) -> None:
        super().__init__(session, say("imports.sheets"))
        self.sheets, self.chosen, self.paging = sheets, chosen, Paging()

    def content(self) -> Node:
        shown, pages = self.paging.cut(self.sheets, self.shape.pick(wide=8, compact=4, upright=4))
        sheets = tiles(*map(self._sheet, shown), meaning="list", gap="small", share=1)
        return self.framed(Text(say("imports.sheet?"), "heading", align="centre"), sheets, pages)

    def _sheet(self, name: str) -> Target:
        label = shortened(name, _FILE_LETTERS)
        inside = (Picture("icons/notebook"), caption(label))
        choose = partial(self.chosen, self, name)
        return Target(f"sheet/{name}", label, choose, "card", inside, default=True)


class ImportPreview(StaffPage):
    reading = True

    def __init__(
        self, session: Session, source: Source, bringing: Bringing, imported: Action
    ) -> None:
        file = shortened(bringing.preview.report.file, _FILE_LETTERS)
        super().__init__(session, say("imports.preview", file=file))
        self.imported = imported
        self._show(source, bringing)

    def content(self) -> Node:
        come = self.bringing.report.summary() or [say("imports.no-photos")]
        facts = (Text(each, "label") for each in self.summary)
        summary = column(*facts, id="summary", gap="small")
        remarks = _lines(self.remarks or [say("imports.no-remarks")], "remarks")
        brought, troubles = _lines(come, "photos-brought"), _lines(self.troubles, "photo-remarks")
        picture = Picture("cutout/red-kangaroo", share=1, spare=True)
        if self.wide:
            cards = [
                section(say("imports.changes"), _scrolling(summary, share=2), picture, share=1),
                section(say("imports.remarks"), _scrolling(remarks, share=1), share=1),
                section(say("album.title"), _scrolling(brought, troubles, share=1), share=1),
            ]
        else:
            # Those who have just added photographs look for them first.
            changes = (brought, summary) if self.source.photos else (summary, brought)
            cards = [
                section(say("imports.changes"), _scrolling(*changes, share=1), share=1),
                section(say("imports.remarks"), _scrolling(remarks, troubles, share=1), share=1),
            ]
        return self.framed(line(not self.upright, *cards, share=1), self._footer())

    def left(self) -> None:
        super().left()
        _let_go(self.session, self.bringing)

    def _footer(self) -> Node | None:
        report = self.bringing.preview.report
        return footer(
            self.shape,
            Target("import", say("imports.import"), self._keep, tone="go", default=True),
            Target("add-photos", say("imports.add-photos"), self._add_photos, tone="info"),
            Target("cancel", say("staff.cancel"), self.back),
            bool(report.absent) and Target("replace", say("imports.replace"), self._replace),
            report.encoding in CODE_PAGES
            and Target("accents", say("imports.accents"), self._next_code_page),
        )

    def _show(self, source: Source, bringing: Bringing) -> None:
        self.source, self.bringing, self.focus = source, bringing, None
        report, photos = bringing.preview.report, bringing.report
        self.summary, self.remarks = report.summary(), [*report.warnings, *report.remarks()]
        self.troubles = photos.remarks()

    def _keep(self) -> None:
        self.change_animals(say("imports.importing"), self.bringing.keep, self.imported)

    def _add_photos(self) -> None:
        session, pages = self.session, self.session.pages
        if inbox := self.source.inbox:
            sending = next(at for at, page in enumerate(pages) if page.inbox is inbox)
            session.close(len(pages) - 1 - sending)
            return

        def chosen(_: StaffPage, folder: Path) -> None:
            session.close()
            self._read_again(self.source._replace(photos=folder))

        start = self.source.photos or self.source.path.parent
        session.open(FileChooser(session, ENDINGS, chosen, folder_from=start))

    def _replace(self) -> None:
        self._read_again(self.source._replace(replace=True))

    def _next_code_page(self) -> None:
        now = CODE_PAGES.index(self.bringing.preview.report.encoding)
        self._read_again(self.source._replace(encoding=CODE_PAGES[(now + 1) % len(CODE_PAGES)]))

    def _read_again(self, source: Source) -> None:
        def show(source: Source, bringing: Bringing) -> None:
            _let_go(self.session, self.bringing)
            self._show(source, bringing)

        _read(self, source, show)


def _lines(sentences: Sequence[str], id: str) -> Panel:
    return column(*map(Text, sentences), id=id, gap="small")


def _scrolling(*parts: Panel, share: float = 0) -> Panel:
    return column(
        *(each for each in parts if each.children), gap="small", scrolls=True, share=share
    )
