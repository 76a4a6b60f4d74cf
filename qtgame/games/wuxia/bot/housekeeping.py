"""A bot's choices at home: which deck to draw from, its monastery action, and villages."""

from __future__ import annotations

from qtgame.effects.terms import NOBODY
from qtgame.games.wuxia.bot.worth import GAME, Worth
from qtgame.games.wuxia.gauges import CHI
from qtgame.games.wuxia.monastery import GRADUATION
from qtgame.games.wuxia.score import POINTS
from qtgame.games.wuxia.state import MOST_GLORY
from qtgame.games.wuxia.view import unseen


def drawing(worth: Worth, seat: int, index: int) -> float:
    deck, players = worth.view.decks[index], worth.view.players
    assert deck.top is not None
    value = worth.change(seat, CHI, deck.top.chi)
    if deck.size == 1:  # a Capture card, and an empty deck for W30
        glorious = [each for each, player in enumerate(players) if player.glory >= MOST_GLORY]
        return value + 4 + (0 if not glorious else GAME if seat in glorious else -GAME)
    return value - 2 * (deck.size == 2)


def following_dao(worth: Worth, seat: int) -> float:
    """Once the whole deck has been seen, its next card is known."""
    seen = worth.play.state.dao
    cards = unseen(worth.play.rules.dao_deck, seen) or seen[-1:]
    return sum([worth.ability(seat, card, "drawn") for card in cards]) / len(cards)


def graduating(worth: Worth, seat: int, level: int) -> float:
    bonus = sum([worth.change(seat, gauge, amount) for gauge, amount in GRADUATION[level]])
    return POINTS["fighters"] - POINTS["disciples"] + worth.future * (worth.view.players[seat].fighters < 4) + bonus


def other_action(worth: Worth, seat: int) -> float:
    """What a step of training takes the place of."""
    return max(following_dao(worth, seat), 2.0) / worth.future


def training(worth: Worth, seat: int, level: int) -> float:
    """Of a disciple's best course from this level on, less the other actions that it would take."""
    action = other_action(worth, seat)
    return max([graduating(worth, seat, last) - (last - level - 1) * action for last in GRADUATION if last > level])


def learning(worth: Worth) -> float:
    """W10: the pick of three Quan cards."""
    return POINTS["quan"] + 2.5 * worth.future


def taking(worth: Worth, seat: int, village: str) -> float:
    rules, owners = worth.play.rules, worth.play.state.villages
    index = rules.villages.index(village)
    value = worth.ability(seat, village, "taken") + 0.1 * len(rules.roads[index])
    loser = owners[index]
    if loser != NOBODY:
        value += worth.threat(seat, loser) * (POINTS["villages"] - worth.ability(loser, village, "lost"))
    return value
