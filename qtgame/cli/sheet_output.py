"""What `sheet import` prints."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

from qtgame.cli.output import print_json
from qtgame.content.sheets.cells import shown
from qtgame.content.sheets.planning import Plan
from qtgame.content.sheets.report import (
    ACTIONS,
    action_of,
    counts_of,
    details_of,
    differences,
    name_in,
    summary_of,
)
from qtgame.games.declaration import Game
from qtgame.system.language import say, tr


def print_plan(game: Game, plan: Plan, file: Path, dry_run: bool, as_json: bool) -> None:
    flaws = plan.findings.flaws
    if as_json:
        print_json(_as_json(game, plan, imported=not flaws and not dry_run))
    elif not flaws:
        print("\n".join([*(_preview(game, plan) if dry_run else []), *plan.findings.notes, summary_of(plan)]))
        if dry_run:
            print(tr("This was a dry run: nothing was changed."))
    if flaws:
        lines = [tr("Nothing was imported from {path}.", path=file)]
        lines += [*(flaw.message for flaw in flaws), *plan.findings.notes]
        lines += [tr("For options such as --column, --kind and --new-factions: qtgame sheet import --help")]
        print("qtgame: " + "\n".join(lines), file=sys.stderr)


def _preview(game: Game, plan: Plan) -> list[str]:
    columns = (each for table in plan.layout.tables for each in table.columns if each.key)
    used = dict.fromkeys(f"{shown(each.title)} → {each.key}" for each in columns)
    return [
        tr("Columns: {known}.", known=", ".join(used)),
        *(
            f"{say(ACTIONS[action_of(each)])}: {shown(name_in(each))} ({details_of(game, plan, each)})"
            for each in plan.changes
        ),
    ]


def _as_json(game: Game, plan: Plan, imported: bool) -> dict[str, Any]:
    flaws = plan.findings.flaws
    changes = [
        {
            "action": action_of(each),
            "section": each.section,
            "id": each.id,
            "name": name_in(each),
            "fields": {one.key: [one.before, one.after] for one in differences(game, plan, each)},
        }
        for each in ([] if flaws else plan.changes)
    ]
    return {
        "imported": imported,
        **(dict.fromkeys(counts_of(plan), 0) if flaws else counts_of(plan)),
        "columns": {each.title: each.key for table in plan.layout.tables for each in table.columns},
        "changes": changes,
        "notes": plan.findings.notes,
        "faults": [flaw._asdict() for flaw in flaws],
    }
