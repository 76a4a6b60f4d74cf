"""Which packs are in play: those that were asked for, their bases, and those that a scenario needs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from sqlmodel import col, select

from qtgame.content.database import Database
from qtgame.content.library import is_base, load_pack
from qtgame.content.tables import FactionRow, PackRow, ScenarioRow
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.expansions import with_bases
from qtgame.games.packs import Content, Pack, Scenario, Texts
from qtgame.games.problems import refuse_errors
from qtgame.games.scenarios.checks import find_scenario, unknown_scenario


class ScenarioEntry(NamedTuple):
    game: str
    pack: str
    id: str
    name: Texts
    icon: str
    introduction: Texts
    grade: int
    teaches: bool


def list_scenarios(database: Database) -> list[ScenarioEntry]:
    """Users' first."""
    row = ScenarioRow
    query = select(PackRow.game, row).join(row).order_by(col(row.pack_id), col(row.position))
    with database.reading() as session:
        found = [
            ScenarioEntry(
                game, each.pack_id, each.id, each.name, each.icon, each.introduction, each.grade, bool(each.tutorial)
            )
            for game, each in session.exec(query)
        ]
    return sorted(found, key=lambda entry: is_base(entry.pack))


def faction_names(database: Database) -> dict[str, dict[str, Texts | None]]:
    """By pack and faction. What a pack removes is None."""
    with database.reading() as session:
        names: dict[str, dict[str, Texts | None]] = {
            pack: dict.fromkeys(removed) for pack, removed in session.exec(select(PackRow.id, PackRow.removed))
        }
        for faction in session.exec(select(FactionRow).order_by(col(FactionRow.position))):
            names[faction.pack_id][faction.id] = faction.name
    return names


def load_content(database: Database, pack_id: str) -> Content:
    """The pack, after its bases. Unlike a match's, these may have errors."""
    load = cache(partial(load_pack, database))
    return Content(with_bases([pack_id], load(pack_id).game, load))


def choose_packs(database: Database, game: Game, ids: Sequence[str], scenario: object = None) -> list[Pack]:
    """The packs named, or else the scenario's or the game's base pack. Raises BadSetup if they have an error."""
    if isinstance(scenario, Scenario):  # of no pack, so all that it needs is named
        scenario = None
    load = cache(partial(load_pack, database))
    ids = list(map(str, ids)) or [game.base_pack if scenario is None else _home_of(database, game, scenario)]
    packs = with_bases(ids, game.id, load)
    if scenario is not None:
        packs = with_bases([*ids, *find_scenario(Content(packs), scenario).packs], game.id, load)
    if not all(is_base(pack.id) for pack in packs):
        refuse_errors(game, packs, load)
    return packs


def _home_of(database: Database, game: Game, scenario: object) -> str:
    """The base pack comes first, so that a copy of it changes nobody's command."""
    entries = [entry for entry in list_scenarios(database) if entry.game == game.id]
    homes = [entry.pack for entry in entries if entry.id == scenario]
    if not homes:
        raise unknown_scenario(scenario, [entry.id for entry in entries])
    if len(homes) > 1 and game.base_pack not in homes:
        phrase = Phrase("Several packs have a scenario “{name}”. Name one of them as the pack: {known}.")
        raise BadSetup(phrase, name=scenario, known=", ".join(homes))
    return game.base_pack if game.base_pack in homes else homes[0]
