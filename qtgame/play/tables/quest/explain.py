"""What the table says about rooms, links, monsters, colours and a player's gauges."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from html import escape

from qtgame.engine.messages import Message, total
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.combat import DIE
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.quest import dungeon
from qtgame.games.quest.baggage import backpack_size
from qtgame.games.quest.buying import refuse_purchase
from qtgame.games.quest.designs import COLOURS
from qtgame.games.quest.fights import refuse_boss
from qtgame.games.quest.kinds import LINK_LABELS
from qtgame.games.quest.lines import COLOUR_WORDS
from qtgame.games.quest.routes import route_on, walk_ins
from qtgame.games.quest.rummaging import deals_in, find_for, refuse_chore, refuse_deal, refuse_search, search_parts
from qtgame.games.quest.state import Monster, Quest
from qtgame.games.quest.steps import Way, step_parts, ways_from
from qtgame.games.quest.sums import supposing
from qtgame.games.quest.view import QuestView
from qtgame.play.narrator import Narrator, signed, stacked, tinted
from qtgame.play.tables.adventurer.explain import Explainer
from qtgame.play.tables.quest.dungeon_map import one_in_six
from qtgame.play.tables.quest.forecast import boss_forecast, forecast, percent
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Table, seat_in_front
from qtgame.play.tables.words import muted, titled_sum
from qtgame.play.tips import Tip
from qtgame.render import theme
from qtgame.system.language import language, say, tr

_LINKS = {
    dungeon.PASSAGE: Phrase("1 step. Any monster passes. Help, trades and one-shots reach through it."),
    dungeon.DOOR: Phrase("1 step. It stops large monsters. Help, trades and one-shots reach through it."),
    dungeon.LOCKED: Phrase("3 steps. Only tiny monsters and smashers pass."),
    dungeon.HIDDEN: Phrase("3 steps. Only tiny and small monsters, and smashers, pass."),
    dungeon.WALL: Phrase("Nobody passes without a card that allows it."),
}
_MOVEMENTS = {
    "roamer": Phrase("It follows the arrows from room to room."),
    "plodder": Phrase("It follows the arrow for one room."),
    "contrary": Phrase("It goes against the arrows from room to room."),
    "hunter": Phrase("It goes one room towards the nearest player."),
    "smasher": Phrase("It follows the arrows through every kind of door."),
    "lurker": Phrase("It stays where it is."),
}
_FAR = 99


def search_odds(play: Quest, narrator: Narrator, seat: int, cell: int) -> str:
    bonus = total(search_parts(play, seat, cell))
    rows = Counter(find_for(play, roll + bonus) for roll in range(1, DIE + 1))
    faces = [(narrator.face(row), percent(Fraction(count, DIE))) for row, count in rows.items()]
    lines = [f"<b>{chance}</b> {escape(face.text.removesuffix('.') or face.name)}" for face, chance in faces]
    return stacked(f"<b>{tr('Search: d6 {bonus}', bonus=signed(bonus) if bonus else '')}</b>", *lines)


class QuestExplainer(Explainer):
    _play: Quest
    _view: QuestView

    def __init__(
        self, play: Quest, view: QuestView, table: Table, spread: tuple[str, ...], ways: dict[int, Way]
    ) -> None:
        super().__init__(play, view, table, spread)
        self._seat = seat_in_front(table.update, table.narrator)  # for whom the odds are worked out
        self._ways = ways

    def tip(self, spot: Key) -> Tip | None:
        play, narrator, state = self._play, self._narrator, self._play.state
        match spot:
            case ("room", int(cell)):
                return Tip(self._room(cell) if state.dungeon.has_room(cell) else self._empty(cell))
            case ("monster", int(number)) if (monster := state.monster(number)) is not None:
                return Tip(self._monster(monster), narrator.face(monster.card))
            case ("hero", int(seat)):
                return Tip(stacked(narrator.seat(seat)) + self._room(state.heroes[seat].cell))
            case ("link", int(cell), int(other)):
                kind = state.dungeon.link(cell, dungeon.side_towards(cell, other))
                return Tip(stacked(f"<b>{say(LINK_LABELS[kind])}</b>", say(_LINKS[kind])))
            case ("colour", int(colour)):
                return Tip(self._colour(colour))
            case ("side", _) | ("balance",):
                return Tip(forecast(play, narrator))
            case ("steps",):
                return Tip(titled_sum(narrator, tr("Steps"), step_parts(play, self._seat)))
            case ("health",):
                return Tip(tr("A lost fight costs 1 health, and at 0 you die. The Entrance heals you."))
            case ("gold",):
                return Tip(
                    self._why(refuse_purchase(play, self._seat))
                    or tr("On your turn, 1,000 in gold and items buys a level.")
                )
            case ("slot", "pack"):
                size = backpack_size(play, self._seat)
                return Tip(tr("It holds {n} unequipped item.", "It holds {n} unequipped items.", n=size))
        return super().tip(spot)

    def _distance(self, cell: int) -> str:
        state, seat = self._play.state, self._seat
        if cell in self._ways:
            return tinted(
                tr("Click to go: {n} step.", "Click to go: {n} steps.", n=self._ways[cell].steps), theme.LEGAL
            )
        if cell == state.heroes[seat].cell or state.players[seat].dead:
            return ""
        way = ways_from(self._play, seat, state.heroes[seat].cell, _FAR).get(cell)
        if way is None:
            return muted(tr("There is no way here that is free of monsters."))
        return muted(tr("{n} step away.", "{n} steps away.", n=way.steps))

    def _empty(self, cell: int) -> str:
        what = tr("A new room always holds a monster. Its explorer draws an Intervention.")
        return stacked(f"<b>{tr('Unexplored')}</b>", what, self._distance(cell))

    def _fight(self, cell: int) -> str:
        """The one that is going on there, or else the one that the player would have."""
        play, clash = self._play, self._play.state.clash
        if clash is not None and clash.cell == cell and play.state.combat().foes:
            return forecast(play, self._narrator)
        if clash is not None and clash.cell == cell:
            return ""
        if cell == dungeon.ENTRANCE and play.state.players[self._seat].level >= TOP_LEVEL:
            return boss_forecast(play, self._narrator, self._seat)
        return forecast(supposing(play, self._seat, cell), self._narrator) if play.state.gang(cell) else ""

    def _why_not_here(self, cell: int) -> list[str]:
        """For the room that the player is in: why a button that it might have is missing."""
        play, seat = self._play, self._seat
        if self._decision is None or self._decision.prompt.key != "ask.steps" or cell != play.state.heroes[seat].cell:
            return []
        refusals = [refuse_chore(play, seat) or refuse_deal(play, seat, cell, each) for each in deals_in(play, cell)]
        if cell == dungeon.ENTRANCE and play.state.players[seat].level >= TOP_LEVEL:
            refusals.append(refuse_boss(play, seat))
        return [self._why(refusal) for refusal in dict.fromkeys(refusals)]

    def _room(self, cell: int) -> str:
        play, narrator = self._play, self._narrator
        room = play.state.dungeon.room(cell)
        face, fight, threat = narrator.face(room.card), self._fight(cell), walk_ins(play).get(cell, 0)
        lines = [f'<span style="font-size:15px"><b>{escape(face.name)}</b></span>', escape(face.text)]
        lines.append(muted(f"<i>{escape(face.flavour)}</i>") if face.flavour and not fight else "")
        lying = [tr("{gold} gold", context="coins", gold=room.gold)] if room.gold else []
        lying += map(narrator.card, room.items)
        lines.append(tr("Lying here: {things}.", things=", ".join(lying)) if lying else "")
        if threat:
            warning = tr("{chance} that a monster walks in at the next move.", chance=one_in_six(threat))
            lines.append(tinted(warning, theme.DANGER))
        lines += [self._distance(cell), *self._why_not_here(cell)]
        refusal = refuse_search(play, self._seat, cell)
        search = (
            stacked(muted(narrator.word(refusal, {})) + narrator.why(refusal))
            if refusal
            else search_odds(play, narrator, self._seat, cell)
        )
        return stacked(*lines) + (fight or search)

    def _monster(self, monster: Monster) -> str:
        play, narrator = self._play, self._narrator
        lines = [narrator.figures(monster.card), say(_MOVEMENTS[play.rules.movements[monster.card]])]
        if monster.colour < play.rules.players:
            lines.append(tr("Colour: {seat}.", seat=narrator.seat(monster.colour)))
        if monster.cards:
            lines.append(tr("It keeps: {things}.", things=", ".join(map(narrator.card, monster.cards))))
        return stacked(*lines, self._distance(monster.cell)) + self._fight(monster.cell)

    def _colour(self, colour: int) -> str:
        play, narrator = self._play, self._narrator
        name = tinted(f"{language().noun(COLOUR_WORDS[COLOURS[colour]])}".capitalize(), theme.SEATS[colour], bold=True)
        routes = [(each, route_on(play, each, colour)) for each in play.state.monsters]
        count = sum(bool(route) for _, route in routes)
        lines = [f"{name}: {tr('{n} monster would move.', '{n} monsters would move.', n=count)}"]
        for monster, route in routes:
            for seat in play.state.seats_in(route[-1]) if route else []:
                lines.append(narrator.message(Message("ambush", {"card": monster.card, "rival": seat})))
        if colour < play.rules.players:
            lines.append(muted(tr("An Intervention for: {seat}.", seat=narrator.seat(colour))))
        return stacked(*lines)
