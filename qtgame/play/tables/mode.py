"""What a table is there for: free play, or else one guided move, a caption to read, or the result."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape

from qtgame.play.tables.guide import Guide
from qtgame.play.tables.selection import Selection
from qtgame.play.tables.table import Button, Move, Prompt, Table
from qtgame.system.language import tr


@dataclass
class Mode:
    result: str = ""
    guide: Guide | None = None
    caption: str | None = None  # in place of the prompt's sentence, on a table that is only looked at
    offer: Button | None = None  # the caption's one button

    @property
    def playing(self) -> bool:
        return not self.result and self.caption is None

    @property
    def reading(self) -> bool:
        """A guide allows no move."""
        return self.guide is not None and not self.guide.move

    @property
    def button_guide(self) -> Guide | None:
        """Under a caption a guide only shows its move, and leaves the caption's button alone."""
        return self.guide if self.caption is None else None

    def begin(self, table: Table, result: str, only: Move | None) -> Selection:
        """The gestures that are allowed on a new table."""
        if only:
            table.heed(only)
        self.result, self.guide = result, None if only is None else Guide(table, only)
        if self.guide is not None:
            return Selection(self.guide.gestures)
        selection = Selection([] if table.update.decision is None else table.gestures())
        selection.pick_lone_attacker()
        return selection

    def opening_move(self, table: Table) -> Move | None:
        """A move whose form opens by itself. Under a guide the form opens on the guide's move."""
        move = None if table.update.decision is None else table.opening_move()
        if move is None or self.guide is None:
            return move
        return None if self.reading or self.caption is not None else self.guide.move

    def prompt(self) -> Prompt | None:
        """In place of the table's own."""
        if self.result:
            return Prompt(f"<b>{escape(self.result)}</b>", Button(tr("Result"), ()))
        return None if self.caption is None else Prompt(self.caption, self.offer)
