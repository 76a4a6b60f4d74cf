"""The sentence and the buttons for this game's own questions."""

from __future__ import annotations

from qtgame.engine.messages import DONE, Decision
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.state import Adventure
from qtgame.games.munchkin.selling import SELL
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.tables.adventurer.prompts import best_plea, charity_warning, common_prompt, finish_fight, run_away
from qtgame.play.tables.munchkin.fight_scene import standing
from qtgame.play.tables.table import Button, Prompt
from qtgame.render import theme
from qtgame.system.language import say, tr

_MOVING_ON = {
    "ask.start": Phrase("Kick the door"),
    "ask.trouble": Phrase("Loot the room"),
    "ask.end": Phrase("End turn"),
    "ask.scavenge": Phrase("Draw"),
}


def prompt_for(play: Adventure, decision: Decision, narrator: Narrator, happening: str) -> Prompt:
    key = decision.prompt.key
    if key == "ask.fight":
        return _own_fight(play, decision)
    prompt = common_prompt(play, decision, narrator, Button(tr("Sell…"), (SELL,)), happening)
    if key not in _MOVING_ON:
        return prompt
    warning = charity_warning(play, decision.seat) if key == "ask.end" else ""
    return Prompt(prompt.html + warning, Button(say(_MOVING_ON[key]), (DONE,)), prompt.others)


def _own_fight(play: Adventure, decision: Decision) -> Prompt:
    winning = combat.shortfall(play) <= 0
    state = tinted(f"{standing(play)}.", theme.LEGAL if winning else theme.DANGER, bold=True)
    if winning:
        return finish_fight(state)
    run = run_away(play, decision.seat)
    plea = best_plea(play, decision)
    if plea is None:
        return Prompt(f"{state} {tr('Play a card or a power, or run.')}", run)
    return Prompt(f"{state} {tr('Play a card or a power, ask for help, or run.')}", plea, (run,))
