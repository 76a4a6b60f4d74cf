"""A bot's temperament: the weights that tell a practised player from a beginner.

Scores are in *worth*: a plain common unit is worth a little more than its price in Babos$.
"""

from __future__ import annotations

from typing import Final, NamedTuple


class Style(NamedTuple):
    careful: bool  # allows for evasion, strike order and teamwork, and sees a lethal attack coming
    health: float  # the worth of one point of a healthy player's health
    menace: float  # how many strikes at the player a unit on the far row is expected to make
    wound: float  # a wound that doesn't kill counts for this part of its share of the unit
    recoil: float  # the weight of blows taken in this turn, against blows dealt
    caution: float  # the weight of blows that may come in the rival's turn
    advance: float  # the pull of each row forward
    boldness: float  # how much more it pulls when the army is the stronger one
    hunt: float  # the pull towards enemies that are coming for the player
    horizon: float  # how many turns an investment is expected to pay for, with both players unhurt
    upgrade: float  # how much of a better library's promise is believed
    patience: float  # what is left of a purchase's appeal for each turn of saving up
    worry: float  # how sharply an enemy attack turns spending from investments to units


PRACTISED: Final = Style(
    careful=True,
    health=0.47,
    menace=3.3,
    wound=0.62,
    recoil=0.85,
    caution=0.28,
    advance=0.16,
    boldness=0.7,
    hunt=0.4,
    horizon=14.0,
    upgrade=0.75,
    patience=0.92,
    worry=1.8,
)

# Marches ahead whatever waits there, and spends money as it comes.
BEGINNER: Final = Style(
    careful=False,
    health=0.4,
    menace=1.0,
    wound=0.7,
    recoil=0.4,
    caution=0.0,
    advance=0.2,
    boldness=0.0,
    hunt=0.15,
    horizon=9.0,
    upgrade=0.5,
    patience=0.6,
    worry=0.5,
)
