"""W1: a monastery's figures go up and down within their limits."""

from __future__ import annotations

from typing import Final

from qtgame.games.wuxia.field import knock_out
from qtgame.games.wuxia.state import MOST_CHI, MOST_DAN, MOST_GLORY, MOST_MONKS, MOST_SUPPLIES, Player, Wuxia

CHI: Final = "chi"
GLORY: Final = "glory"
SUPPLIES: Final = "supplies"
DAN: Final = "dan"
DISCIPLES: Final = "disciples"
FIGHTERS: Final = "fighters"
LIMITS: Final = {CHI: MOST_CHI, GLORY: MOST_GLORY, SUPPLIES: MOST_SUPPLIES, DAN: MOST_DAN}


def reading(player: Player, gauge: str) -> int:
    if gauge == CHI:
        return player.chi
    if gauge == GLORY:
        return player.glory
    if gauge == SUPPLIES:
        return player.supplies
    if gauge == DAN:
        return player.dan
    return player.fighters if gauge == FIGHTERS else len(player.disciples)


def within_limits(player: Player, gauge: str, amount: int) -> int:
    """As much of a change as can happen. The last fighter never leaves."""
    now = reading(player, gauge)
    room = LIMITS[gauge] - now if gauge in LIMITS else MOST_MONKS - player.fighters - len(player.disciples)
    return min(amount, room) if amount > 0 else max(amount, (1 if gauge == FIGHTERS else 0) - now)


def _thin_army(play: Wuxia, seat: int) -> None:
    """A scenario's event can take fighters away while a Mission is active. The reserve goes first."""
    scene, fighters = play.state.scene, play.state.players[seat].fighters
    if scene is not None and scene.mission and not scene.over:
        army = scene.armies[seat]
        army.reserve = min(army.reserve, max(fighters - len(army.cells), 0))
        for cell in army.cells[fighters:]:
            knock_out(play.rules.grid, scene, cell)


def change(play: Wuxia, seat: int, gauge: str, amount: int) -> None:
    player = play.state.players[seat]
    moved = within_limits(player, gauge, amount)
    if gauge == CHI:
        player.chi += moved
    elif gauge == GLORY:
        player.glory += moved
    elif gauge == SUPPLIES:
        player.supplies += moved
    elif gauge == DAN:
        player.dan += moved
    elif gauge == FIGHTERS:
        player.fighters += moved
        _thin_army(play, seat)
    else:  # newcomers start on level 1, and the least trained leave first
        player.disciples = [1] * moved + player.disciples[max(-moved, 0) :]
    if moved:
        play.tell(f"{'gain' if moved > 0 else 'lose'}.{gauge}", seat=seat, n=abs(moved))
    if moved < amount:
        play.tell("spill", seat=seat, gauge=gauge, count=amount - moved)
