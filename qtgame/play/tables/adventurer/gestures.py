"""Each option of a decision as something done on the table, and as a button for whatever has been picked up."""

from __future__ import annotations

from collections.abc import Iterator

from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.adventurer.bargain import BARTER, partners
from qtgame.games.adventurer.belongings import cheat_targets
from qtgame.games.adventurer.character import free_hireling, items
from qtgame.games.adventurer.designs import ITEMS, ROLES
from qtgame.games.adventurer.equipment import ARRANGE, BEST, arrangements
from qtgame.games.adventurer.playable import targets
from qtgame.games.adventurer.state import Adventure, Handle
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer.characters import slots_for
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import CENTRE, Button, Gesture, Move, spots_of
from qtgame.system.language import tr

FORMS = ("ask.draft", "ask.partner", "ask.sale", "ask.purchase")  # a form finishes these
_SPOTS = {"player": "player", "side": "side", "monster": "foe", "item": "thing"}  # by the verb of an aim


class Gestures:
    def __init__(self, play: Adventure, decision: Decision, narrator: Narrator, spread: tuple[str, ...]) -> None:
        """`spread` is the cards that are shown in the middle."""
        self._spread = spread
        self._play = play
        self._seat = decision.seat
        self._player = play.state.players[decision.seat]
        self._narrator = narrator
        self.buttons: dict[Key, list[Button]] = {}
        options = () if decision.prompt.key in FORMS else decision.options
        found = [gesture for option in options for gesture in self._of(decision.prompt.key, option)]
        # Where two moves would share a gesture, the later one is left to its button.
        self.all = list({(each.source, each.target): each for each in reversed(found)}.values())[::-1]

    def _held(self, handle: Handle) -> list[Key]:
        return [("thing", handle)] if isinstance(handle, int) else spots_of(handle, "hand", self._player.hand)

    def _drag(
        self, handle: Handle, places: list[Key], move: Move, label: str = "", hostile: bool = False
    ) -> Iterator[Gesture]:
        for source in self._held(handle):
            if label:
                self.buttons.setdefault(source, []).append(Button(label, move))
            for place in places:
                yield Gesture(source, place, move, hostile=hostile)

    def _pile(self, handle: Handle) -> list[Key]:
        return [("pile", self._play.rules.designs[self._player.card(handle)].deck)]

    def _of(self, asking: str, option: Option) -> Iterator[Gesture]:
        move, args = (option,), option.args
        match option.verb:
            case "lay":
                yield from self._lay(option)
            case "play":
                yield from self._use(option)
            case "arrange":
                for change in arrangements(self._play, self._seat):
                    yield from self._arrange(change, (ARRANGE, change))
            case "best" | "equip" | "unequip" | "stow":
                yield from self._arrange(option, move)
            case "barter":
                for item in items(self._play, self._seat):
                    for other in partners(self._play, self._seat):
                        gift = (BARTER, Option("trade", (other,)), Option("give", (item.id,)))
                        yield from self._drag(item.id, [("player", other)], gift)
            case "drop" | "discard":
                yield from self._drag(args[0], self._pile(args[0]), move, tr("Discard"))
            case "give":
                name = self._narrator.name(int(args[1]))
                yield from self._drag(args[0], [("player", args[1])], move, tr("Give: {name}", name=name))
            case "take":
                yield from (Gesture(card, None, move) for card in spots_of(args[0], "spread", self._spread))
            case "item" if isinstance(args[0], str):
                yield from (Gesture(source, None, move) for source in self._held(args[0]))
            case _:
                yield from (Gesture(spot, None, move) for spot in self._spots(option))

    def _spots(self, aim: Option) -> list[Key]:
        """Those that stand for a target."""
        if aim == Option("side", ("monsters",)):
            return [("side", "monsters"), *(("foe", foe.id) for foe in self._play.state.combat().foes)]
        return [(_SPOTS[aim.verb], aim.args[0])] if aim.verb in _SPOTS else []

    def _lay(self, option: Option) -> Iterator[Gesture]:
        card = str(option.args[0])
        if self._play.rules.designs[card].cheat:
            for item in cheat_targets(self._play, self._seat):
                yield from self._drag(card, self._held(item), (option, Option("item", (item,))))
            return
        kind, panel = self._play.rules.designs[card].kind, ("player", self._seat)
        places: list[Key] = [("gear",)] if kind in ITEMS else [("gear",), panel]
        if kind in ROLES or self._play.rules.designs[card].doubles:
            places.reverse()  # a hint points at the first
        yield from self._drag(card, places, (option,), tr("Lay out"))

    def _use(self, option: Option) -> Iterator[Gesture]:
        handle, index = option.args[0], int(option.args[1])
        card = self._player.card(handle)
        design = self._play.rules.designs[card]
        aims, power = targets(self._play, self._seat, card, index), bool(design.moments[index].cost)
        for aim in aims:
            if aim == DONE:
                yield from self._drag(handle, [CENTRE], (option,), tr("Use the power") if power else tr("Play it"))
                continue
            spot = (aim.verb, aim.args[0])
            own = spot == ("player", self._seat) and design.kind != "curse"
            label = tr("Play it on myself") if own else ""
            hostile = (
                design.kind == "curse" or spot == ("side", "monsters") or (power and aim.verb in ("player", "item"))
            )
            yield from self._drag(handle, self._spots(aim), (option, aim), label, hostile)

    def _arrange(self, change: Option, move: Move) -> Iterator[Gesture]:
        if change == BEST:
            yield Gesture(("best",), None, move)
            return
        number = int(change.args[0])
        if change.verb == "stow":
            porter = free_hireling(self._play, self._seat)
            yield from self._drag(number, [("thing", porter.id)] if porter else [], move, tr("To the hireling"))
        elif change.verb == "unequip":
            yield from self._drag(number, [("slot", "pack")], move, tr("Unequip"))
        else:
            slots = slots_for(self._play.rules.designs[self._player.card(number)].slot)
            yield from self._drag(
                number, [("slot", slot) for slot in slots] or [("player", self._seat)], move, tr("Equip")
            )
