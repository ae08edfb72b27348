"""One installed kiosk. Each part opens when it is first used."""

import threading
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.animals.animal import Animal
from kiosk.animals.zoo import Zoo
from kiosk.errors import BadInput, FromNewerRelease, KioskError
from kiosk.folder import data_folder
from kiosk.language.choice import ENGLISH, speaking
from kiosk.messages import say
from kiosk.seal import is_whole
from kiosk.station.cache import catalogue_path, open_catalogue
from kiosk.station.database import Store
from kiosk.station.saves import Saves

if TYPE_CHECKING:
    from kiosk.animals.catalogue import Catalogue
    from kiosk.speech.speaker import Speaker
    from kiosk.station.lessons import Lessons
    from kiosk.station.logo import Logo
    from kiosk.station.pin import Pin
    from kiosk.station.settings import Settings


class Station:
    def __init__(self, folder: Path | None = None, language: str | None = None) -> None:
        """`language` stands in for the setting."""
        self.folder, self._language = folder or data_folder(), language
        self.saves = Saves(self.folder / "saves")
        self.store = Store(self.folder / "kiosk.db")
        self.settings_path = self.folder / "settings.toml"
        self.changes = 0
        """How often the animals or the settings have been found changed."""
        self._catalogue: Catalogue | None = None
        self._revision: str | None = None
        self._settings_stamp: object = None
        self._refreshing = threading.RLock()
        self._troubles: dict[str, None] = {}
        self._faults: dict[str, str] = {}
        """Troubles that stand until that part is next read without one."""

    @property
    def catalogue(self) -> "Catalogue":
        """The newest. It is for one thread at a time: another needs a Station of its own."""
        if self._catalogue is None:
            with self._refreshing:
                self._refresh_animals()
        assert self._catalogue
        return self._catalogue

    @property
    def is_ready(self) -> bool:
        """Whether the catalogue is on disk, so that opening it will take no time."""
        try:
            return is_whole(catalogue_path(self.folder, self.store.revision()))
        except KioskError as error:
            self.report(str(error))
            return False

    @cached_property
    def settings(self) -> "Settings":
        from kiosk.station.settings import read_settings

        self._settings_stamp = self._stamp()
        return read_settings(self.settings_path)

    def load_settings(self, forgiving: bool) -> None:
        """Read the file afresh. `forgiving` keeps the last good settings if it is faulty."""
        from kiosk.station.settings import default_settings, read_settings

        self._settings_stamp, before = self._stamp(), vars(self).get("settings")
        try:
            self.settings = read_settings(self.settings_path)
            self._faults.pop("settings", None)
        except (BadInput, OSError) as fault:
            if not forgiving:
                raise BadInput(str(fault)) from None
            self.fault("settings", str(fault))
            self.settings = before or default_settings()
        if before and before != self.settings:
            self.changes += 1

    @property
    def language(self) -> str:
        """The one that a visit begins in."""
        return self._language or self.settings.language

    @property
    def logo(self) -> "Logo | None":
        """One that cannot be read is left out, and staff are told."""
        logo, setting = None, self.settings.logo
        try:
            if setting:
                from kiosk.station.logo import read_logo

                logo = read_logo(self.folder / setting)
            self._faults.pop("logo", None)
        except BadInput as fault:
            self.fault("logo", str(fault))
        return logo

    @cached_property
    def lessons(self) -> "Lessons":
        from kiosk.station.lessons import Lessons

        return Lessons(self.folder / "lessons", self.store)

    @cached_property
    def speaker(self) -> "Speaker":
        from kiosk.speech.speaker import Speaker

        return Speaker(self.folder)

    @cached_property
    def pin(self) -> "Pin":
        from kiosk.station.pin import Pin

        return Pin(self.folder / "pin.db")

    def refresh(self, wait: bool = True) -> None:
        """Pick up changes, whoever made them. It may take long, so it is never for an event loop.

        Unless it is to `wait`, it leaves the animals to any refresh that is under way.
        """
        if (stamp := self._stamp()) != (before := self._settings_stamp):
            self.load_settings(forgiving=True)
            if before and not stamp:
                self.fault("settings", say("trouble.settings-gone"))
        if self._refreshing.acquire(blocking=wait):
            try:
                self._refresh_animals()
            finally:
                self._refreshing.release()

    def doubt_catalogue(self) -> None:
        """The next refresh checks its file, and builds it again if that is damaged."""
        self._revision = None

    def report(self, trouble: str) -> None:
        """For staff to see, and never for visitors. It lasts until the next visit."""
        from kiosk.station.log import log

        if trouble not in self._troubles:
            log.warning("%s", trouble)
        self._troubles[trouble] = None

    def fault(self, part: str, trouble: str) -> None:
        """A trouble that outlasts visits."""
        from kiosk.station.log import log

        if self._faults.get(part) != trouble:
            log.warning("%s", trouble)
        self._faults[part] = trouble

    def forget_troubles(self) -> None:
        self._troubles.clear()

    def troubles(self) -> list[str]:
        return [
            *self._faults.values(),
            *self._troubles,
            *(say("trouble.kept", file=path.name) for path in self.damaged_files()),
        ]

    def damaged_files(self) -> list[Path]:
        found = (*self.folder.glob("*.damaged-*"), *self.folder.glob("saves/*.damaged-*"))
        return sorted(path for path in found if path.name[-1].isdigit())

    def _refresh_animals(self) -> None:
        before = self._catalogue
        try:
            revision = self.store.revision()
            if before is None or revision != self._revision:
                self._catalogue = self._opened(revision)
                self._revision = revision
            self._faults.pop("animals", None)
        except KioskError as error:
            if isinstance(error, BadInput) and not isinstance(error, FromNewerRelease):
                raise
            if before is None:
                self._catalogue = self._opened("")
            shown = str(error) if self._revision else say("trouble.shipped-only", cause=error)
            self.fault("animals", shown)
        if before and before is not self._catalogue:
            self.changes += 1

    def _opened(self, revision: str) -> "Catalogue":
        with speaking(ENGLISH):
            catalogue = open_catalogue(self.folder, revision, partial(self._all_animals, revision))
        catalogue.zoo = self._zoo
        return catalogue

    def _zoo(self) -> Zoo:
        from kiosk.station.settings import UNNAMED

        if "settings" not in vars(self):
            self.load_settings(forgiving=True)
        name, mode = self.settings.name, self.settings.our_animals
        return Zoo(
            "" if name == UNNAMED else name, mode, self._logo_jpeg, self.settings.our_language
        )

    def _logo_jpeg(self) -> bytes | None:
        return logo.jpeg if (logo := self.logo) else None

    def _stamp(self) -> tuple[int, ...]:
        try:
            file = self.settings_path.stat()
        except OSError:
            return ()
        return file.st_ino, file.st_size, file.st_mtime_ns

    def _all_animals(self, revision: str) -> list[Animal]:
        if not revision:
            from kiosk.animals.content import load_animals

            return load_animals()
        from kiosk.station.local_animals import LocalAnimals

        local = LocalAnimals(self.store)
        animals = local.as_shown()
        for damage in local.damage[:3]:
            self.report(damage)
        return animals
