"""The one sentence that says what is asked, and its buttons."""

from __future__ import annotations

from html import escape

from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.wuxia.armies import ARMY_PRICE, SEND
from qtgame.games.wuxia.monastery import GRADUATE, GRADUATION
from qtgame.games.wuxia.state import scene_of
from qtgame.games.wuxia.vocabulary import CHANGES
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Button, Gesture, Prompt
from qtgame.play.tables.words import muted
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.system.language import say, tr


def graduation(level: int) -> str:
    """The bonus of a level, in words."""
    return ", ".join(say(CHANGES[f"gain_{gauge}"][2], n=amount) for gauge, amount in GRADUATION[level])


def prompt_for(sitting: Sitting, decision: Decision, picked: Key | None, gestures: list[Gesture]) -> Prompt:
    html = sitting.narrator.message(decision.prompt)
    onward = next((each for each in gestures if each.source == picked and each.target is not None), None)
    if decision.prompt.key == "ask.exchange" and (rivals := sitting.rules.players - 1) > 1:
        number = (decision.prompt.args["rival"] - decision.seat) % sitting.rules.players
        count = tr("Card {number} of {count}; each rival passes you one too.", number=number, count=rivals)
        html += " " + muted(count)
    match decision.prompt.key:
        case "ask.exchange" | "ask.keep" | "ask.activate" if onward is not None:
            labels = {"pass": tr("Pass this card"), "keep": tr("Keep this card"), "activate": tr("Activate")}
            return Prompt(html, Button(labels[onward.move[0].verb], onward.move))
        case "ask.action" | "ask.extra_action" if picked is not None:
            return Prompt(tr("Pick the disciple on your training track."))
        case "ask.graduate":
            level = decision.prompt.args["level"]
            now, later = graduation(level), graduation(level + 1)
            terms = tr("Graduating now gives a fighter and {now}; on the next level, {later}.", now=now, later=later)
            return Prompt(f"{html} {terms}", _done(tr("Keep training")), (Button(tr("Graduate"), (GRADUATE,)),))
        case "ask.bid" | "ask.raise":
            return Prompt(html, _done(tr("Pass")))
        case "ask.vanguard":
            return Prompt(html, _done(tr("None", context="early fighters")), _vanguards(sitting, decision))
        case "ask.oppose" | "ask.oppose_again":
            send = tr("Send it for {n} Supply", "Send it for {n} Supplies", n=ARMY_PRICE)
            alone = len(scene_of(sitting.play).seats) == 1
            terms = tr("If nobody goes, you get an extra monastery action.") if alone else ""
            html += " " + muted(f"{tr('Fighters cost upkeep.')} {terms}")
            return Prompt(html, _done(tr("Stay at home")), (Button(send, (SEND,)),))
        case "ask.lay":
            does = escape(sitting.narrator.face(decision.prompt.args["card"]).text)
            return Prompt(f"{html} {muted(does)}")
        case "ask.act":
            return Prompt(f"{_next_step(sitting, picked, gestures)} {html}", _done(tr("End turn")))
        case "ask.guard":
            advice = tr("Click a guard to save your fighter.") if gestures else ""
            return Prompt(f"{html} {advice}", None, (_done(tr("Don't guard")),))  # Space must not cost a fighter
    return Prompt(html)


def guard_call(sitting: Sitting) -> Prompt:
    """At one screen. It has no gold button, since the striker's Space would then answer for the target."""
    strike, narrator = sitting.strike, sitting.narrator
    assert strike is not None
    args = {"rival": scene_of(sitting.play).board[strike.start], "cell": sitting.grid.names[strike.target]}
    told = narrator.word("ask.guard", args | {"attack": strike.attack, "defence": strike.defence})
    buttons = Button(tr("Don't guard"), ()), Button(tr("Look for a guard"), (), strike.seat)
    return Prompt(f"{told} {tr('{seat}, do you guard?', seat=narrator.seat(strike.seat))}", None, buttons)


def _done(label: str) -> Button:
    return Button(label, (DONE,))


def _vanguards(sitting: Sitting, decision: Decision) -> tuple[Button, ...]:
    one, two = sitting.rules.missions[scene_of(sitting.play).mission].prices
    buttons = (
        Button(tr("One for {n} Supply", "One for {n} Supplies", n=one), (Option("field", (1,)),)),
        Button(tr("Two for {n} Supply", "Two for {n} Supplies", n=two), (Option("field", (2,)),)),
    )
    return tuple(each for each in buttons if each.move[0] in decision.options)


def _next_step(sitting: Sitting, picked: Key | None, gestures: list[Gesture]) -> str:
    if picked is None and not gestures:
        return tr("There is nothing that you can do.")
    if picked == ("home",) or (picked is None and not scene_of(sitting.play).armies[sitting.seat].cells):
        return tr("Click a lit cell of your edge to bring a fighter on.")
    if picked is None:
        return tr("Pick a fighter or a card.")
    if picked[0] == "cell":
        return tr("Pick a cell to step to, or an enemy to strike.")
    return tr("Pick a target for {card}.", card=sitting.narrator.card(sitting.card_at(picked)))
