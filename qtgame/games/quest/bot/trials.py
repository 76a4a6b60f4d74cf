"""What a play would do to a fight, found by trying it on a copy of the game."""

from __future__ import annotations

from qtgame.effects.running import amount_of
from qtgame.effects.terms import NOBODY, Node, Source, Verb
from qtgame.engine.core import Play
from qtgame.games.adventurer.bot.supposing import suppose_action, suppose_foe, suppose_landed, suppose_lost
from qtgame.games.adventurer.combat import DIE
from qtgame.games.adventurer.playable import source_of
from qtgame.games.adventurer.state import PLAYERS, Played
from qtgame.games.quest.bot.foresight import Outlook, outlook
from qtgame.games.quest.bot.worth import QuestWorth
from qtgame.games.quest.designs import MONSTER_DECK
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.map_verbs import leads
from qtgame.games.quest.monsters import enlist, withdraw
from qtgame.games.quest.state import Monster, Quest

Fate = tuple[float, Outlook]  # with its chance


def copy_of_game(play: Quest) -> Quest:
    return Play(play.rules, play.state.copy())


def with_monster(worth: QuestWorth, card: str) -> Outlook:
    trial = copy_of_game(worth.quest)
    suppose_foe(trial, card)
    return outlook(worth, trial)


def with_standee(worth: QuestWorth, monster: Monster) -> Outlook:
    trial = copy_of_game(worth.quest)
    enlist(trial, monster)
    return outlook(worth, trial)


def after_play(worth: QuestWorth, seat: int, card: str, index: int, target: int) -> list[Fate]:
    """What may come of it. The chances that are missing are those of its failing, and changing nothing."""
    trial = copy_of_game(worth.quest)
    source, odds, rolled = source_of(trial, seat, card, index, NOBODY, target), 1.0, False
    if trial.rules.designs[card].moments[index].aim == "side":  # Q14: its keyword may tell
        trial.state.combat().played += (Played(card, seat, target),)
    for number in suppose_landed(trial, seat, card, index, target):
        ability = trial.rules.abilities[card][number]
        chance = worth.chance(source, ability)
        if chance:
            odds = min(odds, chance)
            for action in ability.actions:
                rolled = rolled or action.term.op == "reroll_die"
                _suppose(trial, seat, source, action)
    seen = outlook(worth, trial)
    if not rolled:
        return [(odds, seen)]
    die = trial.state.arena().dice[target]
    sign = 1 if die.side == PLAYERS else -1
    faces = range(1, DIE + 1)
    return [(odds / DIE, seen._replace(shortfall=seen.shortfall + sign * (die.face - face))) for face in faces]


def _suppose(trial: Quest, seat: int, source: Source, action: Node) -> None:
    state, op, amount = trial.state, action.term.op, amount_of(trial, source, action)
    term, foe = action.term, state.combat().foe(source.other)
    if op in ("add_dice", "own_dice", "flip_die", "raise_die", "lower_die"):
        assert isinstance(term, Verb)
        term.apply(trial, source, action, amount, NOBODY)  # these neither roll nor ask
    elif op in ("lead", "scare"):
        _shift(trial, source.other if foe is None else foe.family, amount if op == "lead" else 0)
    elif op == "scare_all":
        for monster in state.gang(source.other):
            _shift(trial, monster.id, 0)
    elif op in ("spawn", "summon"):
        _suppose_newcomer(trial, source.seat, op == "summon", source.seat == seat and not state.is_fighting(seat))
    elif op == "lose_items":
        for _ in range(amount):
            suppose_lost(trial, source.seat, "any", False)
    elif foe is None or not foe.boss or op not in ("banish", "charm", "twin"):
        suppose_action(trial, source, action)


def _shift(trial: Quest, number: int, rooms: int) -> None:
    """Out of the fight if it is in it, and else into it, if that is within so many rooms."""
    state, monster = trial.state, trial.state.monster(number)
    if monster is None:
        return
    if state.in_fight(monster):
        if leads(trial, number, 1):
            withdraw(trial, monster)
    elif state.arena().cell in leads(trial, number, rooms):
        enlist(trial, monster)


def _suppose_newcomer(trial: Quest, host: int, chosen: bool, hostile: bool) -> None:
    """One from the deck is taken to be of middling level."""
    state, designs = trial.state, trial.rules.designs
    cards = state.discards[MONSTER_DECK] if chosen else trial.rules.decks[MONSTER_DECK]
    cell = state.heroes[host].cell
    if cards and cell == state.arena().cell != ENTRANCE and not state.arena().closed:
        ranked = sorted(cards, key=lambda card: designs[card].level)
        suppose_foe(trial, ranked[len(ranked) // 2 if not chosen else -1 if hostile else 0])
