"""M10, M20: a player who has lost the right to something must at once restore it or shed the excess."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.engine.core import Ask
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import give_item, lay, lay_options, lose, one_role_too_many
from qtgame.games.adventurer.character import big_items, first_to_go, free_hireling, room_for_big
from qtgame.games.adventurer.designs import START
from qtgame.games.adventurer.equipment import rearrange
from qtgame.games.adventurer.piles import lowest
from qtgame.games.adventurer.state import Adventure
from qtgame.games.munchkin.selling import SELL, Sale, may_double, refuse_sale


def _restores(play: Adventure, card: str) -> bool:
    design = play.rules.designs[card]
    return "any_big" in design.passives or "carries" in design.passives or design.cheat


@dataclass(slots=True)
class Shed(Ask):
    seat: int

    def ask(self, play: Adventure) -> Decision | None:
        state, seat = play.state, self.seat
        question = one_role_too_many(play, seat)
        if question is not None or room_for_big(play, seat, 0):
            return question
        bigs = first_to_go(play, big_items(play, seat))
        takers = lowest(play, tuple([other for other in state.others(seat) if room_for_big(play, other)]))
        options = [Option("give", (item.id, taker)) for item in bigs for taker in takers]
        if not takers:
            options = [Option("discard", (item.id,)) for item in bigs]
        if free_hireling(play, seat) is not None and not state.is_fighting(seat):
            options += [Option("stow", (item.id,)) for item in bigs]
        options += lay_options(play, seat, [card for card in state.players[seat].hand if _restores(play, card)], START)
        if not refuse_sale(play, seat):
            options.append(SELL)
        return Decision(seat, Message("ask.shed", {}), tuple(options), secret=True)

    def answer(self, play: Adventure, option: Option) -> None:
        seat, player = self.seat, play.state.players[self.seat]
        play.push(self)
        if option == SELL:
            play.push(Sale(seat, may_double(play, seat)))
        elif option.verb == "lay":
            lay(play, seat, str(option.args[0]))
        elif option.verb == "give":
            give_item(play, seat, int(option.args[1]), player.own(option.args[0]))
        elif option.verb == "stow":
            rearrange(play, seat, option)
        else:
            lose(play, seat, player.own(option.args[0]), "discard")


register({"munchkin.shed": Shed})
