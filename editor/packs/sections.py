"""The sections that a game's packs have, from what it declares."""

from __future__ import annotations

from typing import NamedTuple

from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import CARD_SECTIONS

PLAYTEST = "playtest"  # no part of a pack, but a page beside its parts


class Section(NamedTuple):
    label: Phrase
    icon: str


SECTIONS = {
    "cards": Section(Phrase("Cards", context="title"), "card-random"),
    "rooms": Section(Phrase("Rooms"), "brick-wall"),
    "fixtures": Section(Phrase("Links and search"), "wooden-door"),
    "missions": Section(Phrase("Missions", context="title"), "tied-scroll"),
    "villages": Section(Phrase("State map"), "treasure-map"),
    "factions": Section(Phrase("Factions"), "flying-flag"),
    "scenarios": Section(Phrase("Scenarios"), "scroll-unfurled"),
    "pictures": Section(Phrase("Pictures"), "wood-frame"),
    PLAYTEST: Section(Phrase("Playtest"), "round-bottom-flask"),
}


def sections_of(game: Game) -> list[str]:
    lacking = set(CARD_SECTIONS) - {kind.section for kind in game.kinds.values()}
    lacking |= {name for name, has in (("factions", game.faction_icons), ("scenarios", game.staging)) if not has}
    return [name for name in SECTIONS if name not in lacking]
