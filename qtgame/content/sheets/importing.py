"""A spreadsheet into a stored pack, with no editor."""

from __future__ import annotations

from functools import partial
from itertools import count
from pathlib import Path

from qtgame.content.database import Database
from qtgame.content.editing import Row, Stale, write_rows
from qtgame.content.library import load_pack, load_stored, refuse_base
from qtgame.content.sheets.book import read_book
from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.planning import Plan, plan_import
from qtgame.content.sheets.shelf import Shelf
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.expansions import with_bases
from qtgame.games.packs import Content
from qtgame.games.registry import find_game
from qtgame.system.language import tr
from qtgame.system.work import Work


def import_sheet(database: Database, pack_id: str, path: Path, choices: Choices, dry_run: bool = False) -> Work[Plan]:
    """All or nothing: a plan with flaws is returned, and not carried out."""
    pack, stamp, positions = load_stored(database, pack_id)
    refuse_base(pack_id)
    game = find_game(pack.game)
    bases = with_bases([pack.expands], game.id, partial(load_pack, database)) if pack.expands else []
    book = yield from read_book(path, choices.encoding)
    plan = yield from plan_import(book, game, Content([*bases, pack]), Shelf(database, game), choices)
    for title in plan.layout.unmatched:
        plan.findings.refuse(tr("It has no column “{name}”.", name=title))
    if plan.changes and not plan.findings.flaws and not dry_run:
        fresh = count(max(positions.values(), default=0) + 1)
        rows = [
            Row(section, name, after, positions.get((section, name), next(fresh)))
            for section, name, _, after in plan.changes
        ]
        try:
            write_rows(database, pack_id, stamp, rows)
        except Stale:
            raise BadSetup(Phrase("The pack was changed meanwhile, so nothing was imported. Try again.")) from None
    return plan
