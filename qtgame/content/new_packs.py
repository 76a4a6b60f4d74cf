"""New packs, and ids for new things."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container
from dataclasses import replace
from itertools import count

from qtgame.content.ids import LONGEST_ID, check_id
from qtgame.content.library import is_base, refuse_base
from qtgame.games.declaration import Game
from qtgame.games.expansions import check_game
from qtgame.games.packs import Faction, Pack, Texts

_FIRST_VERSION = "0.1"
_FIRST_COLOUR = "#8a5a9e"
_RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщыэюя"
_LATIN = "a b v g d e e zh z i y k l m n o p r s t u f kh ts ch sh shch y e yu ya"
_FROM_RUSSIAN = str.maketrans(dict(zip(_RUSSIAN, _LATIN.split(), strict=True)) | dict.fromkeys("ъь", ""))


def id_from(words: str, taken: Container[str], fallback: str) -> str:
    """A free id that reads like the words."""
    plain = unicodedata.normalize("NFKD", words.lower().translate(_FROM_RUSSIAN)).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))[: LONGEST_ID - 8].strip("-") or fallback
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in taken and not is_base(name))


def new_faction(game: Game, faction_id: str, name: Texts) -> Faction:
    return Faction(faction_id, name, _FIRST_COLOUR, dict.fromkeys(game.faction_icons, "flying-flag"))


def new_pack(pack_id: str, game: str, name: Texts, copy_of: Pack | None = None, expands: Pack | None = None) -> Pack:
    refuse_base(check_id(pack_id))
    for source in (copy_of, expands):
        if source is not None:
            check_game(source, game)
    if copy_of is not None:
        return replace(copy_of, id=pack_id, name=name)
    return Pack(pack_id, game, name, _FIRST_VERSION, "", "", expands="" if expands is None else expands.id)
