"""Checks that the compiled rules are in use, and that they play the same games as the source, choice for choice."""

from __future__ import annotations

import os
import subprocess
import sys
from hashlib import blake2b

from qtgame.bots.levels import bot_choice
from qtgame.content.library import BASE_PACKS
from qtgame.content.packfile import read_pack
from qtgame.engine import match as engine
from qtgame.engine.records import encode
from qtgame.games.declaration import Game
from qtgame.games.packs import Content, Scenario
from qtgame.games.registry import GAMES
from qtgame.games.scenarios.script import rules_for

USUAL_GAMES = 3
SEATS = {
    "duel": ["normal", "random"],
    "munchkin": ["normal", "normal", "easy", "random"],
    "quest": ["normal", "normal", "easy"],
    "wuxia": ["normal", "easy", "random"],
}
SEARCHED = 40  # decisions at the start of one more game, which `hard` makes for every seat


def digest(game: Game, content: Content, seats: list[str], seed: int, scenario: Scenario | None, most: int) -> str:
    """Of every decision, choice and event, and of the last state."""
    rules, _ = rules_for(game, content, len(seats), {}, scenario)
    match, seen, number = engine.Match.start(rules, seed, listening=True), blake2b(digest_size=8), 0
    while match.decision is not None and number < most:
        seen.update(repr(match.decision).encode())
        option = match.choose(bot_choice(seats[match.decision.seat], game, match, seed, number))
        seen.update(repr((option, match.take_events())).encode())
        number += 1
    seen.update(repr(encode(match.state)).encode())
    return f"{number} decisions, {seen.hexdigest()}"


def play_all() -> None:
    print("plain" if str(engine.__file__).endswith(".py") else "compiled")
    for name, game in GAMES.items():
        pack = read_pack(BASE_PACKS / f"{game.base_pack}.json")
        content, seats = Content([pack]), SEATS[name]
        for seed in range(USUAL_GAMES):
            print(name, seed, digest(game, content, seats, seed, None, 5000))
        print(name, "hard", digest(game, content, ["hard:12"] * len(seats), 1, None, SEARCHED))
        for scenario in pack.scenarios:
            print(name, scenario.id, digest(game, content, ["normal"] * len(scenario.seats), 1, scenario, 5000))


def main() -> None:
    command = [sys.executable, __file__, "--play"]
    runs = [
        subprocess.Popen(command, env=os.environ | {"QTGAME_PLAIN": plain}, stdout=subprocess.PIPE, text=True)
        for plain in ("", "1")
    ]
    compiled, plain = (run.communicate()[0].splitlines() for run in runs)
    if any(run.returncode for run in runs):
        sys.exit("A game could not be played.")
    if (compiled[0], plain[0]) != ("compiled", "plain"):
        sys.exit("There is no current build. Run packaging/compile_rules.py first.")
    for ours, theirs in zip(compiled[1:], plain[1:], strict=True):
        if ours != theirs:
            sys.exit(f"The compiled rules play differently.\ncompiled: {ours}\nplain:    {theirs}")
    print(f"The compiled rules played {len(plain) - 1} games just as the source does.")


if __name__ == "__main__":
    play_all() if sys.argv[1:] == ["--play"] else main()
