"""Finds a game's kit, for an export."""

from __future__ import annotations

from collections.abc import Collection

from qtgame.games.packs import Content
from qtgame.games.registry import find_game
from qtgame.play.tables.registry import TABLES
from qtgame.render.printing.job import Job, make_job
from qtgame.system.language import load_language


def job_for(content: Content, code: str, with_base: bool = False, only: Collection[str] = ()) -> Job:
    game = find_game(content.packs[-1].game)
    return make_job(TABLES[game.id].kit(game, content, load_language(code)), with_base, only)
