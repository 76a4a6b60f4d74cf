"""How this game's own events, prompts and refusals are worded, beside those of `adventurer`."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.adventurer.lines import LINES as SHARED
from qtgame.games.adventurer.lines import REASONS as SHARED_REASONS
from qtgame.games.declaration import Line

LINES: Final = SHARED | {
    "kick": Line(Phrase("{seat} kicks the door: {card}."), Phrase("{seat} kick the door: {card}.")),
    "scavenge": Line(Phrase("{seat} takes {card} from the discards."), Phrase("{seat} take {card} from the discards.")),
    "loot": Line(Phrase("{seat} loots the room."), Phrase("{seat} loot the room.")),
    "trouble": Line(Phrase("{seat} looks for trouble: {card}."), Phrase("{seat} look for trouble: {card}.")),
    "death": Line(Phrase("{seat} dies, and the body is looted."), Phrase("{seat} die, and the body is looted.")),
    "sale": Line(Phrase("The sale brings {gold} gold.")),
    "steal": Line(
        Phrase("{seat} rolls {roll} and steals {card} from {rival}."),
        Phrase("{seat} roll {roll} and steal {card} from {rival}."),
        Phrase("{seat} rolls {roll} and steals your {card}."),
    ),
    "no_steal": Line(
        Phrase("{seat} rolls {roll} and fails to steal {card}."), Phrase("{seat} roll {roll} and fail to steal {card}.")
    ),
    "ask.start": Line(Phrase("Arrange your cards, then kick the door.")),
    "ask.trouble": Line(Phrase("No monster. Loot the room, or look for trouble with a monster from your hand.")),
    "ask.end": Line(Phrase("Lay out or sell what you like, then end your turn.")),
    "ask.before_kick": Line(Phrase("{rival} is about to kick the door.")),
    "ask.after_kick": Line(Phrase("{rival} has met no monster.")),
    "ask.before_charity": Line(Phrase("{rival} is about to end the turn.")),
    "ask.fight": Line(Phrase("Play a card, ask for help, or settle the fight.")),
    "ask.scavenge": Line(Phrase("Draw, or discard a card to take {card} instead.")),
    "ask.sale": Line(Phrase("Choose what to sell: {gold} gold so far.")),
    "ask.shed": Line(Phrase("You may carry only one Big item: part with one.")),
    "no.sale_time": Line(Phrase("Items are sold on your own turn, outside a fight (M23).")),
    "no.selling": Line(Phrase("A card in play keeps you from selling.")),
    "no.last_level": Line(Phrase("Level 10 can't be bought (M23).")),
    "no.gold": Line(Phrase("A level costs 1,000 gold (M23).")),
    "no.monster": Line(Phrase("A monster is played to look for trouble (M7), or brought into a fight (M31).")),
    "part.doubled": Line(Phrase("One at double")),
}

REASONS: Final = SHARED_REASONS | {
    "no.selling": "M23",
    "part.doubled": "M16",
}
