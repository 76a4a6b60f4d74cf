"""Warnings about text that won't fit its card, which take Qt's fonts to find."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import Content, Pack
from qtgame.games.problems import Problem, section_of
from qtgame.render.cards import ENLARGED, CardFace, card_face
from qtgame.system.language import load_language

_TOO_LONG = {
    "en": Phrase("Its English text won't fit on the card."),
    "ru": Phrase("Its Russian text won't fit on the card."),
}
_SHORT_NAME, _SHORT_TEXT = 16, 120  # these always fit, and measuring is slow


@lru_cache(maxsize=4096)
def _fits(face: CardFace) -> bool:
    return face.is_whole(ENLARGED)


def fit_warnings(game: Game, pack: Pack, content: Content) -> Iterator[Problem | None]:
    """For the pack's own cards, as large as the game shows them. None is yielded between cards."""
    for card in pack.all_cards():
        for code, phrase in _TOO_LONG.items():
            try:
                face = card_face(game, content, card, load_language(code))
            except (BadSetup, LookupError):
                break  # it has an error, which comes first
            if (len(face.name) > _SHORT_NAME or len(face.text) > _SHORT_TEXT) and not _fits(replace(face, flavour="")):
                field = f"name-{code}" if not _fits(replace(face, text="", flavour="")) else "ability0"
                yield Problem(False, section_of(game, card), card.id, card.name, field, BadSetup(phrase))
        yield None
