"""All of the packs, and the one history of changes to them. Nothing changes here until the database has it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.document.draft import Draft
from editor.document.history import Edit, History, Step
from editor.document.values import Conflict, merged
from qtgame.content.database import Database
from qtgame.content.editing import Row, Stale, delete_pack, stamps, write_rows
from qtgame.content.library import is_base, load_pack, load_stored, replace_pack, store_pack
from qtgame.content.qtpack.arrival import second_of
from qtgame.content.sheets.links import link_of, store_link
from qtgame.engine.errors import QtgameError, StorageError
from qtgame.games.packs import Content, Pack
from qtgame.games.problems import content_of
from qtgame.render.pictures import learn_pictures


class Refusal(NamedTuple):
    """A step that was not taken. With no cause, its pack is a base pack. `retry` is told whether to insist."""

    step: Step
    cause: Conflict | QtgameError | None
    edit: Edit | None  # the one that clashed
    retry: Callable[[bool], bool]


class Workshop(QObject):
    changed = Signal()
    refused = Signal(object)
    travelled = Signal(object)  # the step that an undo or a redo has just taken
    overtaken = Signal()  # another program has changed a pack that is open here
    doubled = Signal(object, object)  # an open pack that was stored again, and what became of the version it met

    def __init__(self, database: Database, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.database = database
        self.history = History()
        self.stamps = stamps(database)
        self._opening = database.openings
        self._drafts: dict[str, Draft] = {}
        self._contents: dict[str, Content] = {}
        self._clashing: Edit | None = None

    def draft(self, pack: str) -> Draft:
        if pack not in self._drafts:
            draft = self._drafts[pack] = Draft(load_stored(self.database, pack), self.database.openings)
            self.stamps[pack] = draft.stamp
            learn_pictures(draft.parts["pictures"].values())
        return self._drafts[pack]

    def load(self, pack: str) -> Pack:
        return self.draft(pack).pack

    def content(self, pack: str) -> Content:
        """With its bases."""
        if pack not in self._contents:
            self._contents[pack] = content_of(self.load(pack), self.load)
        return self._contents[pack]

    def catch_up(self) -> None:
        """Take in what other programs have written."""
        now = self._rescue()
        if now != self.stamps or self._opening != self.database.openings:
            self._opening = self.database.openings
            stale = [pack for pack, draft in self._drafts.items() if now.get(pack) != draft.stamp]
            for pack in stale:
                del self._drafts[pack]
            self.stamps = now
            self._announce()
            if stale:
                self.overtaken.emit()

    def _rescue(self) -> dict[str, str]:
        """If the database was replaced, a pack that is open here may be the only copy. Returns the stamps."""
        now = stamps(self.database)
        for pack, draft in self._drafts.items():
            if draft.opening != self.database.openings and now.get(pack) != draft.stamp and not is_base(pack):
                self._store_again(draft, now)
                now = stamps(self.database)
                draft.stamp = now[pack]
            draft.opening = self.database.openings
        return now

    def _store_again(self, draft: Draft, taken: dict[str, str]) -> None:
        """The version that it meets is kept too: that is the newer, if another editor has gone on with it."""
        pack = draft.pack
        met = load_pack(self.database, pack.id) if pack.id in taken else pack
        if met != pack:
            store_pack(self.database, met := second_of(met, taken), new=True)
        link = link_of(self.database, pack.id)  # which would go with the old rows
        store_pack(self.database, pack, positions=draft.positions)
        if link is not None:
            store_link(self.database, link)
        if met != pack:
            self.doubled.emit(pack, met)

    def do(self, step: Step, typing: object = None, insist: bool = False) -> bool:
        """True if the packs are now as the step wants them."""
        taken = self._attempt(step, insist, partial(self.do, step, typing))
        if taken is not None and (taken.edits or taken.made or taken.deleted):
            self.history.record(taken, typing)
            self._announce()
        return taken is not None

    def undo(self, insist: bool = False) -> bool:
        return self._travel(self.history.done, self.history.undone, insist, self.undo)

    def redo(self, insist: bool = False) -> bool:
        return self._travel(self.history.undone, self.history.done, insist, self.redo)

    def drop(self, step: Step) -> None:
        """Give up a step that was refused. If it was an undo or a redo, those behind it can then be reached."""
        for steps in (self.history.done, self.history.undone):
            if steps and steps[-1].reversed() == step:
                steps.pop()
        with contextlib.suppress(StorageError):  # which may be why it was refused
            self.catch_up()
        self._announce()

    def _travel(self, source: list[Step], target: list[Step], insist: bool, retry: Callable[[bool], bool]) -> bool:
        self.history.seal()
        taken = self._attempt(source[-1].reversed(), insist, retry) if source else None
        if taken is not None:
            source.pop()
            target.append(taken)
            self._announce()
            self.travelled.emit(taken)
        return taken is not None

    def _announce(self) -> None:
        self._contents.clear()
        self.changed.emit()

    def _attempt(self, step: Step, insist: bool, retry: Callable[[bool], bool]) -> Step | None:
        """Returns the step as it was really taken."""
        cause = None
        try:
            while not is_base(step.pack):
                try:
                    return self._take(step, insist)
                except Stale:
                    self._read_again(step.pack, insist)
        except (Conflict, QtgameError) as error:
            cause = error
        self.refused.emit(Refusal(step, cause, self._clashing if isinstance(cause, Conflict) else None, retry))
        return None

    def _read_again(self, pack: str, insist: bool) -> None:
        """One that has been deleted elsewhere is still here, and `insist` stores it again."""
        if pack not in self._rescue():
            self._clashing, draft = None, self._drafts[pack]
            if not insist:
                raise Conflict((), draft.pack, None)
            store_pack(self.database, draft.pack, True, draft.positions)
        del self._drafts[pack]
        self._contents.clear()

    def _take(self, step: Step, insist: bool) -> Step:
        if step.made is not None and step.deleted is None:
            store_pack(self.database, step.made, True, step.positions)
            self.draft(step.pack)
            return step
        draft = self.draft(step.pack)
        if step.deleted is not None:
            self._clashing = None
            if draft.pack != step.deleted and not insist:
                raise Conflict((), None, draft.pack)
            if step.made is None:
                delete_pack(self.database, step.pack, draft.stamp)
            elif not replace_pack(self.database, step.made, draft.stamp, step.positions):
                raise Stale
            del self._drafts[step.pack], self.stamps[step.pack]
            if step.made is not None:
                self.draft(step.pack)
            return step._replace(deleted=draft.pack, positions=draft.positions)
        edits = self._rebased(draft, step.edits, insist)
        if edits:
            rows = [Row(edit.section, edit.id, edit.after, edit.position or 0) for edit in edits]
            draft.take(rows, write_rows(self.database, step.pack, draft.stamp, rows))
            self.stamps[step.pack] = draft.stamp
            learn_pictures(edit.after for edit in edits if edit.section == "pictures" and edit.after is not None)
        return step._replace(edits=tuple(edits))

    def _rebased(self, draft: Draft, edits: tuple[Edit, ...], insist: bool) -> list[Edit]:
        """The edits as changes to the pack as it is now, each with its position."""
        rebased = []
        for index, edit in enumerate(edits):
            now, self._clashing = draft.get(edit.section, edit.id), edit
            after = merged(edit.before, edit.after, now, insist)
            fresh = draft.next_position + index if edit.position is None else edit.position
            if after != now:
                position = draft.positions.get((edit.section, edit.id), fresh)
                rebased.append(Edit(edit.section, edit.id, now, after, position))
        return rebased
