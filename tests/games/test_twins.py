"""Where a rule is written a second time for speed, both must give the same answers."""

from qtgame.engine.core import Play
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.games.duel.board import CELLS, paths
from qtgame.games.duel.masks import cells_of, walk
from qtgame.games.duel.moving import reach, refuse_move
from qtgame.games.duel.position import Position, hit
from qtgame.games.duel.strikes import evades, hit_damage
from qtgame.games.duel.style import PRACTISED
from qtgame.games.duel.sums import DIE, auras, figures
from qtgame.games.duel.worth import hit_chance
from qtgame.games.registry import GAMES
from qtgame.games.wuxia.actions import legal_actions
from qtgame.games.wuxia.battle import Guard, _act, _spend_card
from qtgame.games.wuxia.bot.tactics import Tactics
from qtgame.games.wuxia.bot.worth import Worth
from tests.games.proving import base_content


def positions(name, players, decisions):
    """A match at each decision of random play, which seldom takes the option that only moves on."""
    rules, _ = GAMES[name].rules(base_content(name), players, {})
    match, dice = Match.start(rules, 1), Dice.seeded(1)
    for _ in range(decisions):
        if match.decision is None:
            return
        yield match
        options = list(match.decision.options)
        match.take(dice.pick(options if dice.below(4) == 0 else options[1:] or options))


def test_a_duel_bot_walks_its_masks_as_the_rules_walk_the_board():
    dice = Dice.seeded(1)
    for _ in range(200):
        start, steps = dice.below(CELLS), dice.below(13)
        board = ["unit" if cell == start or dice.below(3) == 0 else None for cell in range(CELLS)]
        free = sum(1 << cell for cell in range(CELLS) if board[cell] is None)
        assert cells_of(walk(start, steps, free)) == sorted([start, *paths(board, start, steps)])


def test_a_duel_bot_knows_the_odds_of_evading():
    for evasion in range(DIE + 1):
        assert round(hit_chance(evasion) * DIE, 9) == sum(not evades(evasion, roll) for roll in range(1, DIE + 1))


def test_a_duel_bot_reads_moves_and_hits_from_its_view_as_the_rules_do_from_the_state():
    seen = set()
    for match in positions("duel", 2, 400):
        if match.decision.prompt.key != "ask.move":
            continue
        play, position = match.play, Position(match.rules, match.view(match.decision.seat), PRACTISED)
        bonuses = auras(play)
        now = {unit.cell: figures(play.rules, unit, bonuses) for unit in play.state.units}
        for friend in position.friends:
            unit = play.state.at(friend.cell)
            refusal = refuse_move(play, unit, bonuses)
            assert cells_of(position.reach(friend)) == sorted([unit.cell, *([] if refusal else reach(play, unit))])
            assert all(hit(friend, each) == hit_damage(now[unit.cell], now[each.cell]) for each in position.enemies)
            seen.add(refusal)
    assert seen >= {"", "no.sick", "no.moved"}


def test_a_wuxia_bot_tries_an_action_as_the_rules_take_it():
    kinds = set()
    for match in positions("wuxia", 3, 600):
        seat = match.decision.seat
        if match.decision.prompt.key != "ask.act":
            continue
        tactics = Tactics(Worth(match.play, match.view(seat)), seat, beginner=True)  # who expects no guard
        actions = legal_actions(match.rules, match.state.players[seat], match.state.scene, seat)
        for action in {action.kind: action for action in actions}.values():
            scene, chi = match.state.scene.copy(), tactics.chi.copy()
            tactics._apply(scene, chi, action)
            play = Play(match.rules, match.state.copy())
            if action.card:
                _spend_card(play, seat, action.card)
            _act(play, seat, action)
            if isinstance(guard := play.state.stack[-1], Guard):
                guard.answer(play, guard.ask(play).options[0])
            scene.acted = True  # the bot has no use for it
            assert (scene, chi) == (play.state.scene, [player.chi for player in play.state.players])
            kinds.add(action.kind)
    assert kinds == {"enter", "step", "blow", "strike", "leap", "throw"}
