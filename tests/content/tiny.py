"""A small duel pack that no change to the base pack can touch, and short games played with it."""

from dataclasses import replace

from qtgame.engine.dice import Dice
from qtgame.games.packs import Card, Faction, Pack
from qtgame.games.registry import find_game
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat


def unit(name, copies, abilities=(), **changes):
    figures = {"faction": "herd", "rarity": "common", "attack": 2, "health": 2, "evasion": 2, "cost": 1}
    figures |= {"speed": "medium", "move": 3} | changes
    return Card(name, "unit", {"en": name.title(), "ru": f"Зверь {name}"}, "goat", copies, figures, list(abilities))


_BUTT = {
    "when": "played",
    "do": [{"op": "damage", "amount": 1, "target": {"op": "chosen_enemy", "where": "anywhere"}}],
}
TINY = Pack(
    "tiny",
    "duel",
    {"en": "Tiny", "ru": "Кроха"},
    "1",
    "Tests",
    "MIT",
    factions=[Faction("herd", {"en": "Herd"}, "#886644", {"emblem": "goat"})],
    cards=[unit("ram", 6, [_BUTT], speed="fast"), unit("goat", 6), unit("ox", 2, rarity="uncommon", attack=5)],
)
SHORT = {"fatigue_round": 4, "fatigue_step": 1}


def with_figures(pack, **changes):
    return replace(pack, cards=[replace(card, figures=card.figures | changes) for card in pack.cards])


def set_up(seed=1, seats=("human", "human"), pack=TINY, **options):
    return Request(find_game("duel"), tuple(map(Seat, seats)), seed, options=SHORT | options).settle([pack])


def play_on(journal, decisions=10_000):
    """Random choices that depend only on how many were made, so that twins make the same ones."""
    for _ in range(decisions):
        if journal.match.decision is None:
            break
        journal.choose(Dice.seeded(len(journal.steps)).pick(list(journal.match.decision.options)))
    return journal


def played(decisions, seed=1):
    return play_on(Journal.begin(set_up(seed)), decisions)


def story(journal):
    """All that two journals of one game must agree on."""
    setup, match = journal.setup, journal.match
    head = setup.seats, setup.seed, setup.options, setup.content.packs
    return head, journal.opening, journal.steps, match.state, match.decision
