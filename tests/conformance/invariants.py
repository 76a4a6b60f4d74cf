"""What must hold at every decision of one game in particular. Each function yields the faults that it finds."""

from qtgame.games.wuxia.state import OBSTACLE

# Written out, so that a wrong constant in the rules can't vouch for itself.
WUXIA_LIMITS = {"chi": 15, "supplies": 15, "glory": 30, "dan": 7}


def wuxia_limits(rules, state):
    """W1. Only Chi may pass its limit, by the 5 that W32 adds, and only in the deciding battle."""
    tied = state.scene.seats if state.scene and not state.scene.mission else ()
    for seat, player in enumerate(state.players):
        for gauge, limit in WUXIA_LIMITS.items():
            if not 0 <= getattr(player, gauge) <= limit + (5 if gauge == "chi" and seat in tied else 0):
                yield f"W1: seat {seat} has {getattr(player, gauge)} {gauge}"
        if not 1 <= player.fighters <= 10 - len(player.disciples):
            yield f"W1: seat {seat} has {player.fighters} fighters and {len(player.disciples)} disciples"


def wuxia_scene(rules, state):
    """The armies, the board and the flags are kept apart for speed, and must tell one story."""
    scene = state.scene
    if scene is None:
        return
    pieces = [(cell, seat) for seat, army in enumerate(scene.armies) for cell in army.cells]
    pieces += [(cell, OBSTACLE) for cell, element in enumerate(scene.elements) if element in rules.obstacles]
    if sorted(pieces) != [(cell, what) for cell, what in enumerate(scene.board) if what >= 0 or what == OBSTACLE]:
        yield "the board and the armies disagree"
    for seat, (army, player) in enumerate(zip(scene.armies, state.players, strict=True)):
        most = player.fighters + (0 if scene.mission else len(player.disciples))
        if not scene.over and not 0 <= army.reserve <= most - len(army.cells):
            yield f"seat {seat} fields fighters that it doesn't have"
    for cell, seat in enumerate(scene.flags):
        if seat >= 0 and not _between_friends(rules.grid, scene.board, cell, seat):
            yield f"W22: the flag on {rules.grid.names[cell]} has no pair"


def _between_friends(grid, board, cell, seat):
    pairs = [(grid.shifted(cell, x, y), grid.shifted(cell, -x, -y)) for x, y in ((1, 0), (0, 1))]
    return board[cell] < 0 and any(all(end >= 0 and board[end] == seat for end in pair) for pair in pairs)


INVARIANTS = {"wuxia": (wuxia_limits, wuxia_scene)}
