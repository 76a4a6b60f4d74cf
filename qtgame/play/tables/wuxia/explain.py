"""What the table says about the thing pointed at: sums, prices, and why it can't be played."""

from __future__ import annotations

from html import escape

from qtgame.effects.terms import NOBODY
from qtgame.effects.wording import word_clause
from qtgame.games.wuxia.actions import actions_a_turn, refuse_card
from qtgame.games.wuxia.designs import GUARD
from qtgame.games.wuxia.field import holder, open_elements
from qtgame.games.wuxia.gauges import CHI, DAN, GLORY, SUPPLIES, within_limits
from qtgame.games.wuxia.monastery import GRADUATION, TOP_LEVEL, refuse_quan
from qtgame.games.wuxia.outcome import upkeep
from qtgame.games.wuxia.score import POINTS
from qtgame.games.wuxia.state import MOST_CHI, MOST_GLORY, MOST_MONKS, MOST_SUPPLIES, Scene
from qtgame.games.wuxia.strikes import defence_parts
from qtgame.games.wuxia.view import known_quan
from qtgame.games.wuxia.villages import within_reach
from qtgame.play.narrator import stacked, tinted, why_link
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Gesture
from qtgame.play.tables.words import dotted, muted
from qtgame.play.tables.wuxia.forecast import forecast
from qtgame.play.tables.wuxia.hand import facing
from qtgame.play.tables.wuxia.prompts import graduation
from qtgame.play.tables.wuxia.scores import score_table
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.play.tips import Tip
from qtgame.render import theme
from qtgame.system.language import language, tr


def _refused(html: str) -> str:
    return tinted(html, theme.DANGER) if html else ""


def _barred(html: str, rule: str) -> str:
    """A refusal that the rules have no message for, with the link that theirs get from `Narrator.refusal`."""
    return _refused(html) + why_link(rule)


def holdings(sitting: Sitting, seat: int) -> list[str]:
    """What a monastery's figures in brief leave out."""
    player = sitting.view.players[seat]
    levels = tr("Disciples on levels: {levels}", levels=", ".join(map(str, player.disciples)))
    captures = sum(back.capture for back in player.backs)
    warning = tr("Holds {n} Capture card.", "Holds {n} Capture cards.", n=captures)
    return [levels if player.disciples else "", _refused(warning if captures else "")]


class Explainer:
    def __init__(self, sitting: Sitting, sources: set[Key]) -> None:
        self._sitting, self._sources = sitting, sources
        self._view, self._narrator = sitting.view, sitting.narrator
        self._player = sitting.state.players[sitting.seat]

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        sitting, scene = self._sitting, self._sitting.scene
        if aimed is not None and spot[0] == "cell" and sitting.asking in ("ask.act", "ask.by"):
            return Tip(forecast(sitting, aimed.move))
        if aimed is not None and aimed.target is not None and spot[0] != "level":
            return None
        match spot:
            case ("home",) | ("quan" | "mission" | "drawn" | "shown", _):
                return self._card(spot)
            case ("cell", _) if aimed is not None and sitting.decision is not None and sitting.asking == "ask.lay":
                return Tip(card=self._narrator.face(sitting.decision.prompt.args["card"]))
            case ("cell", _) if scene is not None and picked is None:
                return self._cell(scene, sitting.cell(spot))
            case ("army", int(seat)) if scene is not None:
                return Tip(self._army(scene, seat))
            case ("active",) if scene is not None and scene.mission:
                return Tip(stacked(*self._mission(scene.mission)), self._narrator.face(scene.mission))
            case ("player", int(seat)):
                return Tip(self._monastery(seat))
            case ("village", str(village)):
                return Tip(self._village(village), self._narrator.face(village))
            case ("gauge", str(gauge)):
                return Tip(self._gauge(gauge))
            case ("level", int(level)):
                return Tip(self._level(level))
            case ("deck", int(index)):
                return Tip(self._deck(index))
            case ("action", str(verb)):
                return self._action(verb)
            case ("bid", int(chi)):
                return Tip(self._bid(chi))
        return None

    def _card(self, spot: Key) -> Tip:
        sitting, scene = self._sitting, self._sitting.scene
        card, lines = sitting.card_at(spot), []
        if spot[0] == "mission":
            lines = self._mission(card)
        elif spot[0] == "quan" and card in known_quan(self._view.players[sitting.seat]):
            lines = [muted(tr("Your rivals have seen this card."))]
        if spot[0] != "mission" and spot not in self._sources:
            lines.append(self._held_back(scene, card, spot[0] == "home"))
        return Tip(stacked(*lines), facing(sitting, card, sitting.seat))

    def _mission(self, card: str) -> list[str]:
        """Its figures in words, and what each of its Elements brings."""
        narrator, design = self._narrator, self._sitting.rules.missions[card]
        elements = dict.fromkeys([*(element for element, _ in design.marked), *design.laid])
        listed = ", ".join(f"{narrator.card(each)}{self._bonus(each)}" for each in elements)
        return [narrator.figures(card), tr("Elements: {cards}", cards=listed)]

    def _bonus(self, element: str) -> str:
        abilities = self._sitting.rules.abilities[element]
        clauses = [word_clause(action, language()) for ability in abilities for action in ability.actions]
        words = self._narrator.face(element).text if any(each.conditions for each in abilities) else ", ".join(clauses)
        return f" ({escape(words)})" if words else ""

    def _held_back(self, scene: Scene | None, card: str, home: bool) -> str:
        sitting = self._sitting
        if sitting.asking == "ask.exchange":
            return _barred(tr("Your monastery's own card never leaves it (W4)."), "W4")
        if sitting.asking == "ask.guard":
            guard = scene is not None and not home and sitting.rules.quans[card].kind == GUARD
            unready = refuse_card(sitting.rules, self._player, scene, sitting.seat, card) if scene and guard else None
            if unready is not None and unready.key != "no.guard_now":
                return self._narrator.refusal(unready)
            return _barred(tr("It can't stop this strike (W20)."), "W20")
        if scene is None or sitting.asking != "ask.act":
            return ""
        if not home:
            return self._narrator.refusal(refuse_card(sitting.rules, self._player, scene, sitting.seat, card))
        waiting = scene.armies[sitting.seat].reserve
        words = tr("No cell of your edge is free (W19).") if waiting else tr("No fighter is in reserve (W19).")
        return _barred(words, "W19")

    def _cell(self, scene: Scene, cell: int) -> Tip:
        sitting, narrator = self._sitting, self._narrator
        seat, element, html = scene.board[cell], scene.elements[cell], ""
        if seat >= 0:
            parts = defence_parts(sitting.rules, sitting.state.players, scene, cell)
            html = stacked(tr("{seat}: a strike must reach this sum.", seat=narrator.seat(seat))) + narrator.parts(
                parts
            )
        elif scene.flags[cell] != NOBODY:
            html = stacked(
                tr("{seat}: a pair flags this cell, so rivals can't enter.", seat=narrator.seat(scene.flags[cell]))
            )
        if not element:
            return Tip(html)
        held = holder(scene, cell) if cell in open_elements(scene) else NOBODY
        lines = [
            tinted(tr("It counts for the objective."), theme.GOLD) if cell in scene.marked else "",
            tr("Held by: {seat}", seat=narrator.seat(held)) if held != NOBODY else "",
        ]
        return Tip(stacked(*lines) + html, narrator.face(element))

    def _army(self, scene: Scene, seat: int) -> str:
        narrator, army = self._narrator, scene.armies[seat]
        known = ", ".join(narrator.card(card) for card in known_quan(self._view.players[seat]))
        used = ", ".join(narrator.card(card) for card in army.used)
        return stacked(
            narrator.seat(seat),
            tr("On the Scene: {count}. In reserve: {reserve}.", count=len(army.cells), reserve=army.reserve),
            tr("Actions a turn: {count}.", count=actions_a_turn(self._view.players[seat].dan)),
            tr("Upkeep so far: {count}.", count=upkeep(army.brought)) if scene.mission else "",
            tr("Known cards: {cards}", cards=known) if known else "",
            tr("Used in this round: {cards}", cards=used) if used else "",
        )

    def _monastery(self, seat: int) -> str:
        sitting, narrator = self._sitting, self._narrator
        monastery = escape(language().pick(sitting.faction(seat).name))
        title = dotted(narrator.seat(seat), monastery, muted(narrator.level(seat)))
        more = "" if ("player", seat) in self._sources else muted(tr("Click to see its cards."))
        return stacked(title) + score_table(sitting, [seat]) + stacked(*holdings(sitting, seat), more)

    def _village(self, village: str) -> str:
        sitting, owner = self._sitting, self._view.villages[village]
        near = sitting.rules.villages.index(village) in within_reach(
            sitting.rules, sitting.state.villages, sitting.seat
        )
        far = sitting.asking == "ask.village" and not near and owner != sitting.seat
        return stacked(
            tr("Nobody's village") if owner == NOBODY else tr("Holder: {seat}", seat=self._narrator.seat(owner)),
            _barred(tr("No road joins it to your monastery or your villages (W27)."), "W27") if far else "",
        )

    def _gauge(self, gauge: str) -> str:
        dan = self._player.dan
        words = {
            CHI: tr("Pays for bids, blows and Quan cards. At {limit} you may learn a card.", limit=MOST_CHI),
            GLORY: tr("A point each. {limit} wins outright once a Mission deck is empty.", limit=MOST_GLORY),
            SUPPLIES: tr(
                "Pay for early fighters, armies and upkeep. Each one under {limit} costs {n} points.",
                limit=MOST_SUPPLIES,
                n=-POINTS["supplies"],
            ),
            DAN: tr(
                "Adds {half} to your strikes and against your rivals'. Actions a turn: {count}; Dan 3 and 6 add one.",
                half=dan // 2,
                count=actions_a_turn(dan),
            ),
        }
        return words.get(gauge) or tr("A monastery houses {limit} fighters and disciples in all.", limit=MOST_MONKS)

    def _level(self, level: int) -> str:
        lines = [f"<b>{tr('Training level {level}', level=level)}</b>"]
        if level in GRADUATION:
            lines.append(tr("Graduating here gives a fighter and {bonus}.", bonus=graduation(level)))
        if level == TOP_LEVEL:
            lines.append(tr("A disciple who gets here graduates at once."))
        if ("level", level) in self._sources:
            lines.append(tinted(tr("Click to train to level {level}.", level=level + 1), theme.LEGAL))
        return stacked(*lines)

    def _not_now(self, rule: str, *questions: str) -> str:
        """For a part of the courtyard that is used at other questions than the one that is asked."""
        if self._sitting.asking in ("", *questions):
            return ""
        return _barred(tr("Not now: this belongs to another step of the round."), rule)

    def _deck(self, index: int) -> str:
        deck = self._view.decks[index]
        if deck.top is None:
            return tr("This deck is empty.")
        lost = deck.top.chi - within_limits(self._player, CHI, deck.top.chi)
        return stacked(
            f"<b>{tr('{n} card', '{n} cards', n=deck.size)}</b>",
            tr("The top one gives {chi} Chi at once.", chi=deck.top.chi),
            tinted(tr("It is a Capture the Monastery card."), theme.GOLD) if deck.top.capture else "",
            _refused(tr("{chi} Chi would be lost over the limit.", chi=lost) if lost else ""),
            muted(tr("A Mission left in hand at the end costs {n} points.", n=-POINTS["missions"])),
            self._not_now("W6", "ask.draw"),
        )

    def _action(self, verb: str) -> Tip:
        view, later = self._view, self._not_now("W7", "ask.action", "ask.extra_action")
        if verb == "dao":
            last = self._narrator.face(view.dao_seen[0]) if view.dao_seen else None
            about = tr("The last Dao card drawn.") if last else tr("Most Dao cards help, and some hurt.")
            return Tip(stacked(about, later), last)
        if verb == "quan":
            left = tr("The Quan deck has {n} card.", "The Quan deck has {n} cards.", n=view.quan_deck)
            return Tip(
                stacked(left, self._narrator.refusal(refuse_quan(self._sitting.play, self._sitting.seat)) or later)
            )
        levels = [tr("Level {level}: {bonus}", level=level, bonus=graduation(level)) for level in GRADUATION]
        nobody = "" if self._player.disciples else _barred(tr("You have no disciple (W8)."), "W8")
        return Tip(stacked(tr("A disciple may then graduate as a fighter, with a bonus."), *levels, nobody or later))

    def _bid(self, chi: int) -> str:
        if self._sitting.asking not in ("ask.bid", "ask.raise"):
            return self._not_now("W11")
        if chi <= self._view.bid:
            return _barred(tr("A bid must be more than the last, which was {chi} (W11).", chi=self._view.bid), "W11")
        if chi > self._player.chi:
            return _barred(tr("You have only {chi} Chi (W11).", chi=self._player.chi), "W11")
        again = self._sitting.rules.open_bidding
        able = [
            self._narrator.seat(seat)
            for seat, rival in enumerate(self._view.players)
            if seat != self._sitting.seat and rival.backs and rival.chi > chi
            if not rival.passed and (again or not rival.paid)
        ]
        return stacked(
            f"<b>{tr('Bid {chi} Chi', chi=chi)}</b>",
            tr("You keep {chi} Chi for the battle.", chi=self._player.chi - chi),
            tr("Could still outbid you: {seats}", seats=", ".join(able)) if able else tr("Nobody could outbid you."),
        )
