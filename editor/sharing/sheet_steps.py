"""A spreadsheet's plan as one step of the editor's history."""

from __future__ import annotations

from editor.document.history import Edit, Step
from qtgame.content.sheets.planning import Plan
from qtgame.engine.words import Phrase
from qtgame.games.packs import Pack

TITLE = Phrase("Import a spreadsheet")


def step_of(plan: Plan, pack: Pack) -> Step:
    """`pack` is as it was when the plan was made. A card of its base is not yet there to be changed."""
    own = {card.id for card in pack.all_cards()}
    edits = [Edit(section, name, old if name in own else None, new) for section, name, old, new in plan.changes]
    return Step(TITLE, pack.id, tuple(edits))
