"""What was worked out for the last frame, for the parts of a scene that have not changed."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from screens.scene.nodes import PARENTS, Node, Panel, Target
from screens.terminal.sharing import Need

Box = Panel | Target
_PANEL_LOOK, _TARGET_LOOK = (
    itemgetter(
        *(at for at, name in enumerate(kind._fields) if name not in ("children", "action", "write"))
    )
    for kind in (Panel, Target)
)


@dataclass(slots=True)
class Notes:
    box: Box
    """Held, so that no other node can come to have its identity."""
    target_ids: frozenset[str]
    children: list[Node] | None = None
    width: Need | None = None
    heights: dict[int, Need] = field(default_factory=dict)
    """By width, as are `content_heights`."""
    content_heights: dict[int, Need] = field(default_factory=dict)
    drawn_as: Hashable = None
    marks: list[list[Any]] = field(default_factory=list)
    """All that drawing it in that way added to the frame."""


class Recall:
    """For frames of one size and theme. Pages make new nodes each time, and it finds their twins."""

    def __init__(self) -> None:
        self._notes: dict[int, Notes] = {}
        self._twins: dict[Hashable, Notes] = {}
        self._last_twins: dict[Hashable, Notes] = {}

    def new_frame(self) -> None:
        """Whatever the last frame did not show is forgotten."""
        self._last_twins, self._twins, self._notes = self._twins, {}, {}

    def twin(self, node: Node) -> Node:
        """One that looks the same, made of the last frame's boxes where it can be. Not for acting on."""
        if not isinstance(node, PARENTS):
            return node
        children = [
            self.twin(each) if isinstance(each, PARENTS) else each for each in node.children
        ]
        parts = [id(each) if isinstance(each, PARENTS) else each for each in children]
        if isinstance(node, Panel):
            look = (_PANEL_LOOK(node), *parts)
        else:
            look = (_TARGET_LOOK(node), bool(node.action or node.write), *parts)
        notes = self._twins.get(look) or self._last_twins.get(look)
        notes = notes or self.notes(node._replace(children=tuple(children)))
        self._twins[look] = self._notes[id(notes.box)] = notes
        return notes.box

    def notes(self, box: Box) -> Notes:
        if notes := self._notes.get(id(box)):
            return notes
        ids = frozenset([box.id] if isinstance(box, Target) else ()).union(
            *[self.notes(each).target_ids for each in box.children if isinstance(each, PARENTS)]
        )
        self._notes[id(box)] = notes = Notes(box, ids)
        return notes
