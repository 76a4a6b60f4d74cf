"""What a move on the Scene would come to, said before it is made."""

from __future__ import annotations

from qtgame.engine.messages import total
from qtgame.games.wuxia.actions import BLOW, ENTER, STEP, Action, landing
from qtgame.games.wuxia.designs import LEAP, STRIKE, THROW
from qtgame.games.wuxia.field import bring_on, holder, knock_out, objective_met, open_elements, shift
from qtgame.games.wuxia.outcome import upkeep
from qtgame.games.wuxia.state import Scene, scene_of
from qtgame.games.wuxia.strikes import BLOW_COST, attack_parts, defence_parts
from qtgame.play.narrator import stacked, tinted
from qtgame.play.tables.table import Move
from qtgame.play.tables.words import muted, titled_sum
from qtgame.play.tables.wuxia.gestures import card_plays
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import theme
from qtgame.system.language import tr


def actions_of(sitting: Sitting, move: Move) -> list[Action]:
    """In order. Where several fighters could play a card: the hardest strike, or for a leap or throw, none."""
    cells, option = sitting.grid.cells, move[0]
    if option.verb in ("play", "by"):
        plays = card_plays(sitting, option)
        if plays[0].kind == STRIKE:
            return [max(plays, key=lambda action: _attack(sitting, action))]
        return plays if len(plays) == 1 else []
    if option.verb in (ENTER, STEP, BLOW):
        return [Action(each.verb, "", cells[str(each.args[0])], cells[str(each.args[-1])]) for each in move]
    return []


def forecast(sitting: Sitting, move: Move) -> str:
    actions = actions_of(sitting, move)
    several = move[0].verb == "play" and len(card_plays(sitting, move[0])) > 1
    choice = muted(tr("You will then pick the fighter who does it.")) if several else ""
    if not actions:
        return choice
    before, grid = scene_of(sitting.play), sitting.grid
    after, (kind, card, start, target) = before.copy(), actions[0]
    if kind == ENTER:
        bring_on(grid, after, sitting.seat, target)
        html = stacked(f"<b>{tr('Bring a fighter on')}</b>", *(_upkeep(sitting, after) if before.mission else ()))
    elif kind in (STEP, LEAP):
        for action in actions:
            shift(grid, after, action.start, action.target)
        html = stacked(tr("Takes {n} action.", "Takes {n} actions.", n=len(actions)) if len(actions) > 1 else "")
    elif kind == THROW:
        goal = landing(sitting.rules, before, card, start, target)
        shift(grid, after, target, goal)
        html = stacked(tr("Throws the fighter to {cell}. No guard stops it.", cell=grid.names[goal]))
    else:
        html = _strike(sitting, actions[0], after)
    return html + stacked(choice, *_consequences(sitting, before, after))


def _upkeep(sitting: Sitting, scene: Scene) -> list[str]:
    due, supplies = upkeep(scene.armies[sitting.seat].brought), sitting.view.players[sitting.seat].supplies
    lines = [tr("Your upkeep will be {n} Supply.", "Your upkeep will be {n} Supplies.", n=due)]
    if due > supplies:
        warning = tr("You have {count}. Each one that you lack then costs a fighter (W26).", count=supplies)
        lines.append(tinted(warning, theme.DANGER))
    return lines


def _attack(sitting: Sitting, action: Action) -> int:
    return total(attack_parts(sitting.rules, sitting.state.players, scene_of(sitting.play), *action[1:]))


def _strike(sitting: Sitting, action: Action, after: Scene) -> str:
    rules, players, narrator = sitting.rules, sitting.state.players, sitting.narrator
    attack = attack_parts(rules, players, after, action.card, action.start, action.target)
    defence = defence_parts(rules, players, after, action.target)
    rival, ours, theirs = after.board[action.target], total(attack), total(defence)
    html = titled_sum(narrator, tr("Your strike"), attack) + titled_sum(narrator, tr("The target"), defence)
    price = muted(tr("It costs {chi} Chi.", chi=BLOW_COST)) if action.kind == BLOW else ""
    if ours < theirs:
        return html + stacked(
            tinted(tr("{attack} against {defence}: no effect", attack=ours, defence=theirs), theme.DANGER, True), price
        )
    knock_out(sitting.grid, after, action.target)
    guard = tr(
        "{seat} has {chi} Chi, and would need a guard of +{least}.",
        seat=narrator.seat(rival),
        chi=players[rival].chi,
        least=ours - theirs + 1,
    )
    verdict = tinted(tr("{attack} against {defence}: a knockout", attack=ours, defence=theirs), theme.LEGAL, bold=True)
    return html + stacked(verdict, muted(guard), price)


def _consequences(sitting: Sitting, before: Scene, after: Scene) -> list[str]:
    seat = sitting.seat
    raised = [name for cell, name in enumerate(sitting.grid.names) if after.flags[cell] == seat != before.flags[cell]]
    lines = [tr("Your pair would flag {cells}.", cells=", ".join(raised))] if raised else []
    won = [cell for cell in open_elements(after) if holder(after, cell) == seat != holder(before, cell)]
    if won:
        cards = ", ".join(sitting.narrator.card(after.elements[cell]) for cell in won)
        lines.append(tr("You would hold: {cards}.", cards=cards))
    if before.mission:
        design = sitting.rules.missions[before.mission]
        if (met := objective_met(design, after)) != objective_met(design, before):
            words = tr("The objective would be met.") if met else tr("The objective would no longer be met.")
            lines.append(tinted(words, theme.LEGAL if met == (seat == before.seats[0]) else theme.DANGER, bold=True))
    return lines
