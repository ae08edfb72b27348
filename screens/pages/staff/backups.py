"""Making a backup and restoring one, on screen."""

from functools import partial
from pathlib import Path

from kiosk.animals.fitting import shortened
from kiosk.messages import say
from kiosk.station.backup import Backup, back_up, backups_folder, new_backup_path
from kiosk.station.restore import Restored, restore
from screens.pages.parts.paging import Paging, footer
from screens.pages.staff.files import FileChooser
from screens.pages.staff.page import StaffPage
from screens.pages.staff.panels import entry, illustrated, section
from screens.scene.layout import column, line
from screens.scene.nodes import Node, Picture, Target, Text
from screens.session.session import Session

_MOST_DOWNLOAD_BYTES = 100_000_000
_NAME_LETTERS = 40


class Backups(StaffPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, say("staff.door.backups"))
        self.paging, self.folder = Paging(), self.station.folder
        self.files: list[Path] = []

    def reload(self) -> None:
        def newest_first(_: object) -> list[Path]:
            found = backups_folder(self.folder).glob("*.zip")
            return sorted(found, key=lambda path: -path.stat().st_mtime_ns)

        self.load(newest_first, partial(setattr, self, "files"))

    def content(self) -> Node:
        shown, pages = self.paging.cut(self.files, self.shape.pick(wide=5, compact=3, upright=3))
        advice = say("backups.help") if self.session.at_machine else say("backups.help-browser")
        help = section(
            say("backups.what"),
            column(Text(advice, "fact" if self.wide else "body", id="help"), scrolls=True),
            not self.upright and Picture("icons/lock", share=1, spare=True),
            share=0 if self.upright else 1,
        )
        files = column(*map(self._entry, shown), gap="small", meaning="list", scrolls=True)
        none = illustrated("cutout/meerkat", Text(say("backups.none"), id="state", align="centre"))
        picture = bool(shown) and Picture("cutout/red-squirrel", share=1, spare=True)
        kept = section(say("backups.here"), files if shown else none, picture, share=1)
        make = Target("make", say("backups.make"), self._make, tone="go", default=True)
        choose = self.session.at_machine and Target("choose", say("backups.choose"), self._choose)
        body = line(not self.upright, help, kept, share=1)
        return self.framed(body, footer(self.shape, make, choose, pages=pages))

    def _entry(self, path: Path) -> Target:
        name, ask = shortened(path.name, _NAME_LETTERS), partial(self._ask_to_restore, self, path)
        restoring = entry(f"backup/{path.name}", name, ask, "icons/lock", say("backups.restore"))
        return restoring._replace(tone="well")

    def _make(self) -> None:
        session = self.session

        def work() -> tuple[Backup, bytes | None]:
            made = back_up(self.folder, new_backup_path(self.folder))
            sent = not session.at_machine and made.path.stat().st_size <= _MOST_DOWNLOAD_BYTES
            return made, made.path.read_bytes() if sent else None

        def done(result: tuple[Backup, bytes | None]) -> None:
            made, download = result
            lines = [say("backup.made", folder=self.folder, path=made.path, count=made.files)]
            lines += [say("backup.damaged", name=name) for name in made.damaged]
            if download:
                session.host.deliver(made.path.name, download)
                lines.append(say("handout.downloads", name=made.path.name))
            session.tell(say("backups.made"), "\n".join(lines))

        self.work(say("backups.making"), work, done)

    def _choose(self) -> None:
        self.session.open(FileChooser(self.session, (".zip",), self._ask_to_restore))

    def _ask_to_restore(self, page: StaffPage, path: Path) -> None:
        def work() -> Restored:
            restored = restore(self.folder, path)
            self.station.refresh()
            return restored

        def done(restored: Restored) -> None:
            # The PIN, too, is now the backup's.
            self.session.lock()
            self.session.tell(say("backups.restored"), "\n".join(restored.report()))

        text = say("backups.restore-text", name=shortened(path.name, 100))
        go_on = partial(page.work, say("backups.restoring"), work, done)
        self.confirm(say("backups.restore?"), text, say("backups.restore"), go_on)
