"""How Wuxia's events, prompts and refusals are worded."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.declaration import Line

_WAITING: Final = {
    "exchange": Line(
        Phrase("{seat} passes {card} to {rival}."),
        Phrase("{seat} pass {card} to {rival}."),
        Phrase("{seat} passes you {card}."),
    ),
    "exchange.hidden": Line(Phrase("{seat} passes a Quan card to {rival}.")),
    "draw": Line(Phrase("{seat} draws {card}."), Phrase("{seat} draw {card}.")),
    "draw.hidden": Line(Phrase("{seat} takes a Mission.")),
    "draw_capture": Line(Phrase("{seat} draws {card}."), Phrase("{seat} draw {card}.")),
    "draw_capture.hidden": Line(Phrase("{seat} takes a Capture the Monastery card.")),
    "dao": Line(Phrase("{seat} follows the Dao: {card}."), Phrase("{seat} follow the Dao: {card}.")),
    "train": Line(
        Phrase("{seat} trains a disciple to level {level}."), Phrase("{seat} train a disciple to level {level}.")
    ),
    "graduate": Line(Phrase("The disciple becomes a fighter.")),
    "learn": Line(Phrase("{seat} learns {card}."), Phrase("{seat} learn {card}.")),
    "learn.hidden": Line(Phrase("{seat} learns a Quan card.")),
    "bid": Line(Phrase("{seat} bids {chi} Chi."), Phrase("{seat} bid {chi} Chi.")),
    "pass": Line(Phrase("{seat} passes."), Phrase("{seat} pass.")),
    "must_pass": Line(Phrase("{seat} has too little Chi to bid."), Phrase("{seat} have too little Chi to bid.")),
    "nothing_to_bid_for": Line(
        Phrase("{seat} has no Mission, and passes."), Phrase("{seat} have no Mission, and pass.")
    ),
    "all_pass": Line(Phrase("Nobody bids.")),
    "activate": Line(Phrase("{seat} activates {card}."), Phrase("{seat} activate {card}.")),
    "storm": Line(
        Phrase("{seat} marches on the monastery of {rival}."),
        Phrase("{seat} march on the monastery of {rival}."),
        Phrase("{seat} marches on your monastery."),
    ),
    "vanguard": Line(
        Phrase("{seat} pays {n} Supply to field early.", "{seat} pays {n} Supplies to field early."),
        Phrase("{seat} pay {n} Supply to field early.", "{seat} pay {n} Supplies to field early."),
    ),
    "send": Line(Phrase("{seat} sends an army."), Phrase("{seat} send an army.")),
    "stay": Line(Phrase("{seat} stays at home."), Phrase("{seat} stay at home.")),
    "cannot_send": Line(Phrase("{seat} has no Supplies for an army."), Phrase("{seat} have no Supplies for an army.")),
    "unopposed": Line(Phrase("Nobody opposes {card}: it succeeds.")),
}

_BATTLE: Final = {
    "battle": Line(Phrase("The battle for {card} begins.")),
    "deciding_battle": Line(Phrase("It is a tie, and a deciding battle begins.")),
    "lay": Line(Phrase("{seat} lays {card} on {cell}."), Phrase("{seat} lay {card} on {cell}.")),
    "battle_round": Line(Phrase("Battle round {number} of {rounds}"), heading=True),
    "enter": Line(Phrase("{seat} brings a fighter onto {cell}."), Phrase("{seat} bring a fighter onto {cell}.")),
    "step": Line(Phrase("{seat} steps to {cell}."), Phrase("{seat} step to {cell}.")),
    "leap": Line(Phrase("{seat} leaps to {cell}: {card}."), Phrase("{seat} leap to {cell}: {card}.")),
    "throw": Line(
        Phrase("{seat} throws a fighter from {cell} to {goal}: {card}."),
        Phrase("{seat} throw a fighter from {cell} to {goal}: {card}."),
    ),
    "blow": Line(
        Phrase("{seat} strikes at {cell}, {attack} against {defence}."),
        Phrase("{seat} strike at {cell}, {attack} against {defence}."),
    ),
    "strike": Line(
        Phrase("{seat} strikes at {cell} with {card}, {attack} against {defence}."),
        Phrase("{seat} strike at {cell} with {card}, {attack} against {defence}."),
    ),
    "guard": Line(
        Phrase("{seat} guards with {card}: {attack} against {defence}."),
        Phrase("{seat} guard with {card}: {attack} against {defence}."),
    ),
    "withstand": Line(Phrase("The fighter stands firm.")),
    "knockout": Line(Phrase("A fighter of {seat} is knocked out."), Phrase("Your fighter is knocked out.")),
    "flag": Line(Phrase("{seat} forms a pair and flags {cell}."), Phrase("{seat} form a pair and flag {cell}.")),
    "stop": Line(Phrase("{seat} stops early."), Phrase("{seat} stop early.")),
    "rout": Line(Phrase("Only {seat} has fighters left."), Phrase("Only you have fighters left.")),
    "standstill": Line(Phrase("Nobody has acted, so the battle ends.")),
    "success": Line(Phrase("{seat} completes {card}."), Phrase("{seat} complete {card}.")),
    "failure": Line(Phrase("{seat} fails {card}."), Phrase("{seat} fail {card}.")),
    "fall": Line(Phrase("The monastery of {seat} falls."), Phrase("Your monastery falls.")),
    "held": Line(Phrase("{seat} holds {card}."), Phrase("{seat} hold {card}.")),
    "upkeep": Line(
        Phrase("{seat} pays {n} Supply in upkeep.", "{seat} pays {n} Supplies in upkeep."),
        Phrase("{seat} pay {n} Supply in upkeep.", "{seat} pay {n} Supplies in upkeep."),
    ),
    "hunger": Line(
        Phrase("{seat} is {n} Supply short of the upkeep.", "{seat} is {n} Supplies short of the upkeep."),
        Phrase("{seat} are {n} Supply short of the upkeep.", "{seat} are {n} Supplies short of the upkeep."),
    ),
}

_FORTUNES: Final = {
    "gain.chi": Line(Phrase("{seat}: +{n} Chi.")),
    "lose.chi": Line(Phrase("{seat}: −{n} Chi.")),
    "gain.glory": Line(Phrase("{seat}: +{n} Glory.")),
    "lose.glory": Line(Phrase("{seat}: −{n} Glory.")),
    "gain.supplies": Line(Phrase("{seat}: +{n} Supply.", "{seat}: +{n} Supplies.")),
    "lose.supplies": Line(Phrase("{seat}: −{n} Supply.", "{seat}: −{n} Supplies.")),
    "gain.dan": Line(Phrase("{seat}: +{n} Dan.")),
    "lose.dan": Line(Phrase("{seat}: −{n} Dan.")),
    "gain.disciples": Line(Phrase("{seat}: +{n} disciple.", "{seat}: +{n} disciples.")),
    "lose.disciples": Line(Phrase("{seat}: −{n} disciple.", "{seat}: −{n} disciples.")),
    "lose.fighters": Line(Phrase("{seat}: −{n} fighter.", "{seat}: −{n} fighters.")),
    "spill": Line(Phrase("{seat}: {gauge} at the limit, {count} lost.")),
    "take_village": Line(Phrase("{seat} takes the village of {card}."), Phrase("{seat} take the village of {card}.")),
    "seize_village": Line(
        Phrase("{seat} takes the village of {card} from {rival}."),
        Phrase("{seat} take the village of {card} from {rival}."),
        Phrase("{seat} takes the village of {card} from you."),
    ),
    "give_up": Line(Phrase("{seat} loses the village of {card}."), Phrase("{seat} lose the village of {card}.")),
    "no_village": Line(Phrase("No village is within reach.")),
    "score": Line(Phrase("{seat}: score {points}.")),
    "ending.glory": Line(Phrase("The winner has 30 Glory, and a Mission deck is empty.")),
    "ending.capture": Line(Phrase("A monastery fell, and the best score wins.")),
    "ending.villages": Line(Phrase("A player has 10 villages, and the best score wins.")),
    "ending.missions": Line(Phrase("No Mission is left, and the best score wins.")),
    "ending.passed": Line(Phrase("All passed with the decks empty, and the best score wins.")),
    "ending.deciding_battle": Line(Phrase("A deciding battle settled the tie.")),
}

_QUESTIONS: Final = {
    "ask.exchange": Line(Phrase("Pick a Quan card to pass to {rival}, in secret.")),
    "ask.draw": Line(Phrase("Take the top Mission of a deck, and gain the Chi on its back.")),
    "ask.action": Line(Phrase("Take one monastery action.")),
    "ask.extra_action": Line(Phrase("You stayed at home: take one more monastery action.")),
    "ask.graduate": Line(Phrase("Your disciple has reached level {level}.")),
    "ask.keep": Line(Phrase("Keep one of these Quan cards.")),
    "ask.bid": Line(Phrase("Bid Chi for the right to play a Mission. A bid is never returned.")),
    "ask.raise": Line(Phrase("{rival} has bid {bid} Chi. Bid more, or pass.")),
    "ask.activate": Line(Phrase("You won the bidding: pick the Mission to activate.")),
    "ask.storm": Line(Phrase("Pick the monastery to march on.")),
    "ask.vanguard": Line(Phrase("Field fighters early for {card}? Nothing is refunded if nobody comes.")),
    "ask.station": Line(Phrase("Put an early fighter on a lit cell.")),
    "ask.oppose": Line(Phrase("{rival} has activated {card}. Send your army against it?")),
    "ask.oppose_again": Line(Phrase("There will be a battle for {card}. Last call: send your army too?")),
    "ask.lay": Line(Phrase("Lay {card} on a lit cell.")),
    "ask.act": Line(Phrase("You have {n} action and {chi} Chi.", "You have {n} actions and {chi} Chi.")),
    "ask.by": Line(Phrase("Pick the fighter who plays {card} on {cell}.")),
    "ask.guard": Line(Phrase("{rival} strikes at {cell}, {attack} against {defence}.")),
    "ask.village": Line(Phrase("Pick a village to take on the state map.")),
    "ask.give_up": Line(Phrase("Pick a village to give up on the state map.")),
    "no.full_chi": Line(Phrase("It needs {limit} Chi, and you have {chi} (W10).")),
    "no.quan_left": Line(Phrase("The Quan deck is empty (W10).")),
    "no.dan": Line(Phrase("It needs Dan {least}, and yours is {dan} (W20).")),
    "no.chi": Line(Phrase("It costs {cost} Chi, and you have {chi} (W20).")),
    "no.used": Line(Phrase("You have used it in this battle round (W20).")),
    "no.guard_now": Line(Phrase("A guard is offered when it would stop a strike at you (W20).")),
    "no.fighter": Line(Phrase("You have no fighter on the Scene (W19).")),
    "no.leap": Line(Phrase("No cell of its pattern is free (W20).")),
    "no.strike": Line(Phrase("No enemy stands on its pattern (W20).")),
    "no.throw": Line(Phrase("No enemy on its pattern has a free cell to land on (W20).")),
}

_SUMS: Final = {
    "part.blow": Line(Phrase("A plain blow")),
    "part.half_dan": Line(Phrase("Half of the Dan")),
    "part.friends": Line(Phrase("Friends beside the target")),
    "part.stance": Line(Phrase("Stance")),
    "part.cover": Line(Phrase("A friend beside it")),
    "score.monastery": Line(Phrase("Monastery")),
    "score.done": Line(Phrase("Missions done")),
    "score.villages": Line(Phrase("Villages")),
    "score.fighters": Line(Phrase("Fighters")),
    "score.dan": Line(Phrase("Dan")),
    "score.disciples": Line(Phrase("Disciples")),
    "score.glory": Line(Phrase("Glory")),
    "score.quan": Line(Phrase("Quan cards", context="score")),
    "score.supplies": Line(Phrase("Supplies under 15")),
    "score.missions": Line(Phrase("Missions in hand")),
}

LINES: Final = _WAITING | _BATTLE | _FORTUNES | _QUESTIONS | _SUMS

REASONS: Final = {
    "part.blow": "W21",
    "part.half_dan": "W21",
    "part.friends": "W21",
    "part.stance": "W21",
    "part.cover": "W21",
} | {key: "W31" for key in _SUMS if key.startswith("score.")}
