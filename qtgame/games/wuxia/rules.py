"""W2–W5: set-up, and Wuxia's side of the engine's contract."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY, Ability
from qtgame.engine.core import Frame
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup, Named
from qtgame.engine.frames import clockwise
from qtgame.engine.words import Phrase
from qtgame.games.options import RANDOM, Options, first_player
from qtgame.games.packs import Content
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.exchange import Exchange, SetAside
from qtgame.games.wuxia.score import score
from qtgame.games.wuxia.state import Player, Wuxia, WuxiaState
from qtgame.games.wuxia.steps import Turn
from qtgame.games.wuxia.view import WuxiaView, active_mission, build_view, sample_state
from qtgame.games.wuxia.waiting import Round

QUAN_DEALT: Final = 4


def build_rules(content: Content, abilities: dict[str, tuple[Ability, ...]], players: int, options: Options) -> Canon:
    rules = WuxiaRules(content, abilities, players, options)
    captures = sum([rules.is_capture(card) for card in rules.mission_deck])
    for what, count, needed in (
        (Phrase("monasteries with a card of their own"), len(rules.monasteries), players),
        (Phrase("Quan cards"), len(rules.quan_deck), QUAN_DEALT * players),
        (Phrase("Dao cards"), len(rules.dao_deck), 1),
        (Phrase("Capture cards"), captures, players),
        (Phrase("Missions"), len(rules.mission_deck) - captures, players),
    ):
        if count < needed:
            phrase = Phrase("The packs in play have too few {what}: {count} of {needed}.")
            raise BadSetup(phrase, what=what, count=count, needed=needed)
    chosen = rules.chosen()
    for faction in chosen:
        if faction == RANDOM:
            continue
        name = Named(faction, content.factions[faction].name)
        if faction not in rules.monasteries:
            raise BadSetup(Phrase("The monastery “{name}” has no card of its own."), name=name)
        if chosen.count(faction) > 1:
            raise BadSetup(Phrase("Two players can't both have the monastery “{name}”."), name=name)
    return rules


class WuxiaRules(Canon):
    def chosen(self) -> list[str]:
        return [str(self.options[f"monastery{seat}"]) for seat in range(self.players)]

    def set_up(self, dice: Dice) -> WuxiaState:
        count = self.players
        first = first_player(self.options, count, dice)
        quan, dao, missions = self.quan_deck.copy(), self.dao_deck.copy(), self.mission_deck.copy()
        for deck in (quan, dao, missions):
            dice.shuffle(deck)
        captures = [card for card in missions if self.is_capture(card)]
        others = [card for card in missions if not self.is_capture(card)]
        share = max(len(others) // count // (2 if self.options["short"] else 1), 1)
        decks = [[captures.pop(), *[others.pop() for _ in range(share)]] for _ in range(count)]
        players = [Player(each, [quan.pop() for _ in range(QUAN_DEALT)], [""] * count) for each in self.factions(dice)]
        frames: list[Frame] = [frame for seat in clockwise(first, count) for frame in (Turn(seat), SetAside(seat))]
        return WuxiaState(
            dice=dice,
            first=first,
            active=first,
            stack=[Round(), Exchange(), *frames[::-1]],
            players=players,
            decks=decks,
            box=captures + others,
            failed=[],
            quan=quan,
            dao=dao,
            dao_seen=0,
            villages=[NOBODY] * len(self.villages),
            leader=first,
        )

    def factions(self, dice: Dice) -> list[str]:
        chosen = self.chosen()
        rest = [faction for faction in self.monasteries if faction not in chosen]
        dice.shuffle(rest)
        return [rest.pop() if faction == RANDOM else faction for faction in chosen]

    def note_opening(self, play: Wuxia) -> None:
        play.note_deal({seat: player.quan for seat, player in enumerate(play.state.players)}, play.state.quan, "quan")

    def view(self, state: WuxiaState, seat: int) -> WuxiaView:
        return build_view(self, state, seat)

    def sample(self, view: WuxiaView, dice: Dice) -> WuxiaState:
        return sample_state(self, view, dice)

    def reshuffle(self, state: WuxiaState, dice: Dice) -> None:
        """A Mission deck keeps its top card, whose back is seen, and its Capture card."""
        piles = [(state.quan, 0, len(state.quan)), (state.dao, state.dao_seen, len(state.dao))]
        for pile, start, stop in piles + [(deck, 1, max(len(deck) - 1, 1)) for deck in state.decks]:
            unseen = pile[start:stop]
            dice.shuffle(unseen)
            pile[start:stop] = unseen

    def measure(self, state: WuxiaState) -> dict[str, list[int]]:
        players, seats = state.players, range(self.players)
        return {
            "chi": [player.chi for player in players],
            "glory": [player.glory for player in players],
            "supplies": [player.supplies for player in players],
            "dan": [player.dan for player in players],
            "fighters": [player.fighters for player in players],
            "villages": [state.villages.count(seat) for seat in seats],
            "score": [score(state, seat) for seat in seats],
        }

    def census(self, state: WuxiaState) -> list[str]:
        piles = [state.box, state.failed, state.quan, state.dao, active_mission(state.scene), *state.decks]
        for player in state.players:
            piles += [player.quan, player.passing, player.drawn, player.missions, player.done]
        return [card for pile in piles for card in pile]

    def sides(self, state: WuxiaState) -> list[str]:
        return [player.faction for player in state.players]
