"""What can be undone and redone. Not Qt's stack, which can't be told that the database has refused a step."""

from __future__ import annotations

from typing import Any, NamedTuple

from qtgame.content.library import Positions
from qtgame.engine.words import Phrase
from qtgame.games.packs import Pack


class Edit(NamedTuple):
    """One part of a pack, or its head. None is a part that isn't there."""

    section: str
    id: str
    before: Any
    after: Any
    position: int | None = None  # by default where it is, or else at the end

    def reversed(self) -> Edit:
        return self._replace(before=self.after, after=self.before)


class Step(NamedTuple):
    """Edits to a pack; or the making or deleting of a whole one, or both, which replaces it."""

    title: Phrase
    pack: str
    edits: tuple[Edit, ...] = ()
    made: Pack | None = None
    deleted: Pack | None = None
    positions: Positions | None = None  # in a pack that was deleted: earlier steps count on them

    def reversed(self) -> Step:
        return self._replace(edits=tuple(edit.reversed() for edit in self.edits), made=self.deleted, deleted=self.made)


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._typing: object = None

    def record(self, step: Step, typing: object) -> None:
        """A run of steps with the same `typing`, such as the letters of a name, is undone as one."""
        self.undone.clear()
        last = self.done[-1].edits if self.done and typing is not None and typing == self._typing else ()
        self._typing = typing
        if last and [(each.id, each.after) for each in last] == [(each.id, each.before) for each in step.edits]:
            edits = [new._replace(before=old.before) for old, new in zip(last, step.edits, strict=True)]
            self.done.pop()
            step = step._replace(edits=tuple(edit for edit in edits if edit.before != edit.after))
            if not step.edits:
                self.seal()
                return
        self.done.append(step)

    def seal(self) -> None:
        self._typing = None
