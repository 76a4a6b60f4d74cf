"""A card's text, icon and face, whatever is wrong with the card."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtGui import QIcon

from editor.widgets.forms import icon
from qtgame.effects.parsing import parse_ability
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Language
from qtgame.games.declaration import Game
from qtgame.games.packs import Card, Content
from qtgame.render import theme
from qtgame.render.cards import CardFace, card_face


def _is_sound(game: Game, card: Card, ability: object, content: Content) -> bool:
    try:
        parse_ability(ability, game.kinds[card.kind].vocabulary, content.kinds)
    except BadSetup:
        return False
    return True


def mended(game: Game, card: Card, content: Content) -> Card:
    """With its figures held to their ranges, and its broken abilities left out."""
    figures = {
        each.field.name: each.nearest(card.figures.get(each.field.name), content.factions)
        for each in game.kinds[card.kind].figures
    }
    return replace(card, figures=figures, abilities=[a for a in card.abilities if _is_sound(game, card, a, content)])


def text_of(game: Game, card: Card, content: Content, speaker: Language) -> str:
    try:
        return game.rules_text(card, content, speaker)
    except BadSetup:
        return face_of(game, card, content, speaker).text


def icon_of(game: Game, card: Card, content: Content) -> QIcon:
    kind, faction = game.kinds.get(card.kind), content.factions.get(str(card.figures.get("faction")))
    tint = theme.colour_or(faction.colour if faction else kind.tint if kind else "", theme.DARK.muted)
    return icon(card.icon, theme.mix(tint, "#ffffff", 0.55), 22)


def face_of(game: Game, card: Card, content: Content, speaker: Language) -> CardFace:
    try:
        return card_face(game, content, mended(game, card, content), speaker)
    except (BadSetup, KeyError):  # of no known kind, or of a faction where there are none
        name, flavour = speaker.pick(card.name), speaker.pick(card.flavour)
        return CardFace(name, (card.kind,), "", flavour, card.icon, theme.DARK.muted, "", "", ())
