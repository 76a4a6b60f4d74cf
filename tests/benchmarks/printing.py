"""How long exports take: `python -m tests.benchmarks.printing`. The exit code is 1 if a target is missed."""

import sys
from dataclasses import replace

from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from tests.benchmarks.harness import command_seconds, flags_parser, scratch_home

MOST_SECONDS, MOST_GROWTH = 10, 12


def store_multiple(times):
    """Every card has its own name, so that no cache makes the larger pack easier."""
    with Database.open() as database:
        base = load_pack(database, "munchkin-base")
        cards = [
            replace(card, id=f"{card.id}-{n}" if n else card.id, name={"en": f"{card.name['en']} {n}"})
            for n in range(times)
            for card in base.cards
        ]
        store_pack(database, replace(base, id=f"times-{times}", cards=cards, scenarios=[]))
    return sum(card.copies for card in cards)


def seconds(*args):
    """Of the whole command, the best of two runs."""
    return min(command_seconds(*args) for _ in range(2))


def main():
    flags_parser().parse_args()
    with scratch_home() as folder:
        took = {}
        for times in (1, 10):
            count, file = store_multiple(times), folder / "cards.pdf"
            took[times] = seconds("print", f"times-{times}", file)
            print(f"print, {count} cards with backs: {took[times]:.1f} s, {file.stat().st_size / 1e6:.1f} MB")
        print(f"ten times the cards: {took[10] / took[1]:.1f} times as long")
        for command in ("png", "tts"):
            print(f"{command}, 168 cards: {seconds(command, 'times-1', folder / command):.1f} s")
    return int(took[1] >= MOST_SECONDS or took[10] > MOST_GROWTH * took[1])


if __name__ == "__main__":
    sys.exit(main())
