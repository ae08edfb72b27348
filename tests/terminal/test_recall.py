"""A frame that reuses the last one's layout is the frame that would be drawn from nothing."""

import asyncio
from random import Random

import pytest

from screens.scene.nodes import Panel, Target, Text
from screens.terminal import view
from screens.terminal.drawing import Drawing
from screens.terminal.recall import Recall
from tests.terminal.console import COMPACT, UPRIGHT, WIDE, console


def seen(drawing):
    canvas, spots = drawing.canvas, [*drawing.regions.items()]
    under = [drawing.target_at(x, y) for x in range(0, 44, 3) for y in range(24)]
    return (
        canvas.rows,
        canvas.pictures,
        canvas.wide_texts,
        spots,
        drawing.leaves,
        drawing.clipped,
        under,
    )


@pytest.mark.parametrize(("door", "size"), [("1", WIDE), ("2", COMPACT), ("3", UPRIGHT)])
def test_any_taps_and_keys_give_the_same_frames(station, monkeypatch, door, size):
    same = []

    def drawn_both_ways(frame, recall, **how):
        drawing = Drawing(frame, recall=recall, **how)
        same.append(seen(drawing) == seen(Drawing(frame, **how)))
        return drawing

    async def wander():
        rng = Random(7)
        async with console(station, size) as kiosk:
            monkeypatch.setattr(view, "Drawing", drawn_both_ways)
            await kiosk.press(door, "enter")
            for _ in range(30):
                await kiosk.tap(rng.choice(sorted({*kiosk.drawing.regions} - {"home", "back"})))
                await kiosk.key(rng.choice(["tab", "pagedown", "enter"]))
            await kiosk.resize((100, 30))

    asyncio.run(wander())
    assert len(same) > 40
    assert all(same)


def test_a_box_is_kept_while_it_looks_the_same_and_no_longer():
    def scene(score):
        return Panel((Target("roll", "Roll", lambda: None), Text(score)))

    def frame(node):
        recall.new_frame()
        return recall.twin(node)

    recall = Recall()
    first, again, scored = frame(scene("0")), frame(scene("0")), frame(scene("1"))
    assert again is first
    assert scored.children == (first.children[0], Text("1"))
    assert frame(Target("roll", "Roll")).action is None
    assert frame(scene("0")) is not first
