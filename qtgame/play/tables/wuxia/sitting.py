"""What every part of Wuxia's table works from: the view, a state that fits it, and the words for both."""

from __future__ import annotations

from qtgame.games.packs import Faction
from qtgame.games.wuxia.battle import Guard
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.state import Wuxia
from qtgame.games.wuxia.view import WuxiaView, known_quan
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import guess, seat_in_front


class Sitting:
    def __init__(self, update: Update, narrator: Narrator) -> None:
        view, rules = update.view, update.setup.rules
        assert isinstance(view, WuxiaView) and isinstance(rules, Canon)
        self.view, self.rules, self.grid, self.narrator = view, rules, rules.grid, narrator
        self.decision = update.decision
        self.asking = "" if update.decision is None else update.decision.prompt.key
        self.play: Wuxia = guess(update)
        self.state = self.play.state
        self.scene = self.state.scene
        self.seat = seat_in_front(update, narrator)  # whose sheet and hand are shown

    @property
    def near(self) -> int:
        """The Scene is turned for a lone person. Turning it for each of several would lose them all."""
        scene = self.scene
        if scene is None or len(self.narrator.people) > 1:
            return 0
        edge = scene.armies[self.seat].edge
        return edge if edge >= 0 else 2

    @property
    def strike(self) -> Guard | None:
        """The strike that waits for a guard."""
        top = self.state.stack[-1] if self.state.stack else None
        return top if isinstance(top, Guard) else None

    def faction(self, seat: int) -> Faction:
        return self.narrator.setup.content.factions[self.view.players[seat].faction]

    def spot(self, cell: int) -> Key:
        return ("cell", self.grid.names[cell])

    def cell(self, spot: Key) -> int:
        return self.grid.cells[str(spot[1])]

    def card_at(self, spot: Key) -> str:
        """Empty if the spot is not a card in hand."""
        if spot[0] == "home":
            return self.rules.monasteries[self.view.players[self.seat].faction]
        view = self.view
        shown = tuple(known_quan(view.players[self.seat]))
        cards = {"quan": view.quan, "mission": view.missions, "drawn": view.drawn, "shown": shown}.get(str(spot[0]))
        return "" if cards is None else cards[int(spot[1])]
