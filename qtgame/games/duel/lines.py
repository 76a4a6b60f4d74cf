"""How the duel's events, prompts and refusals are worded.

In a line, `{seat}` is a player and `{card}` and `{other}` are cards. A key that ends in `.hidden` is used for the
audience that isn't told the card.
"""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.declaration import Line

LINES: Final = {
    "draw": Line(Phrase("{seat} draws {card}."), Phrase("{seat} draw {card}.")),
    "draw.hidden": Line(Phrase("{seat} draws from the {rarity} library.")),
    "discard": Line(Phrase("{seat} discards {card}."), Phrase("{seat} discard {card}.")),
    "discard.hidden": Line(Phrase("{seat} puts a card under the {rarity} library.")),
    "income": Line(Phrase("{seat} gains {n} Babos$."), Phrase("{seat} gain {n} Babos$.")),
    "play": Line(Phrase("{seat} plays {card} on {cell}."), Phrase("{seat} play {card} on {cell}.")),
    "summon": Line(Phrase("{card} arrives on {cell}.")),
    "open": Line(
        Phrase("{seat} opens the {rarity} library for {cost}."), Phrase("{seat} open the {rarity} library for {cost}.")
    ),
    "collector": Line(Phrase("{seat} buys a collector for {cost}."), Phrase("{seat} buy a collector for {cost}.")),
    "move": Line(Phrase("{card} moves to {cell}.")),
    "evade": Line(Phrase("{card} rolls {roll} and evades {other}.")),
    "no_evade": Line(Phrase("{card} rolls {roll} and fails to evade.")),
    "hit": Line(Phrase("{card} hits {other} for {n}.")),
    "hit_player": Line(Phrase("{card} hits {seat} for {n}."), Phrase("{card} hits you for {n}.")),
    "hit_collector": Line(Phrase("{card} hits a collector for {n}.")),
    "destroy_collector": Line(Phrase("{card} destroys a collector.")),
    "death": Line(Phrase("{card} dies.")),
    "fatigue": Line(Phrase("{seat} loses {n} health to fatigue."), Phrase("{seat} lose {n} health to fatigue.")),
    "damage": Line(Phrase("{card} deals {n} damage to {other}.")),
    "heal": Line(Phrase("{card} heals by {n}.")),
    "boost": Line(Phrase("{card} gains +{n} {figure}.")),
    "weaken": Line(Phrase("{card} loses {n} {figure}.")),
    "stun": Line(Phrase("{card} is stunned.")),
    "push": Line(Phrase("{card} is pushed back to {cell}.")),
    "send_back": Line(Phrase("{card} returns to its owner's hand.")),
    "lose_health": Line(Phrase("{seat} loses {n} health ({card})."), Phrase("{seat} lose {n} health ({card}).")),
    "regain_health": Line(Phrase("{seat} regains {n} health ({card})."), Phrase("{seat} regain {n} health ({card}).")),
    "gain": Line(Phrase("{seat} gains {n} Babos$ ({card})."), Phrase("{seat} gain {n} Babos$ ({card}).")),
    "steal": Line(Phrase("{seat} steals {n} Babos$ ({card})."), Phrase("{seat} steal {n} Babos$ ({card}).")),
    "ask.draw": Line(Phrase("Choose a library to draw from.")),
    "ask.buy": Line(Phrase("Spend your {babos} Babos$ on cards, libraries or collectors, or keep them.")),
    "ask.place": Line(Phrase("Put {card} on a free cell of your start zone.")),
    "ask.move": Line(Phrase("Move your units: {n} can still move.")),
    "ask.to": Line(Phrase("Move {card} to a lit cell.")),
    "ask.finish": Line(Phrase("Nothing more can move this turn.")),
    "ask.strike": Line(Phrase("Your {speed} units strike: pick a unit and its target.")),
    "ask.strike_back": Line(Phrase("Your {speed} units strike back: pick a unit and its target.")),
    "ask.discard": Line(
        Phrase("Your hand is over {limit}: discard {n} card.", "Your hand is over {limit}: discard {n} cards.")
    ),
    "no.money": Line(Phrase("It costs {cost} Babos$, and you have {babos}.")),
    "no.room": Line(Phrase("Your start zone is full (D9).")),
    "no.more_plays": Line(Phrase("No more than {limit} cards can be played in one turn.")),
    "no.order": Line(Phrase("Libraries open in order (D11).")),
    "no.empty": Line(Phrase("This library is empty (D7).")),
    "no.collector": Line(Phrase("Open another library first: each allows one collector (D21).")),
    "no.fifth_collector": Line(Phrase("You can have four collectors at most (D21).")),
    "no.draw_first": Line(Phrase("Draw a card first (D6).")),
    "no.buying_over": Line(Phrase("Buying is over for this turn (D12).")),
    "no.moving_over": Line(Phrase("Moving is over for this turn (D12).")),
    "no.not_your_turn": Line(Phrase("It is not your turn.")),
    "no.target_first": Line(Phrase("Settle the ability first.")),
    "no.sick": Line(Phrase("Summoning-sick: it neither moves nor strikes until its owner's next turn (D10).")),
    "no.stunned": Line(Phrase("Stunned: it neither moves nor strikes until its owner's next turn is over.")),
    "no.moved": Line(Phrase("It has already moved this turn (D13).")),
    "no.movement": Line(Phrase("Its movement is 0 (D13).")),
    "no.way": Line(Phrase("Every cell next to it is taken (D13).")),
    "no.struck": Line(Phrase("It has already struck this turn (D15).")),
    "no.step": Line(Phrase("This is not the step for its speed (D14).")),
    "no.attack": Line(Phrase("Its attack is 0 (D15).")),
    "no.target": Line(Phrase("It has nothing to strike (D15).")),
    "part.printed": Line(Phrase("On the card")),
    "part.boost": Line(Phrase("Lasting effects")),
    "part.limit": Line(Phrase("Held to its limit")),
    "part.income": Line(Phrase("Each turn")),
    "part.collectors": Line(Phrase("Collectors")),
    "ending.health": Line(Phrase("The loser's health reached 0.")),
    "ending.fatigue": Line(Phrase("Fatigue took the loser's last health.")),
}

REASONS: Final = {
    "no.money": "D9",
    "no.more_plays": "D9",
    "no.not_your_turn": "D12",
    "no.target_first": "D12",
    "part.printed": "D5",
    "part.boost": "D5",
    "part.limit": "D5",
    "part.income": "D8",
    "part.collectors": "D23",
}
