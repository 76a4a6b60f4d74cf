"""How this game's own events, prompts and refusals are worded, beside those of `adventurer`."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.adventurer.lines import LINES as SHARED
from qtgame.games.adventurer.lines import REASONS as SHARED_REASONS
from qtgame.games.declaration import Line

COLOUR_WORDS: Final = {
    "blue": Phrase("blue"),
    "orange": Phrase("orange"),
    "green": Phrase("green"),
    "pink": Phrase("pink"),
    "yellow": Phrase("yellow"),
    "violet": Phrase("violet"),
}

_MAP: Final = {
    "draw.hidden": Line(Phrase("{seat} draws from the {deck} deck.")),
    "walk": Line(Phrase("{seat} walks to {card}."), Phrase("{seat} walk to {card}.")),
    "explore": Line(Phrase("{seat} discovers {card}."), Phrase("{seat} discover {card}.")),
    "teleport": Line(Phrase("{seat} is whisked away to {card}."), Phrase("{seat} are whisked away to {card}.")),
    "retreat": Line(Phrase("{seat} retreats to {card}."), Phrase("{seat} retreat to {card}.")),
    "cornered": Line(Phrase("{seat} has no way out, and stays."), Phrase("{seat} have no way out, and stay.")),
    "unseal": Line(Phrase("The dungeon was sealed, so a wall of {card} becomes a hidden door.")),
    "collapse": Line(Phrase("{card} is discarded, with all that was in it.")),
    "swap": Line(Phrase("{card} and {other} change places.")),
    "spawn": Line(Phrase("{card} appears in {other}. The colour die shows {colour}.")),
    "too_large": Line(Phrase("{card} doesn't fit in the room, and is discarded.")),
    "colour": Line(Phrase("{seat} makes {card} {colour}."), Phrase("{seat} make {card} {colour}.")),
    "follow": Line(Phrase("The monsters follow {colour}. On the move: {count}.")),
    "gang": Line(Phrase("A gang of {n} gathers in {card}.")),
    "led": Line(Phrase("{card} moves to {other}.")),
    "ambush": Line(Phrase("{card} walks in on {rival}."), None, Phrase("{card} walks in on you.")),
}
_ROOMS: Final = {
    "deal": Line(
        Phrase("{seat} makes a deal in {card} for {gold} gold."),
        Phrase("{seat} make a deal in {card} for {gold} gold."),
    ),
    "free_deal": Line(Phrase("{seat} makes a deal in {card}."), Phrase("{seat} make a deal in {card}.")),
    "search": Line(
        Phrase("{seat} searches, with a result of {result}: {card}."),
        Phrase("{seat} search, with a result of {result}: {card}."),
    ),
    "ransacked": Line(Phrase("{card} is ransacked.")),
    "looted": Line(Phrase("{card} is looted out.")),
    "leave": Line(Phrase("{seat} drops {card} in {other}."), Phrase("{seat} drop {card} in {other}.")),
    "pick_up": Line(Phrase("{seat} picks up {card}."), Phrase("{seat} pick up {card}.")),
    "pick_up_gold": Line(Phrase("{seat} picks up {gold} gold."), Phrase("{seat} pick up {gold} gold.")),
    "gain_gold": Line(Phrase("{seat} gains {gold} gold."), Phrase("{seat} gain {gold} gold.")),
    "lose_gold": Line(Phrase("{seat} loses {gold} gold."), Phrase("{seat} lose {gold} gold.")),
    "gain_steps": Line(
        Phrase("{seat} gains {n} step.", "{seat} gains {n} steps."),
        Phrase("{seat} gain {n} step.", "{seat} gain {n} steps."),
    ),
    "lose_steps": Line(
        Phrase("{seat} loses {n} step.", "{seat} loses {n} steps."),
        Phrase("{seat} lose {n} step.", "{seat} lose {n} steps."),
    ),
    "purchase": Line(
        Phrase("{seat} buys {n} level, paying {gold} in coins.", "{seat} buys {n} levels, paying {gold} in coins."),
        Phrase("{seat} buy {n} level, paying {gold} in coins.", "{seat} buy {n} levels, paying {gold} in coins."),
    ),
}
_FIGHTS: Final = {
    "fight": Line(Phrase("{seat} fights in {card}."), Phrase("{seat} fight in {card}.")),
    "boss": Line(Phrase("{seat} calls out the Boss: {card}."), Phrase("{seat} call out the Boss: {card}.")),
    "helps": Line(Phrase("{seat} joins the fight."), Phrase("{seat} join the fight.")),
    "joins": Line(Phrase("{card} joins the fight.")),
    "throw": Line(
        Phrase("{seat} rolls {own}, and the monsters {theirs}."),
        Phrase("{seat} roll {own}, and the monsters {theirs}."),
    ),
    "die_changed": Line(Phrase("A die goes from {old} to {new}.")),
    "victory": Line(Phrase("{seat} wins, {own} to {theirs}."), Phrase("{seat} win, {own} to {theirs}.")),
    "defeat": Line(Phrase("{seat} loses, {own} to {theirs}."), Phrase("{seat} lose, {own} to {theirs}.")),
    "heal": Line(Phrase("{seat} regains {n} health."), Phrase("{seat} regain {n} health.")),
    "hurt": Line(Phrase("{seat} loses {n} health."), Phrase("{seat} lose {n} health.")),
    "death": Line(
        Phrase("{seat} dies, leaving items and gold in {card}."),
        Phrase("{seat} die, leaving items and gold in {card}."),
    ),
}
_PROMPTS: Final = {
    "ask.start": Line(Phrase("Monsters are in your room. Arrange your cards, then fight.")),
    "ask.steps": Line(
        Phrase(
            "Pick a room to walk to, or stay. You have {n} step left.",
            "Pick a room to walk to, or stay. You have {n} steps left.",
        )
    ),
    "ask.turn_starts": Line(Phrase("{rival} is starting a turn.")),
    "ask.turn_goes_on": Line(Phrase("{rival} has spent a step.")),
    "ask.turn_ends": Line(Phrase("{rival} is about to end the turn.")),
    "ask.fight": Line(Phrase("Play a card, ask for help, or roll the dice.")),
    "ask.dice": Line(Phrase("The dice are down.")),
    "ask.meddle": Line(Phrase("{rival} has rolled. Interfere?")),
    "ask.turn_tile": Line(Phrase("{card}: turn the tile to aim its arrows, then set it.")),
    "ask.colour": Line(Phrase("Nobody is {colour}. Pick the player whose colour {card} takes.")),
    "ask.retreat": Line(Phrase("Pick a room to retreat to.")),
    "ask.pick_up": Line(Phrase("Pick up what you like.")),
    "ask.overflow": Line(
        Phrase(
            "Your backpack holds only {n} item. Drop one here.", "Your backpack holds only {n} items. Drop one here."
        )
    ),
    "ask.purchase": Line(Phrase("Choose what to sell: {gold} gold so far.")),
    "ask.pawn": Line(Phrase("{card}: choose an item to sell for {rate}% of its price.")),
    "ask.teleport": Line(Phrase("{card}: pick a room to go to.")),
    "ask.lead": Line(Phrase("Pick a room to lead {card} to.")),
    "ask.swap": Line(Phrase("Pick a room to swap with {card}.")),
    "ask.summon": Line(Phrase("{card}: pick a monster to bring into your room.")),
}
_REFUSALS: Final = {
    "no.your_turn": Line(Phrase("It waits for your own turn.")),
    "no.reach": Line(Phrase("It reaches only the same or an adjacent room (Q25).")),
    "no.window.dice": Line(Phrase("It is played right after a fight's dice (Q24).")),
    "no.window.fight": Line(Phrase("It is played in a fight, before the dice (Q24).")),
    "no.window.run": Line(Phrase("It is played just before a Run Away roll (Q33).")),
    "no.window.answer": Line(Phrase("It is played right after the card that it answers (Q33).")),
    "no.barter": Line(Phrase("Trading takes the same or adjacent rooms, and neither player in a fight (Q16).")),
    "no.empty_deal": Line(Phrase("Choose an item, or some gold.")),
    "no.pledged": Line(Phrase("It is promised to your helper (Q25).")),
    "no.one_helper": Line(Phrase("Only the main fighter asks for help, and only one player helps (Q25).")),
    "no.help": Line(Phrase("No help is allowed in this fight.")),
    "no.winning": Line(Phrase("Help is asked for only while victory is uncertain (Q25).")),
    "no.monsters_here": Line(Phrase("It needs a room free of monsters (Q11, Q12).")),
    "no.steps": Line(Phrase("You have no step left for that.")),
    "no.price": Line(Phrase("You have too little gold for it.")),
    "no.search": Line(Phrase("This room can't be searched (Q12).")),
    "no.looted": Line(Phrase("This room is looted out (Q12).")),
    "no.pile": Line(Phrase("Nothing lies here.")),
    "no.purchase_time": Line(Phrase("Levels are bought on your own turn, outside a fight (Q15).")),
    "no.last_level": Line(Phrase("Level 10 can't be bought (Q15).")),
    "no.second_level": Line(Phrase("Only one level may be bought in a turn (Q15).")),
    "no.gold": Line(Phrase("A level costs 1,000 in gold and items (Q15).")),
    "no.boss": Line(Phrase("The Boss meets a Level 10 player in the Entrance (Q27).")),
    "no.second_boss": Line(Phrase("The Boss is fought once a turn at most (Q27).")),
}
_PARTS: Final = {
    "part.steps": Line(Phrase("Steps in a turn")),
    "part.burden": Line(Phrase("Big items after the first")),
    "part.least_steps": Line(Phrase("One step at least")),
    "part.banned": Line(Phrase("Banned in {card}")),
    "part.player_dice": Line(Phrase("A die for each player")),
    "part.monster_dice": Line(Phrase("A die for each monster")),
    "part.ransacked": Line(Phrase("Ransacked")),
}
_ENDINGS: Final = {
    "ending.boss": Line(Phrase("The winner beat the Boss.")),
    "ending.monsters": Line(Phrase("Everyone was dead at once, so the monsters win.")),
    "ending.rounds": Line(Phrase("The last round ended with the Boss unbeaten.")),
}

LINES: Final = SHARED | _MAP | _ROOMS | _FIGHTS | _PROMPTS | _REFUSALS | _PARTS | _ENDINGS

REASONS: Final = SHARED_REASONS | {
    "no.now": "Q33",
    "no.window.rolled": "Q33",
    "no.point": "Q33",
    "no.your_turn": "Q33",
    "no.more_barter": "Q16",
    "no.empty_deal": "Q16",
    "no.help": "Q25",
    "no.steps": "Q6",
    "part.steps": "Q6",
    "no.price": "Q11",
    "no.pile": "Q13",
    "part.burden": "Q13",
    "part.least_steps": "Q13",
    "part.banned": "Q10",
    "part.level": "Q24",
    "part.player_dice": "Q24",
    "part.monster_dice": "Q24",
    "part.ransacked": "Q12",
}
