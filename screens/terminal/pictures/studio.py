"""Getting drawings: from memory, from disk, or newly drawn. New ones are drawn on a thread.

All else here, and `load` above all, stays on the thread of the event loop.
"""

import asyncio
from collections.abc import Callable, Iterable
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

from screens.terminal.canvas import Cell
from screens.terminal.pictures.blocks import unpack
from screens.terminal.pictures.order import Order
from screens.terminal.pictures.store import Disk, Memory

if TYPE_CHECKING:
    from kiosk.artwork import Artwork

_EDITION = 1
"""Raise it whenever the same order would be drawn differently, so that old files are passed over."""
_BLOCKS_BYTES, _READY_MADE_BYTES, _DISK_BYTES = 400_000, 400_000, 48_000_000
_CELL_BYTES = 100
_HEAD_START_SECONDS = 0.003
"""For the frame that lacks the pictures, whose sending they would hold up."""


class Studio:
    def __init__(
        self,
        load: "Callable[[str], Artwork | None]",
        cache: Path | None,
        on_drawn: Callable[[], object],
    ) -> None:
        self._load, self._on_drawn = load, on_drawn
        self._disk = Disk(cache / "pictures", _DISK_BYTES) if cache else None
        self._blocks = Memory[list[list[Cell]]](_BLOCKS_BYTES)
        self._ready_made = Memory[bytes](_READY_MADE_BYTES)
        self._sources: dict[str, _Source] = {}
        self._wanted: dict[Order, None] = {}
        self._worker: asyncio.Task[None] | None = None

    def new_screen(self, keys: Iterable[str]) -> None:
        """A key is loaded afresh when it comes back, since an import may have changed its picture."""
        self._sources = {key: self._source(key) for key in set(keys)}
        self._wanted.clear()
        for memory in self._blocks, self._ready_made:
            memory.trim()
            memory.new_screen()

    def reload(self, key: str) -> None:
        if self._sources.pop(key, None):
            self._sources[key] = self._source(key)

    def blocks(self, order: Order) -> list[list[Cell]]:
        source = self._source(order.key)
        name = source.name(order)
        cells = self._blocks.get(name, showing=True)
        return cells or self._keep_blocks(name, order, self._made(name, order, source))

    def blocks_soon(self, order: Order) -> list[list[Cell]]:
        """Bare if it has never been drawn, and `on_drawn` is called once it has."""
        name = self._source(order.key).name(order)
        if cells := self._blocks.get(name, showing=True):
            return cells
        if self._disk and (data := self._disk.get(name)):
            return self._keep_blocks(name, order, data)
        self._wanted[order] = None
        self._start()
        return _bare(order)

    def ready_made(self, order: Order) -> tuple[str, bytes]:
        """A name and a drawing. With no drawing, `on_drawn` is called if one becomes ready."""
        name = self._source(order.key).name(order)
        data = self._ready_made.get(name, showing=True)
        if data is None and order not in self._wanted:
            if self._disk and (data := self._disk.get(name)):
                self._keep_ready_made(name, data)
            else:
                self._wanted[order] = None
                self._start()
        return name, data or b""

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    def _start(self) -> None:
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        await asyncio.sleep(_HEAD_START_SECONDS)
        while self._wanted:
            order = next(iter(self._wanted))
            source = self._source(order.key)
            name, memory = (
                source.name(order),
                self._ready_made if order.is_ready_made else self._blocks,
            )
            if memory.get(name, showing=False) is None:
                data = await asyncio.to_thread(self._made, name, order, source)
                if order.is_ready_made:
                    self._keep_ready_made(name, data)
                else:
                    self._keep_blocks(name, order, data)
                memory.trim()
            else:
                await asyncio.sleep(0)
            if order in self._wanted:
                del self._wanted[order]
                self._on_drawn()

    def _source(self, key: str) -> "_Source":
        try:
            return self._sources.get(key) or _Source(self._load(key))
        except Exception:
            # A fault in the database costs a picture, not the page.
            return _Source(None)

    def _made(self, name: str, order: Order, source: "_Source") -> bytes:
        """Empty if the artwork is missing or damaged. Any thread may call it."""
        if not source.artwork:
            return b""
        data = self._disk.get(name) if self._disk else None
        if data is None:
            from screens.terminal.pictures.drawing import draw

            data = draw(order, source.artwork)
            if self._disk and data:
                self._disk.put(name, data)
        return data

    def _keep_ready_made(self, name: str, data: bytes) -> None:
        self._ready_made.put(name, data, len(data) + 300)

    def _keep_blocks(self, name: str, order: Order, data: bytes) -> list[list[Cell]]:
        cells = unpack(data, order.width) if data else _bare(order)
        self._blocks.put(name, cells, order.width * order.height * _CELL_BYTES + 300)
        return cells


def _bare(order: Order) -> list[list[Cell]]:
    return [[(" ", order.paper, order.paper, "")] * order.width] * order.height


class _Source:
    def __init__(self, artwork: "Artwork | None") -> None:
        self.artwork = artwork
        self._names: dict[Order, str] = {}
        self._hash = blake2b(artwork.data if artwork else b"", digest_size=16)
        self._hash.update(artwork.cut.encode() if artwork else b"")

    def name(self, order: Order) -> str:
        """By content and not by key, so that a changed picture is never mistaken for the old one."""
        if order not in self._names:
            named = self._hash.copy()
            named.update(repr((_EDITION, order[1:])).encode())
            self._names[order] = named.hexdigest()
        return self._names[order]
