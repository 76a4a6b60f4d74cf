"""The games that the app offers, in the order of the home screen."""

from __future__ import annotations

from typing import Final

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.duel.game import DUEL
from qtgame.games.munchkin.game import MUNCHKIN
from qtgame.games.quest.game import QUEST
from qtgame.games.wuxia.game import WUXIA

GAMES: Final[dict[str, Game]] = {game.id: game for game in (DUEL, MUNCHKIN, QUEST, WUXIA)}


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(Phrase("Unknown game “{name}”. The games are: {known}."), name=name, known=", ".join(GAMES))
    return GAMES[name]
