"""What the duel's table says about the thing pointed at: odds, itemised figures, and why it can't be played."""

from __future__ import annotations

from html import escape

from qtgame.engine.messages import Decision, Message
from qtgame.games.duel.board import CELL, NAME, WIDTH
from qtgame.games.duel.buying import refuse_card, refuse_collector, refuse_library
from qtgame.games.duel.forecast import Exchange, exchanges
from qtgame.games.duel.game import RARITY_LABELS
from qtgame.games.duel.moving import reach, refuse_move
from qtgame.games.duel.state import LIBRARY_COST, RARITIES, SPEEDS, Duel, Unit
from qtgame.games.duel.strikes import COLLECTOR, PLAYER, awake, targets
from qtgame.games.duel.sums import auras, collector_cost, figure_parts, figures, full_health, income_parts
from qtgame.games.duel.verbs import FIGURES
from qtgame.play.narrator import Narrator, stacked, tinted
from qtgame.play.tables.duel.gestures import aimed_action
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Gesture
from qtgame.play.tables.words import muted, titled_sum, whole_percent
from qtgame.play.tips import Tip
from qtgame.render import theme
from qtgame.system.language import language, say, tr


class Explainer:
    def __init__(self, duel: Duel, viewer: int, decision: Decision | None, narrator: Narrator) -> None:
        self._duel = duel
        self._viewer = viewer
        self._decision = decision
        self._narrator = narrator
        self._asking = "" if decision is None else decision.prompt.key
        self._player = viewer if decision is None else decision.seat  # who would be clicking

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        if aimed is not None and aimed.target is not None:
            return Tip(self._outlook(aimed))
        match spot:
            case ("hand", int(index)) if picked is None:
                return self._hand_card(index)
            case ("cell", str(name)) if (unit := self._duel.state.board[CELL[name]]) is not None:
                return self._unit(unit) if picked is None else Tip(self._later(picked, name))
            case ("library", int(seat), int(rarity)):
                return Tip(self._library(seat, rarity))
            case ("slot", int(seat), int(column)):
                return Tip(self._slot(seat, column))
            case ("purse", int(seat)):
                parts = income_parts(self._duel, seat, auras(self._duel))
                return Tip(titled_sum(self._narrator, tr("Income"), parts))
            case ("player", int(seat)):
                faction = self._narrator.setup.content.factions[self._duel.state.players[seat].faction]
                name, about = (escape(language().pick(text)) for text in (faction.name, faction.description))
                first = self._narrator.seat(self._duel.state.first)
                return Tip(stacked(f"<b>{name}</b>", about, tr("First in every round: {seat}.", seat=first)))
        return None

    def shows_reach(self, unit: Unit) -> bool:
        """Not while an ability is aimed, since its targets are marked in the same red."""
        return unit.seat != self._player and not unit.stunned and self._asking != "target"

    def _why_not(self, refusal: Message | str | None) -> str:
        if not refusal:
            return ""
        return self._narrator.refusal(Message(refusal, {}) if isinstance(refusal, str) else refusal)

    def _out_of_step(self, *allowed: str) -> str:
        """Why nothing of this kind can be done now, if the pending question is not one of those allowed."""
        if self._asking in allowed or self._duel.state.ending:
            return ""
        if self._decision is None or self._duel.state.active != self._player:
            return "no.not_your_turn"
        known = {"ask.draw": "no.draw_first", "target": "no.target_first"}
        return known.get(self._asking, "no.moving_over" if "ask.move" in allowed else "no.buying_over")

    def _hand_card(self, index: int) -> Tip:
        card = self._duel.state.players[self._viewer].hand[index]
        refusal = self._out_of_step("ask.buy", "ask.discard")
        unaffordable = refuse_card(self._duel, self._viewer, card) if self._asking == "ask.buy" else None
        return self._card(card, stacked(self._why_not(refusal or unaffordable)))

    def _library(self, seat: int, rarity: int) -> str:
        player = self._duel.state.players[seat]
        size = len(player.libraries[rarity])
        title = f"<b>{say(RARITY_LABELS[RARITIES[rarity]])}</b> · {tr('{n} card', '{n} cards', n=size)}"
        if rarity < player.opened:
            return stacked(title, self._why_not("no.empty" if self._asking == "ask.draw" and not size else ""))
        offer = tr("Opens for {cost} Babos$, and allows one more collector.", cost=LIBRARY_COST[rarity])
        if seat != self._player:
            return stacked(title, offer)
        refusal = self._out_of_step("ask.buy") or refuse_library(self._duel, seat, rarity)
        return stacked(title, offer, self._why_not(refusal))

    def _slot(self, seat: int, column: int) -> str:
        rules, player = self._duel.rules, self._duel.state.players[seat]
        title = f"<b>{tr('Collector')}</b>"
        income = tr("Adds {income} Babos$ to its owner's income.", income=rules.collector_income)
        if player.collectors[column]:
            return stacked(
                title,
                income,
                tr("Health: {left} of {full}.", left=player.collectors[column], full=rules.collector_health),
            )
        if seat != self._player:
            return ""
        cost = tr("Costs {cost} Babos$.", cost=collector_cost(rules, player.standing_collectors()))
        return stacked(
            title, f"{cost} {income}", self._why_not(self._out_of_step("ask.buy") or refuse_collector(self._duel, seat))
        )

    def _unit(self, unit: Unit) -> Tip:
        rules, bonuses = self._duel.rules, auras(self._duel)
        html = ""
        if unit.damage:
            full = full_health(rules, unit)
            html += stacked(tr("Health: {left} of {full}.", left=full - unit.damage, full=full))
        names = {name: f"{language().noun(phrase)}".capitalize() for name, phrase in FIGURES.items()}
        for figure, name in (names | {"armour": tr("Armour")}).items():
            parts = figure_parts(rules, unit, bonuses, figure)
            if len(parts) > (figure != "armour"):
                html += titled_sum(self._narrator, name, parts)
        if self.shows_reach(unit) and reach(self._duel, unit):
            html += stacked(muted(tr("Dashed cells: where it could move.")))
        return self._card(unit.card, html + stacked(self._harm(unit), self._why_not(self._held_back(unit))))

    def _harm(self, unit: Unit) -> str:
        """What the ability that is being aimed would leave of this target."""
        decision = self._decision
        if decision is None or self._asking != "target":
            return ""
        action = aimed_action(self._duel, decision)
        offered = any(option.args == (NAME[unit.cell],) for option in decision.options)
        if not offered or action.term.op != "damage":
            return ""
        left = full_health(self._duel.rules, unit) - unit.damage - decision.prompt.args["n"]
        words = tr("That leaves it {count} health.", count=left) if left > 0 else tr("That kills it.")
        return tinted(words, theme.GOLD, bold=True)

    def _card(self, card: str, html: str) -> Tip:
        return Tip(stacked(self._narrator.figures(card)) + html, self._narrator.face(card))

    def _held_back(self, unit: Unit) -> str:
        duel = self._duel
        if not awake(unit):
            return "no.sick" if unit.sick else "no.stunned"
        if unit.seat != self._player or self._decision is None or self._asking in ("target", "ask.discard"):
            return ""
        if not self._asking.startswith("ask.strike"):
            return self._out_of_step("ask.buy", "ask.move", "ask.finish") or refuse_move(duel, unit, auras(duel))
        reasons = {
            "no.struck": unit.struck,
            "no.attack": figures(duel.rules, unit, auras(duel)).attack == 0,
            "no.target": not targets(duel.state, unit),
            "no.step": SPEEDS[duel.rules.designs[unit.card].speed] != self._decision.prompt.args["speed"],
        }
        return next((key for key, holds in reasons.items() if holds), "")

    def _later(self, picked: Key, cell: str) -> str:
        """The odds against a neighbour, for a player who points at it while there are still moves to make."""
        if picked[0] != "cell" or self._asking not in ("ask.buy", "ask.move"):
            return ""
        start = CELL[str(picked[1])]
        found = [each for each in exchanges(self._duel, start, start) if each.target == cell]
        wait = muted(tr("Strikes come after all the moves."))
        return stacked(*self._odds(self._duel.state.at(start), start, found[0]), wait) if found else ""

    def _outlook(self, gesture: Gesture) -> str:
        last = gesture.move[-1]
        if last.verb not in ("to", "strike"):
            return ""
        start = CELL[str(gesture.source[1])]
        goal = CELL[str(last.args[0])] if last.verb == "to" else start
        unit = self._duel.state.at(start)
        found = [
            each for each in exchanges(self._duel, start, goal) if last.verb == "to" or each.target == last.args[1]
        ]
        return stacked(*(line for each in found for line in self._odds(unit, goal, each)))

    def _odds(self, unit: Unit, cell: int, exchange: Exchange) -> list[str]:
        narrator, blow, reply = self._narrator, exchange.blow, exchange.reply
        chance = tinted(whole_percent(blow.chance), theme.LEGAL, bold=True)
        if exchange.target == PLAYER:
            rival = narrator.seat(1 - unit.seat)
            won = tinted(tr("That wins the game."), theme.GOLD, bold=True) if blow.kills else ""
            return [tr("Can strike {seat} for {n}.", seat=rival, n=blow.damage), won] if blow.chance else []
        if exchange.target == COLLECTOR:
            left = self._duel.state.players[1 - unit.seat].collectors[cell % WIDTH] - blow.damage
            words = (
                tr("Can destroy the collector.") if blow.kills else tr("Can leave the collector at {n} health.", n=left)
            )
            return [words] if blow.chance else []
        enemy = self._duel.state.at(CELL[exchange.target])
        card, other = narrator.card(unit.card), narrator.card(enemy.card)
        first = tr("{card} strikes before {other}", card=card, other=other)
        second = tr("{card} strikes after {other}", card=card, other=other)
        lines = [f"<b>{first if exchange.first else second}</b>"]
        if blow.chance or exchange.evasion:
            outcome = (
                tr("{chance} to kill it", chance=chance)
                if blow.kills
                else tr("{chance} to deal {n} damage", chance=chance, n=blow.damage)
            )
            rolls = "1" if exchange.evasion == 1 else f"1–{exchange.evasion}"
            lines.append(f"{outcome} {tr('(it evades on {rolls})', rolls=rolls)}" if exchange.evasion else outcome)
        risk = tinted(whole_percent(reply.chance), theme.DANGER, bold=True)
        if reply.chance:
            lines.append(
                tr("{chance} to be killed", chance=risk)
                if reply.kills
                else tr("{chance} to take {n} damage", chance=risk, n=reply.damage)
            )
        else:
            lines.append(muted(tr("No strike back")))
        return lines
