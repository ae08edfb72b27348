"""Drawings kept for next time, in memory and on disk. Either may lose them at any moment."""

import os
import threading
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")
_BLOCK = 4096


class Memory(Generic[T]):
    """Whatever is on the screen, and as much as fits of what was used most lately."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._kept: dict[str, tuple[T, int]] = {}
        self._showing: set[str] = set()

    def new_screen(self) -> None:
        self._showing.clear()

    def get(self, name: str, showing: bool) -> T | None:
        if showing:
            self._showing.add(name)
        if name not in self._kept:
            return None
        self._kept[name] = entry = self._kept.pop(name)
        return entry[0]

    def put(self, name: str, drawing: T, size: int) -> None:
        if name not in self._kept:
            self._kept[name] = drawing, size
            self._room -= size

    def trim(self) -> None:
        for name in list(self._kept) if self._room < 0 else ():
            if self._room < 0 and name not in self._showing:
                self._room += self._kept.pop(name)[1]


class Disk:
    """One file for each drawing. zlib's checksum finds damage, so nothing waits for a sync."""

    def __init__(self, folder: Path, most_bytes: int) -> None:
        self._folder, self._most = folder, most_bytes
        self._room = 0
        """Until the folder is next measured. The first write measures it."""

    def get(self, name: str) -> bytes | None:
        path, inflater = self._folder / name, zlib.decompressobj()
        try:
            with path.open("rb", buffering=0) as file:
                # Asking for the most would set that much memory aside, at every read.
                size = min(os.fstat(file.fileno()).st_size, self._most)
                data = inflater.decompress(file.read(size), self._most)
        except (OSError, zlib.error):
            return None
        with suppress(OSError):
            os.utime(path)
        label, _, drawing = data.partition(b"\n")
        return drawing if inflater.eof and label == name.encode() else None

    def put(self, name: str, drawing: bytes) -> None:
        data = zlib.compress(name.encode() + b"\n" + drawing, 1)
        draft = self._folder / f"{name}.{os.getpid()}-{threading.get_ident()}.part"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(data)
            draft.replace(self._folder / name)
            self._room -= _on_disk(len(data))
            if self._room < 0:
                self._room = self._prune()
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def _prune(self) -> int:
        """Drop the longest unused, and return the room that is left."""
        files = []
        for entry in list(os.scandir(self._folder)):
            with suppress(OSError):
                files.append((entry.stat().st_mtime_ns, _on_disk(entry.stat().st_size), entry.name))
        room = self._most - sum(size for _, size, _ in files)
        wanted = self._most // 4 if room < 0 else 0
        for _, size, name in sorted(files):
            if room < wanted:
                with suppress(OSError):
                    (self._folder / name).unlink()
                    room += size
        return room


def _on_disk(size: int) -> int:
    return size + -size % _BLOCK
