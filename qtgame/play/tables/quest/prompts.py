"""The sentence and the buttons for this game's own questions."""

from __future__ import annotations

from html import escape

from qtgame.effects.wording import word_ability, word_clause
from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.adventurer.victory import TAKE_ALL
from qtgame.games.quest.baggage import PICK_UP
from qtgame.games.quest.buying import BUY
from qtgame.games.quest.fights import BOSS
from qtgame.games.quest.rummaging import SEARCH, price_of
from qtgame.games.quest.state import Quest
from qtgame.games.quest.sums import supposing, tally
from qtgame.play.narrator import Narrator, stacked, tinted
from qtgame.play.tables.adventurer.prompts import best_plea, charity_warning, common_prompt, finish_fight, run_away
from qtgame.play.tables.quest.explain import search_odds
from qtgame.play.tables.quest.fight_panel import standing
from qtgame.play.tables.quest.forecast import boss_forecast, loss_kills, odds_colour, percent
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Button, Prompt
from qtgame.play.tables.words import muted
from qtgame.render import theme
from qtgame.system.language import language, tr

TURN: Key = ("turn",)
_LONGEST_DEAL = 20  # letters


def prompt_for(play: Quest, decision: Decision, narrator: Narrator, happening: str) -> Prompt:
    prompt = common_prompt(play, decision, narrator, Button(tr("Buy a level…"), (BUY,)), happening)
    seat, html = decision.seat, prompt.html
    match decision.prompt.key:
        case "ask.steps":
            return _steps(play, decision, narrator, prompt)
        case "ask.start":
            chance = tally(supposing(play, seat, play.state.heroes[seat].cell)).chance()
            return prompt._replace(main=Button(tr("Fight ({chance})", chance=percent(chance)), (DONE,)))
        case "ask.fight" | "ask.dice":
            return _own_fight(play, decision)
        case "ask.turn_tile":
            turn = Option("turn", (play.state.dungeon.room(decision.prompt.args["cell"]).turn,))
            return Prompt(html, Button(tr("Set the tile"), (turn,)), (Button(tr("Turn it"), (), control=TURN),))
        case "ask.colour":
            mine, *rest = (Button(narrator.name(int(each.args[0])), (each,)) for each in decision.options)
            why = muted(tr("It won't leave that player, who draws a card for beating it."))
            return Prompt(f"{html} {why}", mine, tuple(rest))
        case "ask.purchase":  # the rules' own line is shared with a game whose Russian has another word for gold
            sold = decision.prompt.args["gold"]
            return prompt._replace(html=tr("Choose what to sell: {gold} gold so far.", context="coins", gold=sold))
        case "ask.pick_up":
            return Prompt(html, Button(tr("Take all"), (TAKE_ALL,)), (Button(tr("Done"), (DONE,)),))
    return prompt


def _deal(play: Quest, narrator: Narrator, seat: int, option: Option) -> Button:
    room, index = play.state.room_of(seat), int(option.args[0])
    ability, names = play.rules.abilities[room.card][index], narrator.setup.content.names
    effect, price = word_clause(ability.actions[0], language(), names), price_of(play, room.cell, index)
    label = tr("Pay {gold}: {effect}", gold=price, effect=effect) if price else tr("Deal: {effect}", effect=effect)
    if ability.conditions or ability.actions[1:] or len(label) > _LONGEST_DEAL:  # its tip has the whole of it
        label = tr("Deal for {gold}", gold=price) if price else tr("Deal")
    return Button(
        label, (option,), tip=stacked(escape(word_ability(ability, language(), names)), tr("It takes a step."))
    )


def _steps(play: Quest, decision: Decision, narrator: Narrator, common: Prompt) -> Prompt:
    seat, options, left = decision.seat, decision.options, decision.prompt.args["n"]
    buttons = [_deal(play, narrator, seat, option) for option in options if option.verb == "deal"]
    if SEARCH in options:
        odds = search_odds(play, narrator, seat, play.state.heroes[seat].cell)
        buttons.insert(0, Button(tr("Search", context="verb"), (SEARCH,), tip=odds + stacked(tr("It takes a step."))))
    if PICK_UP in options:
        buttons.append(Button(tr("Pick up"), (PICK_UP,), tip=tr("It takes a step.")))
    html = common.html if left else tr("You have no steps left.")
    if BOSS in options:
        buttons.append(Button(tr("Fight the Boss"), (BOSS,), tip=boss_forecast(play, narrator, seat)))
        html = tinted(tr("The Boss awaits you."), theme.GOLD, bold=True)
    elif play.state.players[seat].level >= TOP_LEVEL:
        errand = tinted(tr("Go to the Entrance to fight the Boss."), theme.GOLD, bold=True)
        html = f"{errand} {tr('{n} step left.', '{n} steps left.', n=left)}"
    others = (*common.others[::-1], *buttons)
    return Prompt(html + charity_warning(play, seat), Button(tr("End turn"), (DONE,)), others)


def _own_fight(play: Quest, decision: Decision) -> Prompt:
    chance = tally(play).chance()
    state = tinted(f"{standing(play)}.", odds_colour(chance), bold=True)
    if decision.prompt.key == "ask.dice":
        if chance:
            return finish_fight(state)
        if loss_kills(play, decision.seat):
            last = tr("Change a die if you can: at 1 health, this loss kills you.")
            return Prompt(f"{state} {last}", Button(tr("Accept death"), (DONE,)))
        run = run_away(play, decision.seat)
        return Prompt(f"{state} {tr('Change a die if you can, or lose 1 health and run.')}", run)
    plea = best_plea(play, decision)
    advice = (
        tr("Play a card or a power, or roll.") if plea is None else tr("Play a card, ask for help, or roll the dice.")
    )
    if chance < 1 and loss_kills(play, decision.seat):
        advice = f"{tinted(tr('At 1 health, losing means death.'), theme.DANGER)} {advice}"
    roll = Button(tr("Roll the dice"), (DONE,))
    if plea is None:
        return Prompt(f"{state} {advice}", roll)
    return Prompt(f"{state} {advice}", *((plea, (roll,)) if 2 * chance < 1 else (roll, (plea,))))
