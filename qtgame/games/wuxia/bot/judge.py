"""A score for each option of a decision, from the deciding seat's view alone."""

from __future__ import annotations

from qtgame.engine.core import Play
from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.wuxia.actions import legal_actions
from qtgame.games.wuxia.battle import Guard, PickFighter, option_for
from qtgame.games.wuxia.bot import housekeeping
from qtgame.games.wuxia.bot.bidding import bid_scores
from qtgame.games.wuxia.bot.prospects import Prospect, best_prospect
from qtgame.games.wuxia.bot.tactics import Tactics, laying, stationing
from qtgame.games.wuxia.bot.worth import Worth
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.state import scene_of
from qtgame.games.wuxia.view import WuxiaView, known_state


def judge(rules: Canon, view: WuxiaView, decision: Decision, beginner: bool) -> list[float]:
    """A beginner doesn't look ahead in a battle, or see the danger of a strike or of being outbid."""
    worth = Worth(Play(rules, known_state(view)), view)
    key = decision.prompt.key
    if key in ("ask.bid", "ask.raise"):
        return bid_scores(worth, decision.seat, [int(option.args[0]) for option in decision.options[1:]], beginner)
    if key in ("ask.act", "ask.by", "ask.guard"):
        return _in_battle(worth, decision, Tactics(worth, decision.seat, beginner))
    if key in ("ask.storm", "ask.vanguard", "ask.oppose", "ask.oppose_again"):
        return [_before_battle(worth, decision, option) for option in decision.options]
    return [_alone(worth, decision, option) for option in decision.options]


def _in_battle(worth: Worth, decision: Decision, tactics: Tactics) -> list[float]:
    play, seat = worth.play, decision.seat
    frame = play.state.stack[-1]
    if isinstance(frame, Guard):
        return [tactics.guarding(frame, str(option.args[0]) if option.args else "") for option in decision.options]
    if isinstance(frame, PickFighter):
        tactics.chi[seat] += play.rules.quans[frame.card].cost  # it is paid already, and trying it pays again
        return [tactics.acting(action) for action in frame.actions(play)]
    scores = {DONE: tactics.stopping()}
    for action in legal_actions(play.rules, play.state.players[seat], scene_of(play), seat):
        option, score = option_for(play.rules.grid, action), tactics.acting(action)
        scores[option] = max(scores.get(option, score), score)
    return [scores[option] for option in decision.options]


def _before_battle(worth: Worth, decision: Decision, option: Option) -> float:
    scene = scene_of(worth.play)
    owner = scene.seats[0]
    chi = worth.play.state.players[owner].chi
    if option.verb == "storm":
        return Prospect(worth, owner, scene.mission, int(option.args[0])).best_value(chi)
    prospect = Prospect(worth, owner, scene.mission, scene.defender)
    if decision.seat == owner:
        return prospect.value(chi, int(option.args[0]) if option.args else 0)
    early = len(scene.armies[owner].cells)
    return 0.0 if option == DONE else prospect.opposing(decision.seat, chi, early, list(scene.seats[1:]))


def _alone(worth: Worth, decision: Decision, option: Option) -> float:
    """An option that can be weighed by itself."""
    play, seat, verb = worth.play, decision.seat, option.verb
    what = str(option.args[0]) if option.args else ""
    if verb in ("pass", "keep"):
        return worth.quan(seat, what) * (1 if verb == "keep" else -1)
    if verb == "draw":
        return housekeeping.drawing(worth, seat, int(what))
    if verb == "dao":
        return housekeeping.following_dao(worth, seat)
    if verb == "train":
        return housekeeping.training(worth, seat, int(what))
    if verb == "quan":
        return housekeeping.learning(worth)
    if verb == "graduate":
        return housekeeping.graduating(worth, seat, decision.prompt.args["level"])
    if verb == "done":  # the disciple stays, and its next step takes the place of another action
        return housekeeping.training(worth, seat, decision.prompt.args["level"]) - housekeeping.other_action(
            worth, seat
        )
    if verb == "activate":
        chi = play.state.players[seat].chi
        return best_prospect(worth, seat, what, chi).best_value(chi)
    if verb == "station":
        return stationing(play, seat, play.rules.grid.cells[what])
    if verb == "lay":
        return laying(play, seat, decision.prompt.args["card"], play.rules.grid.cells[what])
    return housekeeping.taking(worth, seat, what) if verb == "take" else worth.ability(seat, what, "lost")
