"""Sets up fights of the test game with known hands."""

from qtgame.engine.dice import Dice
from qtgame.engine.frames import Phase
from qtgame.engine.match import Match
from qtgame.engine.messages import Option
from qtgame.games.packs import Content
from tests.engine.brawl import BRAWL, PACK, BrawlState, Interfere, Settle

RULES, _ = BRAWL.rules(Content([PACK]), 3, {})


def fight(*hands, deck=()):
    """Seat 0 fights a monster of strength 3. Everyone is at level 3, so one curse loses the fight."""
    state = BrawlState(
        dice=Dice.seeded(1),
        first=0,
        active=0,
        stack=[Settle(), Interfere((0, 1, 2)), Phase("fight")],
        levels=[3, 3, 3],
        hands=[list(hand) for hand in hands],
        deck=list(deck),
        monster=3,
    )
    return Match(RULES, state, listening=True)


def play(card):
    return Option("play", (card,))


def target(seat):
    return Option("target", (seat,))


def asked(match):
    return match.decision.seat, match.decision.prompt.key, match.decision.prompt.args.get("card")


def follow(match, *options):
    for option in options:
        match.choose(option)


def told(match):
    return [event.key for event in match.take_events()]
