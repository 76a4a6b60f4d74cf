"""The sentence and the buttons for each question."""

from __future__ import annotations

from collections.abc import Callable

from qtgame.engine.messages import DONE, Decision
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.bargain import ACCEPT, BARTER, COUNTER, SEND
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.charity import excess, needy
from qtgame.games.adventurer.playing import Land
from qtgame.games.adventurer.state import PLAYERS, Adventure
from qtgame.games.adventurer.victory import TAKE_ALL
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.tables.adventurer.fight_scene import escape_percent
from qtgame.play.tables.adventurer.gestures import FORMS
from qtgame.play.tables.table import Button, Prompt
from qtgame.render import theme
from qtgame.system.language import say, tr

_MOVING_ON = {
    "ask.lay_out": Phrase("Ready"),
    "ask.received": Phrase("Done"),
    "ask.look": Phrase("Done"),
    "ask.pay_more": Phrase("Done"),
    "ask.rolled": Phrase("Accept the roll"),
}


def _target(play: Adventure, narrator: Narrator) -> str:
    """Of the card that waits to be answered."""
    waiting = (frame for frame in reversed(play.state.stack) if isinstance(frame, Land))
    land = next((frame for frame in waiting if frame.source.card == play.state.playing[-1]), None)
    if land is None:
        return ""
    source = land.source
    aim = play.rules.designs[source.card].moments[land.index].aim
    if aim in ("player", "rival"):
        return narrator.seat(source.seat if aim == "player" else source.other)
    if aim == "side":
        return tr("the players' side") if source.other == PLAYERS else tr("the monsters' side")
    foe = play.state.combat().foe(source.other) if aim == "monster" else None
    return "" if foe is None else narrator.card(foe.card)


def situation(play: Adventure, narrator: Narrator, standing: Callable[[], str]) -> str:
    """From what everyone can see. `standing` says how a fight is going."""
    state, fight = play.state, play.state.fight
    if state.playing:
        card, target = narrator.card(state.playing[-1]), _target(play, narrator)
        aimed = f" {tr('Target: {target}.', target=target)}" if target else ""
        return tr("{card} is about to take effect.", card=card) + aimed
    if fight is not None and fight.flight is not None:
        return narrator.word("ask.run", {"rival": fight.flight.seat})
    if fight is not None:
        return tr("{seat} is fighting: {standing}.", seat=narrator.seat(fight.fighter), standing=standing().lower())
    return ""


def charity_warning(play: Adventure, seat: int) -> str:
    over = excess(play, seat)
    fate = tr("{n} card must go to charity.", "{n} cards must go to charity.", n=over)
    if not needy(play, seat):
        fate = tr("{n} card must be discarded.", "{n} cards must be discarded.", n=over)
    return f" {tinted(fate, theme.GOLD)}" if over else ""


def best_plea(play: Adventure, decision: Decision) -> Button | None:
    """It opens the form on the strongest of those who may be asked."""
    pleas = [option for option in decision.options if option.verb == "ask_help"]
    strongest = max(pleas, key=lambda plea: strength(play, int(plea.args[0])), default=None)
    return None if strongest is None else Button(tr("Ask for help…"), (strongest,))


def run_away(play: Adventure, seat: int) -> Button:
    return Button(tr("Run away ({chance})", chance=escape_percent(play, seat)), (DONE,))


def finish_fight(standing: str) -> Prompt:
    return Prompt(f"{standing} {tr('Your rivals may still interfere.')}", Button(tr("Finish the fight"), (DONE,)))


def common_prompt(play: Adventure, decision: Decision, narrator: Narrator, sale: Button, happening: str) -> Prompt:
    """`sale` is the game's way to turn goods into levels, and `happening` the situation."""
    key, options, seat = decision.prompt.key, decision.options, decision.seat
    html = narrator.message(decision.prompt)
    extras = tuple(each for each in (sale, Button(tr("Trade…"), (BARTER,))) if each.move[0] in options)
    if ACCEPT in options:
        return Prompt(
            html,
            Button(tr("See the offer…"), (COUNTER,)),
            (Button(tr("Decline"), (DONE,)), Button(tr("Accept"), (ACCEPT,))),
        )
    if key in FORMS:
        return Prompt(html, Button(tr("Go on…"), {"ask.draft": (SEND,), "ask.partner": (BARTER,)}.get(key, sale.move)))
    if TAKE_ALL in options:
        return Prompt(html, Button(tr("Take"), (TAKE_ALL,)))
    if DONE not in options:
        return Prompt(html, None, extras)
    label = say(_MOVING_ON[key]) if key in _MOVING_ON else tr("Pass")
    if key in ("ask.interfere", "ask.meddle", "ask.answer"):
        html = f"{happening} {tr('Play a card or a power, or pass.')}"
    elif key == "ask.run" and decision.prompt.args["rival"] == seat:
        label = tr("Roll ({chance})", chance=escape_percent(play, seat))
    return Prompt(html, Button(label, (DONE,)), extras)
