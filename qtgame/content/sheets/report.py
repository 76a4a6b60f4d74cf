"""A plan in words, the same for the wizard and for the terminal."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from qtgame.content.sheets.cells import shown
from qtgame.content.sheets.fields import fields_of
from qtgame.content.sheets.planning import Change, Plan
from qtgame.content.sheets.writing import cell_of
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import Card
from qtgame.system.language import language, say, tr

ADDED, CHANGED, REMOVED = "added", "changed", "removed"
ACTIONS = {
    ADDED: Phrase("Add", context="import"),
    CHANGED: Phrase("Change", context="import"),
    REMOVED: Phrase("Remove", context="import"),
}
_SUMMARY = Phrase("Cards new: {added}, changed: {changed}, removed: {removed}, as they were: {unchanged}.")


class Difference(NamedTuple):
    key: str
    label: Phrase
    before: int | str
    after: int | str


def action_of(change: Change) -> str:
    return ADDED if change.before is None else REMOVED if change.after is None else CHANGED


def name_in(change: Change) -> str:
    part = change.after or change.before
    return change.id if part is None else language().pick(part.name) or change.id


def differences(game: Game, plan: Plan, change: Change) -> list[Difference]:
    old, new = change.before, change.after
    if not isinstance(old, Card) or not isinstance(new, Card):
        return []
    fields = fields_of(game, [kind for kind in game.kinds if kind in (old.kind, new.kind)])
    found = [Difference(f.key, f.label, *[cell_of(game, card, f, plan.content) for card in (old, new)]) for f in fields]
    return [each for each in found if each.before != each.after]


def details_of(game: Game, plan: Plan, change: Change) -> str:
    part = change.after or change.before
    if not isinstance(part, Card):
        return tr("Faction") if change.section == "factions" else tr("Picture")
    if action_of(change) == CHANGED:
        return "; ".join(
            f"{say(each.label)}: {_value(each.before)} → {_value(each.after)}"
            for each in differences(game, plan, change)
        )
    return f"{say(game.kinds[part.kind].label) if part.kind in game.kinds else part.kind} ×{part.copies}"


def _value(cell: int | str) -> str:
    return shown(str(cell)) or "—"


def counts_of(plan: Plan) -> dict[str, int]:
    """Of cards."""
    counts = Counter(action_of(each) for each in plan.changes if isinstance(each.after or each.before, Card))
    return {action: counts[action] for action in ACTIONS} | {
        "unchanged": len(plan.ids) - counts[ADDED] - counts[CHANGED]
    }


def summary_of(plan: Plan) -> str:
    return say(_SUMMARY, **counts_of(plan))
