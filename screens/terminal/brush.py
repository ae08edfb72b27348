"""Texts, surfaces and the outsides of targets, as cells."""

from collections.abc import Sequence
from random import Random

from textual.geometry import Region

from kiosk.text import printable
from screens.scene.colours import Theme
from screens.scene.nodes import Meter, Target, Text
from screens.terminal.arrange import offset
from screens.terminal.canvas import DASHED, DOUBLE, HEAVY, ROUND, Canvas, cells_in, wrap
from screens.terminal.lettering import HEADLINE_ROWS, large_letters

_PLAIN = ("body", "fact", "note", "chip")
_TONES = {"note": "soft", "heading": "accent", "title": "accent"}
_FILLS = {"chip": "well", "tag": "tag", "badge": "tag", "sign": "sign"}
_ROOMY_BADGE = 14
_SPARKS = ("piece/yellow", "piece/pink", "piece/blue", "piece/green")


class Brush:
    def __init__(self, canvas: Canvas, theme: Theme) -> None:
        self.canvas, self.theme = canvas, theme
        self.hard_words: list[tuple[str, Region]] = []
        """The target that explains each underlined word, and where the word lies."""

    def text(self, text: Text, region: Region, paper: str, underlined: bool = False) -> bool:
        """Returns whether all of it fitted."""
        ink = self.theme.ink(text.tone or _TONES.get(text.role, ""), paper)
        style = "" if text.role in _PLAIN else "bold underline" if underlined else "bold"
        lines, margin = wrap(text.text, region.width), ""
        if text.role == "chip":
            paper = self.theme.fills[text.tone or _FILLS["chip"]]
            ink = self.theme.ink("", paper)
            margin = " " if cells_in(text.text) + 2 <= region.width else ""
        elif text.role == "headline" and region.height >= HEADLINE_ROWS:
            lines = large_letters(text.text, region.width) or lines
        hard = {text.text[start:end]: id for start, end, id in text.glossary}
        lit = _lit_parts(text, lines) if text.lit else {}
        for y, line in zip(region.line_range, lines, strict=False):
            line = margin + line + margin
            x = region.x + offset(text.align, region.width - cells_in(line))
            self.canvas.write(x, y, line, ink, paper, style)
            for word in filter(line.__contains__, hard):
                start = x + cells_in(line[: line.index(word)])
                self.canvas.write(start, y, word, self.theme.ink("info", paper), paper, "underline")
                self.hard_words.append((hard[word], Region(start, y, cells_in(word), 1)))
            if part := lit.get(y - region.y):
                glow, start = self.theme.fills["chosen"], x + len(margin) + cells_in(part[0])
                self.canvas.write(start, y, part[1], self.theme.ink("", glow), glow, style)
        return len(lines) <= region.height

    def on_edge(self, text: Text, region: Region) -> None:
        """A tag, badge or sign in the region's top row."""
        paper = self.theme.fills[text.tone or _FILLS[text.role]]
        words, room = printable(text.text), region.width
        words = (
            f" {words} "
            if cells_in(words) + (_ROOMY_BADGE if text.role == "badge" else 4) <= room
            else words
        )
        spare = room - cells_in(words)
        indent = {"tag": offset("centre", spare), "sign": min(1, max(0, spare))}.get(
            text.role, spare
        )
        self.canvas.write(
            region.x + indent, region.y, words, self.theme.ink("", paper), paper, "bold"
        )

    def meter(self, meter: Meter, region: Region, paper: str) -> None:
        filled = round(meter.fraction * region.width)
        x = self.canvas.write(
            region.x, region.y, "█" * filled, self.theme.ink(meter.tone, paper), paper
        )
        self.canvas.write(
            x, region.y, "░" * (region.width - filled), self.theme.ink("soft", paper), paper
        )

    def surface(self, region: Region, fill: str, around: str, top: bool, bottom: bool) -> None:
        """An edge is half a row of air, or a line if the fill would not show."""
        self.canvas.fill(region, fill)
        if fill == around and self.theme.outlined and top:
            self.canvas.frame(region, self.theme.ink("soft", fill), ROUND, fill)
            return
        for wanted, y, half in ((top, region.y, "▄"), (bottom, region.bottom - 1, "▀")):
            if wanted:
                self.canvas.write(region.x, y, half * region.width, fill, around)

    def ring(self, region: Region, paper: str, focused: bool) -> None:
        """Double round the focus, and dashed round a suggestion."""
        self.canvas.frame(region, self.theme.ink("", paper), DOUBLE if focused else DASHED, paper)

    def pointers(self, region: Region, paper: str) -> None:
        """The focus, on a target with no room for a ring."""
        ink, middle = self.theme.ink("", paper), region.y + (region.height - 1) // 2
        for x, mark in ((region.x, "▸"), (region.right - 1, "◂")):
            self.canvas.write(x, middle, mark, paper, ink, "bold")

    def fence(self, region: Region, floor: str, lit: bool) -> None:
        if lit:
            glow = self.theme.fills["chosen"]
            self.canvas.frame(region, self.theme.ink("", glow), HEAVY, glow)
        else:
            self.canvas.frame(region, self.theme.ink("soft", floor), ROUND, floor)

    def field(self, target: Target, region: Region, paper: str) -> None:
        """The end of what has been typed, or else what to type."""
        shown = printable(target.value)[-region.width :] + "▏"
        while cells_in(shown) > region.width:
            shown = shown[1:]
        x = self.canvas.write(region.x, region.y, shown, self.theme.ink("", paper), paper, "bold")
        if not target.value and region.width > 1:
            hint = "".join(wrap(target.label, region.width - 1)[:1])
            self.canvas.write(x, region.y, hint, self.theme.ink("soft", paper), paper)

    def sparkle(self, region: Region, frame: int) -> None:
        """Stars down the region's sides."""
        rng = Random(frame * 1000 + region.x)
        for _ in range(min(frame, 6)):
            x = rng.choice((region.x, region.right - 1))
            y = rng.randrange(region.y + 1, max(region.y + 2, region.bottom - 1))
            paper = self.theme.fills[rng.choice(_SPARKS)]
            self.canvas.write(x, y, rng.choice("★✦*"), self.theme.ink("", paper), paper, "bold")


def _lit_parts(text: Text, lines: Sequence[str]) -> dict[int, tuple[str, str]]:
    """For each line, what comes before its lit part, and that part."""
    assert text.lit
    if text.lit == (0, len(text.text)):
        return {number: ("", line) for number, line in enumerate(lines)}
    # Wrapping drops spaces, so places are counted without them.
    start, end = (len("".join(text.text[:at].split())) for at in text.lit)
    parts, seen = {}, 0
    for number, line in enumerate(lines):
        places = [at for at, letter in enumerate(line) if not letter.isspace()]
        if mine := places[max(0, start - seen) : max(0, end - seen)]:
            parts[number] = line[: mine[0]], line[mine[0] : mine[-1] + 1]
        seen += len(places)
    return parts
