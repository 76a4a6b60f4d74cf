"""What is in a game's box: its cards as pieces, each with its pile and its back."""

from __future__ import annotations

from qtgame.effects.terms import Pick
from qtgame.engine.words import Language
from qtgame.games.declaration import FactionRef, Game
from qtgame.games.packs import Card, Content
from qtgame.render import theme
from qtgame.render.cards import BackFace, CardFace, back_face, card_face
from qtgame.render.printing.pieces import MOST_LETTERS, Piece, too_wordy


class Kit:
    """It needs only what the game declares. A game with tiles or tokens extends it."""

    def __init__(self, game: Game, content: Content, language: Language) -> None:
        self.game, self.content, self.language = game, content, language
        self._decks = {kind: deck for deck, back in game.backs.items() for kind in back.kinds}

    def pieces(self, cards: list[Card]) -> list[Piece]:
        """Deck by deck, and then the kinds that are in no deck. Raises BadSetup for a card with an error."""
        decks = [*self.game.backs, None]
        piles: dict[str, list[Piece]] = {}
        for card in sorted(cards, key=lambda card: decks.index(self._decks.get(card.kind))):
            piece = self.piece(card)
            piles.setdefault(piece.pile, []).append(piece)
        return [piece for pile in piles.values() for piece in pile]

    def face(self, card: Card) -> CardFace:
        self.game.check(card, self.content)
        face = card_face(self.game, self.content, card, self.language)
        if len(face.name) + len(face.text) + len(face.flavour) > MOST_LETTERS:
            raise too_wordy(face.name)
        return face

    def piece(self, card: Card) -> Piece:
        face, kind, deck = self.face(card), self.game.kinds[card.kind], self._decks.get(card.kind)
        if deck is None:
            label = self.language.say(kind.label)
            back = BackFace(self.game.icon, kind.tint or theme.DARK.muted, label)
            return Piece(face.name, label, face, back, label, card.copies, text=face.text)
        declared, faction, parts = self.game.backs[deck], None, []
        label = back_name = self.language.say(declared.label)
        for field in (figure.field for figure in kind.figures if figure.field.name in declared.piles):
            value = str(card.figures[field.name])
            if isinstance(field, FactionRef):
                faction = self.content.factions[value]
                back_name = self.language.name_of(faction)
                parts.append(back_name)
            else:
                parts.append(self.language.say(field.choices[value]) if isinstance(field, Pick) else value)
        back = back_face(self.game, self.content, deck, faction)
        return Piece(face.name, ", ".join(parts) or label, face, back, back_name, card.copies, text=face.text)
