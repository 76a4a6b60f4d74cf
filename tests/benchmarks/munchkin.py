"""How Kick the Door plays, by hand: `python -m tests.benchmarks.munchkin --games 1000`.

Seat 0 is a person with the default stops, whose choices a normal bot makes; so these are games of four normal bots.
"""

import multiprocessing
from collections import Counter

from qtgame.games.registry import GAMES
from qtgame.play.session import Session
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from tests.benchmarks.harness import flags_parser
from tests.games.proving import base_pack

SEATS = (Seat("human"), *[Seat("normal")] * 3)
SABOTAGE = ("play_for_monsters", "play_at", "bring", "stab")


def tally(seed, hoards=False):
    """A person who hoards lets every chance go by, and so keeps the cards that get them asked."""
    session = Session(Journal.begin(Request(GAMES["munchkin"], SEATS, seed).settle([base_pack("munchkin")])))
    counts = Counter()
    while not (update := session.update()).view.ending:
        decision = update.decision
        if decision is None:
            session.proceed()
            continue
        counts["prompts"] += update.view.active != 0 and not decision.follows
        session.choose((decision.options[0] if hoards and decision.chance else session.bot_option(decision),))
    active = None
    for event in session.journal.events():
        active = event.args["seat"] if event.key == "turn" else active
        counts["rivals' turns"] += event.key == "turn" and active != 0
        counts["interference"] += event.key in SABOTAGE and event.args["seat"] != active
        counts[event.key] += event.key in ("helps", "death", "accept", "sale")
    return counts


def main():
    parser = flags_parser()
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    with multiprocessing.get_context("spawn").Pool() as pool:
        played = pool.map(tally, range(games))
        hoarded = pool.starmap(tally, [(seed, True) for seed in range(games // 5 or 1)])
    for who, batch in (("plays as a normal bot", played), ("never interferes", hoarded)):
        counts = sum(batch, Counter())
        prompts = counts["prompts"] / counts["rivals' turns"]
        print(f"prompts in a rival's turn, for a person who {who}: {prompts:.2f} ({len(batch)} games)")
    for name, key in (("help", "helps"), ("interference", "interference"), ("death", "death"), ("trade", "accept")):
        share = sum(bool(each[key]) for each in played) / games
        print(f"{name}: in {share:.0%} of games, {sum(each[key] for each in played) / games:.1f} a game")


if __name__ == "__main__":
    main()
