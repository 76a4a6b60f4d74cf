"""M1, M3, M4: decks, discard piles, hands, purses and levels."""

from __future__ import annotations

from qtgame.games.adventurer.state import TOP_LEVEL, Adventure


def top_card(play: Adventure, seat: int, deck: int) -> str:
    """M1: an empty deck is rebuilt from its discards; with none, nothing is drawn."""
    state = play.state
    if not state.decks[deck] and state.discards[deck]:
        state.decks[deck], state.discards[deck] = state.discards[deck], []
        state.dice.shuffle(state.decks[deck])
        play.tell("reshuffle", deck=play.rules.deck_names[deck])
    play.revealed = True
    card = state.decks[deck].pop() if state.decks[deck] else ""
    play.note_draw(seat, card, state.decks[deck])
    return card


def draw(play: Adventure, seat: int, deck: int, count: int) -> int:
    """Face down. M38: the dead receive no cards. Returns how many there were."""
    player = play.state.players[seat]
    for drawn in range(count):
        card = "" if player.dead else top_card(play, seat, deck)
        if not card:
            return drawn
        player.hand.append(card)
        play.confide((seat,), "draw", {"card": card}, seat=seat, deck=play.rules.deck_names[deck])
    return count


def turn_up(play: Adventure, seat: int, deck: int, count: int, key: str = "turn_up") -> None:
    """Face up, into the spread."""
    for _ in range(count):
        card = top_card(play, seat, deck)
        if card:
            play.state.spread.append(card)
            play.tell(key, seat=seat, card=card)


def discard(play: Adventure, card: str) -> None:
    play.state.discards[play.rules.designs[card].deck].append(card)


def discard_from_hand(play: Adventure, seat: int, card: str, key: str = "discard") -> None:
    play.state.players[seat].hand.remove(card)
    discard(play, card)
    play.tell(key, seat=seat, card=card)


def discard_hand(play: Adventure, seat: int) -> None:
    for card in play.state.players[seat].hand.copy():
        discard_from_hand(play, seat, card)


def pass_card(play: Adventure, giver: int, taker: int, card: str) -> None:
    """From hand to hand, seen by those two alone."""
    play.state.players[giver].hand.remove(card)
    play.state.players[taker].hand.append(card)
    play.revealed = True
    play.confide((giver, taker), "pass_card", {"card": card}, seat=giver, rival=taker)


def pay(play: Adventure, giver: int, taker: int, gold: int) -> None:
    """As much of it as the giver has."""
    players = play.state.players
    paid = min(gold, players[giver].gold)
    if paid > 0:
        players[giver].gold -= paid
        players[taker].gold += paid
        play.tell("pay", seat=giver, rival=taker, gold=paid)


def change_level(play: Adventure, seat: int, by: int, winning: bool = False) -> None:
    """M4: never under 1. M5: the top level only where it may be won. M38: the dead gain none."""
    player = play.state.players[seat]
    most = player.level if player.dead else TOP_LEVEL if winning else max(TOP_LEVEL - 1, player.level)
    level = max(min(player.level + by, most), 1)
    if level != player.level:
        play.tell("level_up" if by > 0 else "level_down", seat=seat, level=level, n=abs(level - player.level))
        player.level = level


def crown_winners(play: Adventure) -> None:
    """M5. A fighter and their helper who get there by the same kill share the win."""
    winners = tuple([seat for seat, player in enumerate(play.state.players) if player.level >= TOP_LEVEL])
    if winners:
        play.finish(winners, "level")


def lowest(play: Adventure, seats: tuple[int, ...]) -> tuple[int, ...]:
    players = play.state.players
    least = min([players[seat].level for seat in seats], default=0)
    return tuple([seat for seat in seats if players[seat].level == least])
