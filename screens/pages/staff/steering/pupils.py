"""Where each badge is, how far it has come, and who is stuck or away."""

from functools import partial
from typing import NamedTuple

from kiosk.animals.animal import LEVELS, Level
from kiosk.animals.fitting import shortened
from kiosk.games.players import badge, call_name
from kiosk.live.pupil import Pupil, Trouble
from kiosk.messages import all_of, say
from screens.pages.live.badges import rescued_chip
from screens.pages.live.board import addresses, as_typed
from screens.pages.parts.controls import toggle
from screens.pages.parts.paging import footer
from screens.pages.staff.panels import notice
from screens.pages.staff.steering.tab import Tab
from screens.scene.layout import Child, column, grid, wrap
from screens.scene.nodes import Picture, Target, Text

_TONES = {"away": "well", "misses": "warning", "quiet": "warning"}
_PAGE_LETTERS = 17


class _Seen(NamedTuple):
    pupil: Pupil
    page: str
    done: frozenset[str]
    trouble: Trouble


class Pupils(Tab):
    id = "pupils"
    only_troubled = False

    def news(self) -> list[_Seen]:
        live, now = self.live, self.live.clock.now()
        run, steps = live.run, {*live.steps}
        return [
            _Seen(
                p,
                p.screen.whereabouts().page if p.screen else "",
                frozenset(p.done & steps),
                p.trouble(now, run),
            )
            for p in live.roll()
        ]

    def draw(self) -> list[Child]:
        if not (everyone := self.news()):
            address = as_typed(addresses(self.session)[0])
            return [notice("nobody", say("steer.nobody", address=address), "icons/classmates")]
        troubled = [each for each in everyone if each.trouble]
        away = len([each for each in troubled if each.trouble == "away"])
        counts = say(
            "steer.counts", here=len(everyone) - away, stuck=len(troubled) - away, away=away
        )
        across, down = self.page.shape.pick(wide=(6, 5), compact=(4, 3), upright=(2, 5))
        shown, pages = self.paging.cut(troubled if self.only_troubled else everyone, across * down)
        only = partial(setattr, self, "only_troubled", not self.only_troubled)
        summary = wrap(
            Text(counts, "label", id="counts"), self.page.wide and rescued_chip(self.live)
        )
        return [
            self.page.upright and summary,
            grid(
                *(column(self._cell(each)) for each in shown),
                across=across,
                id="grid",
                gap="small",
                scrolls=True,
                share=1,
            ),
            footer(
                self.page.shape,
                toggle("troubled", say("steer.only-troubled"), self.only_troubled, only),
                not self.page.upright and summary,
                pages=pages,
            ),
        ]

    def _cell(self, seen: _Seen) -> Target:
        pupil, total = seen.pupil, len(self.live.steps)
        name, page = call_name(pupil.badge), shortened(seen.page or say("bar.home"), _PAGE_LETTERS)
        state = say(f"steer.trouble.{seen.trouble}") if seen.trouble else ""
        steps = say("steer.steps-done", number=len(seen.done), total=total)
        dots = "".join("●" if step in seen.done else "○" for step in self.live.steps)
        words = column(
            Text(name, "label"),
            Text(state if seen.trouble == "away" else page, "note", id=f"where/{pupil.badge}"),
            Text(
                state if seen.trouble in ("misses", "quiet") else dots,
                "note",
                id=f"far/{pupil.badge}",
            ),
            gap="none",
            share=1,
        )
        face = Picture(
            badge(pupil.badge),
            size="small" if self.page.wide else "icon",
            faded=seen.trouble == "away",
            spare=True,
        )
        return Target(
            f"pupil/{pupil.badge}", ", ".join(filter(None, (name, page, steps, state))),
            partial(self._open, seen), "row", (face, words), "row", _TONES.get(seen.trouble, "card"),
        )  # fmt: skip

    def _open(self, seen: _Seen) -> None:
        live, pupil = self.live, seen.pupil
        done = [say(f"door.name.{each}") for each in live.steps if each in pupil.done]
        lines = [
            say(f"steer.why.{seen.trouble}") if seen.trouble else "",
            say("steer.has-done", steps=all_of(done)) if done else say("steer.has-done-none"),
        ]
        if marking := live.marking(pupil):
            tries, total = marking.first_tries, len(marking.questions)
            lines.append(say("steer.has-tried", number=len(tries), total=total, right=sum(tries)))
        level = live.level_of(pupil) or "young"
        lines.append(say(f"steer.reads.{level}"))
        choices = [
            Target("ok", say("session.ok"), tone="go"),
            *(self._level(pupil, each) for each in LEVELS if each != level),
        ]
        if seen.trouble == "away":
            choices.append(Target("forget", say("steer.forget"), partial(live.forget, pupil)))
        self.session.ask(call_name(pupil.badge), "\n".join(lines), choices)

    def _level(self, pupil: Pupil, level: Level) -> Target:
        change = partial(self.live.set_level, level, pupil)
        return Target(f"level/{level}", say(f"steer.give.{level}"), change)
