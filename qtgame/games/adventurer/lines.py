"""How the shared rules' events, prompts and refusals are worded.

`{seat}` and `{rival}` are players, and `{card}` and `{other}` cards. After a line may come its wording for a reader who
is the seat, and then for one who is the rival.
"""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.declaration import Line

_HANDING: Final = Line(
    Phrase("{seat} hands {card} to {rival}."),
    Phrase("{seat} hand {card} to {rival}."),
    Phrase("{seat} hands you {card}."),
)
_EVENTS: Final = {
    "turn": Line(Phrase("{seat} takes a turn."), Phrase("Your turn.")),
    "reshuffle": Line(Phrase("The {deck} discards are shuffled into a new deck.")),
    "draw": Line(Phrase("{seat} draws {card}."), Phrase("{seat} draw {card}.")),
    "draw.hidden": Line(Phrase("{seat} draws a {deck} card.")),
    "discard": Line(Phrase("{seat} discards {card}."), Phrase("{seat} discard {card}.")),
    "lose": Line(Phrase("{seat} loses {card}."), Phrase("{seat} lose {card}.")),
    "pass_card": _HANDING,
    "pass_card.hidden": Line(Phrase("{seat} hands a card to {rival}.")),
    "give_item": _HANDING,
    "level_up": Line(Phrase("{seat} goes up to Level {level}."), Phrase("{seat} go up to Level {level}.")),
    "level_down": Line(Phrase("{seat} drops to Level {level}."), Phrase("{seat} drop to Level {level}.")),
    "lay": Line(Phrase("{seat} lays out {card}."), Phrase("{seat} lay out {card}.")),
    "attach": Line(Phrase("{seat} attaches {card} to {other}."), Phrase("{seat} attach {card} to {other}.")),
    "equip": Line(Phrase("{seat} equips {card}."), Phrase("{seat} equip {card}.")),
    "unequip": Line(Phrase("{seat} unequips {card}."), Phrase("{seat} unequip {card}.")),
    "stow": Line(Phrase("{seat} gives {card} to a hireling."), Phrase("{seat} give {card} to a hireling.")),
    "equip_best": Line(Phrase("{seat} changes equipment."), Phrase("{seat} change equipment.")),
    "play": Line(Phrase("{seat} plays {card}."), Phrase("{seat} play {card}.")),
    "play_on": Line(
        Phrase("{seat} plays {card} on {rival}."),
        Phrase("{seat} play {card} on {rival}."),
        Phrase("{seat} plays {card} on you."),
    ),
    "play_at": Line(Phrase("{seat} plays {card} on {other}."), Phrase("{seat} play {card} on {other}.")),
    "play_for_players": Line(
        Phrase("{seat} plays {card} against the monsters."), Phrase("{seat} play {card} against the monsters.")
    ),
    "play_for_monsters": Line(
        Phrase("{seat} plays {card} for the monsters."), Phrase("{seat} play {card} for the monsters.")
    ),
    "power": Line(Phrase("{seat} uses the power of {card}."), Phrase("{seat} use the power of {card}.")),
    "stab": Line(
        Phrase("{seat} gives {rival} −{n}."), Phrase("{seat} give {rival} −{n}."), Phrase("{seat} gives you −{n}.")
    ),
    "cancel": Line(Phrase("{card} is cancelled.")),
    "cursed": Line(Phrase("{card} stays with {seat}."), Phrase("{card} stays with you.")),
    "lifted": Line(Phrase("{seat} is free of {card}."), Phrase("{seat} are free of {card}.")),
    "bring": Line(Phrase("{seat} brings in {card}."), Phrase("{seat} bring in {card}.")),
    "twin": Line(Phrase("A second {card} joins the fight.")),
    "removed": Line(Phrase("{card} leaves the fight.")),
    "plea": Line(
        Phrase("{seat} asks {rival} for help."),
        Phrase("{seat} ask {rival} for help."),
        Phrase("{seat} asks you for help."),
    ),
    "propose": Line(
        Phrase("{seat} makes {rival} an offer."),
        Phrase("{seat} make {rival} an offer."),
        Phrase("{seat} makes you an offer."),
    ),
    "counter": Line(Phrase("{seat} names other terms."), Phrase("{seat} name other terms.")),
    "terms_share": Line(Phrase("Terms: {n} treasure for the helper.", "Terms: {n} treasures for the helper.")),
    "terms_first": Line(
        Phrase(
            "Terms: {n} treasure for the helper, who picks first.",
            "Terms: {n} treasures for the helper, who picks first.",
        )
    ),
    "terms_card": Line(Phrase("Terms: {card}, from {seat}."), Phrase("Terms: {card}, from you.")),
    "accept": Line(Phrase("{seat} accepts."), Phrase("{seat} accept.")),
    "decline": Line(Phrase("{seat} declines."), Phrase("{seat} decline.")),
    "helps": Line(
        Phrase("{seat} joins the fight for {n} treasure.", "{seat} joins the fight for {n} treasures."),
        Phrase("{seat} join the fight for {n} treasure.", "{seat} join the fight for {n} treasures."),
    ),
    "helper_leaves": Line(
        Phrase("Help is now barred, so {seat} leaves the fight."), Phrase("Help is now barred, so you leave the fight.")
    ),
    "show_hand": Line(
        Phrase("{seat} shows their hand to {rival}."),
        Phrase("{seat} show your hand to {rival}."),
        Phrase("{seat} shows you their hand."),
    ),
    "turn_up": Line(Phrase("A treasure is turned up: {card}.")),
    "kill": Line(Phrase("{seat} kills {card}."), Phrase("{seat} kill {card}.")),
    "take": Line(Phrase("{seat} takes {card}."), Phrase("{seat} take {card}.")),
    "lost": Line(Phrase("{seat} must run away."), Phrase("You must run away.")),
    "spared": Line(Phrase("{card} lets {seat} go."), Phrase("{card} lets you go.")),
    "escape": Line(Phrase("{seat} escapes {card}."), Phrase("{seat} escape {card}.")),
    "caught": Line(Phrase("{card} catches {seat}."), Phrase("{card} catches you.")),
    "return": Line(Phrase("{seat} is back from the dead."), Phrase("{seat} are back from the dead.")),
    "sell": Line(Phrase("{seat} sells {card}."), Phrase("{seat} sell {card}.")),
    "terms_gold": Line(Phrase("Terms: {gold} gold, from {seat}."), Phrase("Terms: {gold} gold, from you.")),
    "pay": Line(
        Phrase("{seat} pays {rival} {gold} gold."),
        Phrase("{seat} pay {rival} {gold} gold."),
        Phrase("{seat} pays you {gold} gold."),
    ),
    "run_roll": Line(Phrase("{seat} rolls {roll} to run away."), Phrase("{seat} roll {roll} to run away.")),
}

_PROMPTS: Final = {
    "ask.arrange": Line(Phrase("Change your equipment.")),
    "ask.cheat": Line(Phrase("Attach {card} to an item.")),
    "ask.received": Line(Phrase("You may lay out what you have just received.")),
    "ask.bring": Line(Phrase("Choose a monster from your hand.")),
    "ask.aim": Line(Phrase("{card}: choose a target.")),
    "ask.pay": Line(Phrase("Choose a card to discard for {card}.")),
    "ask.pay_more": Line(
        Phrase("You may discard {n} more card for {card}.", "You may discard {n} more cards for {card}.")
    ),
    "ask.answer": Line(Phrase("{card} is about to take effect. Answer it?")),
    "ask.surplus": Line(
        Phrase("Nobody is lower than you: discard {n} card.", "Nobody is lower than you: discard {n} cards.")
    ),
    "ask.charity": Line(
        Phrase("Charity: give {n} card to the lowest player.", "Charity: give {n} cards to the lowest players.")
    ),
    "ask.partner": Line(Phrase("Choose a player to deal with.")),
    "ask.look": Line(Phrase("{rival} shows you their hand.")),
    "ask.draft": Line(Phrase("Name your terms.")),
    "ask.plea": Line(Phrase("{rival} asks for your help.")),
    "ask.proposal": Line(Phrase("{rival} makes you an offer.")),
    "ask.counter": Line(Phrase("{rival} names other terms.")),
    "ask.forfeit": Line(Phrase("{card}: choose {n} card to lose.", "{card}: choose {n} cards to lose.")),
    "ask.lay_out": Line(Phrase("Before the game begins, lay out your race, class and items.")),
    "ask.interfere": Line(Phrase("{rival} is in a fight. Interfere?")),
    "ask.flee": Line(Phrase("Choose the monster to run from next.")),
    "ask.run": Line(Phrase("{rival} is about to run away."), None, Phrase("You are about to run away.")),
    "ask.rolled": Line(Phrase("You rolled {roll}, and need {least} to escape {card}. Use a power?")),
    "ask.take": Line(Phrase("Take {n} card.", "Take {n} cards.")),
    "ask.one_role": Line(Phrase("Without the dual card, only one may stay: discard the other.")),
    "ask.lift": Line(Phrase("{card}: choose the curse to lift.")),
}

_REFUSALS: Final = {
    "no.now": Line(Phrase("It can't be played now.")),
    "no.laying": Line(Phrase("It can't be laid out.")),
    "no.own_turn": Line(Phrase("It is laid out on your own turn, or when you receive it (M9, M17).")),
    "no.laying_in_fight": Line(Phrase("Items can't be laid out in a fight (M27).")),
    "no.same_role": Line(Phrase("You already have this one (M9).")),
    "no.third_role": Line(Phrase("Discard one of your two first (M10).")),
    "no.second_dual": Line(Phrase("You already have such a card in play (M10).")),
    "no.role_for_dual": Line(Phrase("It needs a race or class in play to attach to (M10).")),
    "no.big": Line(Phrase("Nobody may carry a second Big item (M20).")),
    "no.items": Line(Phrase("You have no item for that.")),
    "no.arranging": Line(Phrase("Equipment can't change in a fight (M18).")),
    "no.more_arranging": Line(Phrase("That is enough changes of equipment for this turn.")),
    "no.unsuited": Line(Phrase("It doesn't count for your race or class (M19).")),
    "no.window.fight": Line(Phrase("It is played in a fight, before that is settled (M28).")),
    "no.window.run": Line(Phrase("It is played just before a Run Away roll (M41).")),
    "no.window.answer": Line(Phrase("It is played right after the card that it answers (M41).")),
    "no.window.rolled": Line(Phrase("It is used after your Run Away roll has failed.")),
    "no.not_fighting": Line(Phrase("You must be in the fight to use it.")),
    "no.fighting": Line(Phrase("It can't be used while you are in a fight.")),
    "no.not_in_play": Line(Phrase("Its power works only while it is in play (M3).")),
    "no.pledged": Line(Phrase("It is promised to your helper (M33).")),
    "no.payment": Line(Phrase("You have too few cards to pay for it (M11).")),
    "no.point": Line(Phrase("It has nothing to act on now.")),
    "no.more_plays": Line(Phrase("Nobody may use more than 40 cards and powers in one turn.")),
    "no.barter": Line(Phrase("Nobody trades with a player who is in a fight (M22).")),
    "no.more_barter": Line(Phrase("That is enough offers for this turn.")),
    "no.empty_deal": Line(Phrase("Choose at least one item.")),
    "no.one_helper": Line(Phrase("Only the main fighter asks for help, and only one player helps (M33).")),
    "no.help": Line(Phrase("No help is allowed in this fight (M29).")),
    "no.winning": Line(Phrase("Only a player who is losing may ask for help (M33).")),
}

LINES: Final = (
    _EVENTS
    | _PROMPTS
    | _REFUSALS
    | {
        "part.level": Line(Phrase("Level")),
        "part.ignored": Line(Phrase("Ignored by the monster")),
        "part.own": Line(Phrase("Its own rule")),
        "part.against": Line(Phrase("Against {card}")),
        "part.least_level": Line(Phrase("Level 1 at least")),
        "ending.level": Line(Phrase("The winner reached Level 10.")),
        "ending.rounds": Line(Phrase("The last round ended with nobody at Level 10.")),
    }
)

REASONS: Final = {
    "no.now": "M41",
    "no.window.rolled": "M41",
    "no.point": "M41",
    "no.laying": "M3",
    "no.items": "M18",
    "no.more_arranging": "M18",
    "no.not_fighting": "M28",
    "no.fighting": "M27",
    "no.more_plays": "M11",
    "no.more_barter": "M22",
    "no.empty_deal": "M22",
    "part.level": "M26",
    "part.ignored": "M29",
    "part.own": "M29",
    "part.against": "M29",
    "part.least_level": "M4",
}
