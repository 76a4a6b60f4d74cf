"""Holds the player to one move, or to none: for a tutorial's step, and for a review's advice."""

from __future__ import annotations

from qtgame.play.tables.table import Button, Move, Table


class Guide:
    def __init__(self, table: Table, move: Move) -> None:
        """A move that no gesture or button makes whole is begun by one, and finished in a form or by further clicks."""
        self.move = move
        asked = bool(move) and table.update.decision is not None
        offered, prompt = (table.gestures(), table.prompt(None)) if asked else ([], None)
        buttons = [] if prompt is None else [each for each in (prompt.main, *prompt.others) if each is not None]
        self.gestures = [each for each in offered if each.move == move]
        self.button = next((each for each in buttons if each.move == move), None)
        if prompt is not None and not self.gestures and self.button is None:
            self.button = prompt.button_for(move)
            self.gestures = [each for each in offered if each.move == move[: len(each.move)]]

    def is_its_button(self, button: Button) -> bool:
        """By its words, since a control such as a tile's turning changes the move that it would make."""
        return self.button is not None and button.label == self.button.label

    def allows(self, button: Button) -> bool:
        return bool(self.move) and (
            self.is_its_button(button) or button.move == self.move or button.control is not None
        )
