"""D1–D4: set-up, and the duel's side of the engine's contract."""

from __future__ import annotations

from qtgame.effects.terms import Ability
from qtgame.engine.core import Play
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup, Named
from qtgame.engine.words import Phrase
from qtgame.games.duel.buying import Place
from qtgame.games.duel.state import RARITIES, START_HAND, Duel, DuelState, Player, Tables
from qtgame.games.duel.turn import Turn
from qtgame.games.duel.view import DuelView, build_view, sample_state
from qtgame.games.options import RANDOM, Options, first_player
from qtgame.games.packs import Content


def build_rules(content: Content, abilities: dict[str, tuple[Ability, ...]], players: int, options: Options) -> Tables:
    rules = DuelRules(content, abilities, options)
    if not rules.decks:
        raise BadSetup(Phrase("The packs in play have no faction."))
    chosen = [options["faction0"], options["faction1"]]
    for faction, deck in rules.decks.items():
        if len(deck[0]) < START_HAND and (faction in chosen or RANDOM in chosen):
            raise BadSetup(
                Phrase("Faction “{name}” has too few common cards to deal a hand: {count} of {needed}."),
                name=Named(faction, content.factions[faction].name),
                count=len(deck[0]),
                needed=START_HAND,
            )
    return rules


class DuelRules(Tables):
    def set_up(self, dice: Dice) -> DuelState:
        first = first_player(self.options, 2, dice)
        players = [self._deal(faction, dice) for faction in self.factions(dice)]
        return DuelState(dice=dice, first=first, active=first, stack=[Turn(first)], players=players, units=[])

    def factions(self, dice: Dice) -> list[str]:
        """D1. One drawn by lot differs from the rival's, where the packs allow it."""
        factions = [str(self.options["faction0"]), str(self.options["faction1"])]
        for seat in (0, 1):
            if factions[seat] == RANDOM:
                factions[seat] = dice.pick([each for each in self.decks if each not in factions] or list(self.decks))
        return factions

    def _deal(self, faction: str, dice: Dice) -> Player:
        """D3, D4."""
        libraries = [cards.copy() for cards in self.decks[faction]]
        for library in libraries:
            dice.shuffle(library)
        return Player(faction, [libraries[0].pop() for _ in range(START_HAND)], libraries)

    def note_opening(self, play: Duel) -> None:
        for seat, player in enumerate(play.state.players):
            play.note_deal({seat: player.hand}, player.libraries[0], f"{seat} {RARITIES[0]}")

    def view(self, state: DuelState, seat: int) -> DuelView:
        return build_view(Play(self, state), seat)

    def sample(self, view: DuelView, dice: Dice) -> DuelState:
        return sample_state(self, view, dice)

    def reshuffle(self, state: DuelState, dice: Dice) -> None:
        for player in state.players:
            for library in player.libraries:
                dice.shuffle(library)

    def measure(self, state: DuelState) -> dict[str, list[int]]:
        return {
            "health": [player.health for player in state.players],
            "babos": [player.babos for player in state.players],
            "units": [sum(unit.seat == seat for unit in state.units) for seat in (0, 1)],
        }

    def census(self, state: DuelState) -> list[str]:
        owned = [(unit.seat, unit.card) for unit in state.units]
        owned += [(frame.seat, frame.card) for frame in state.stack if isinstance(frame, Place)]
        for seat, player in enumerate(state.players):
            owned += [(seat, card) for cards in [player.hand, *player.libraries] for card in cards]
        return [f"{seat}:{card}" for seat, card in owned]

    def sides(self, state: DuelState) -> list[str]:
        return [player.faction for player in state.players]
