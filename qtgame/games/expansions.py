"""An expansion brings its base along."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from qtgame.engine.errors import BadSetup, Named
from qtgame.engine.words import Phrase
from qtgame.games.packs import Pack

Loader = Callable[[str], Pack]  # raises BadSetup for an unknown id


def check_game(pack: Pack, game: str) -> Pack:
    if pack.game != game:
        phrase = Phrase("Pack “{name}” is for the game “{other}”, not “{game}”.")
        raise BadSetup(phrase, name=Named(pack.id, pack.name), other=pack.game, game=game)
    return pack


def with_bases(ids: Iterable[str], game: str, load: Loader) -> list[Pack]:
    """Each pack once, after the one that it expands."""
    packs: dict[str, Pack] = {}
    for name in ids:
        if name in packs:
            continue
        chain = [check_game(load(name), game)]
        while chain[-1].expands and chain[-1].expands not in packs:
            chain.append(check_game(_base_of(chain, load), game))
        packs |= {pack.id: pack for pack in reversed(chain)}
    return list(packs.values())


def _base_of(chain: list[Pack], load: Loader) -> Pack:
    name = chain[-1].expands
    for pack in chain:
        if pack.id == name:
            raise BadSetup(Phrase("Pack “{name}” is among its own bases."), name=Named(name, pack.name))
    try:
        return load(name)
    except BadSetup:
        phrase = Phrase("Pack “{pack}” expands “{name}”, which is missing.")
        raise BadSetup(phrase, pack=Named(chain[-1].id, chain[-1].name), name=name) from None
