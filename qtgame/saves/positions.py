"""A position in play, stored as a scenario."""

from __future__ import annotations

from dataclasses import replace

from qtgame.content.database import Database
from qtgame.content.editing import Row, Stale, stamps, write_rows
from qtgame.content.library import is_base, load_stored, store_pack
from qtgame.content.new_packs import id_from, new_pack
from qtgame.engine.words import Phrase
from qtgame.games.packs import Texts
from qtgame.games.scenarios.making import bare, from_position
from qtgame.saves.journal import Journal
from qtgame.system.language import LANGUAGES, load_language


def _home(database: Database, journal: Journal) -> str:
    """The last of the user's packs in play that can come first, or else an expansion kept for such scenarios.

    A scenario's own pack and its bases are read before the others, and the order decides whose card stands.
    """
    game, packs, stored = journal.setup.game, journal.setup.content.packs, stamps(database)
    for pack in packs:
        if pack.id not in stored:  # it came inside a save
            store_pack(database, pack)
    first = packs[0]
    for pack in packs[1:]:
        if pack.expands != first.id:
            break
        first = pack
    if not is_base(first.id):
        return first.id
    home = f"my-{game.id}-scenarios"
    if home not in stored:
        title = {code: load_language(code).say(Phrase("My scenarios")) for code in LANGUAGES}
        store_pack(database, new_pack(home, game.id, title, expands=packs[0]))
    return home


def keep_position(database: Database, journal: Journal, hero: int, name: Texts) -> tuple[str, str]:
    """Returns the ids of the pack and of the scenario. A scenario in play passes on its goals."""
    setup, home = journal.setup, _home(database, journal)
    start = replace(bare(setup.game, "", name, [seat.kind for seat in setup.seats]), hero=hero)
    if (old := setup.scenario) is not None and setup.is_briefed():
        start = replace(start, hero=old.hero, goals=old.goals, rounds=old.rounds, outlast=old.outlast)
    scenario = from_position(setup.game, setup.rules, journal.match.state, setup.options, start)
    while True:
        pack, stamp, positions = load_stored(database, home)
        others = [each.id for each in setup.content.packs if each.id not in (home, pack.expands)]
        taken = {each.id for each in pack.scenarios} | setup.content.scenarios.keys()
        made = replace(scenario, id=id_from(next(iter(name.values())), taken, "scenario"), packs=others)
        try:
            write_rows(database, home, stamp, [Row("scenarios", made.id, made, max(positions.values(), default=0) + 1)])
        except Stale:
            continue
        return home, made.id
