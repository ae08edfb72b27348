"""What is to be drawn, and what comes of it."""

from typing import Literal, NamedTuple

from textual.geometry import Region

Way = Literal["halves", "blocks", "sixel", "kitty"]


class Order(NamedTuple):
    """With the artwork's bytes, it decides every byte of the drawing."""

    key: str
    way: Way
    width: int
    height: int
    """In cells for halves and blocks, and otherwise in pixels."""
    paper: str
    faded: bool
    greys: bool = False
    """Not for cells, which are turned grey along with the text."""
    colours: int = 256
    """The most that one sixel picture may have."""
    coded_for: str = ""
    """A terminal's colour system, to have blocks as lines of escape codes and not as cells."""

    @property
    def is_sharp(self) -> bool:
        return self.way in ("sixel", "kitty")

    @property
    def is_ready_made(self) -> bool:
        return self.is_sharp or bool(self.coded_for)


class ReadyMade(NamedTuple):
    """A picture that nothing covers, so that it can be sent as it was kept."""

    region: Region
    way: Way
    name: str
    """The same for the same drawing."""
    data: bytes
    """Sixel, a PNG for kitty, or a line of escape codes for each row of blocks."""
