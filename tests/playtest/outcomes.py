"""Games played and added up without a `Lab`, so that a crash fails the test."""

from qtgame.games.packs import Content
from qtgame.playtest.batch import play_game
from qtgame.playtest.report import full_report
from qtgame.playtest.tally import Tally


def play_games(batch, numbers):
    rules = batch.rules()
    return [play_game(batch, rules, number) for number in numbers]


def report(batch, outcomes):
    tally = Tally()
    for outcome in outcomes:
        tally.add(outcome, len(batch.seats))
    return full_report(batch, tally, 0, Content(batch.packs), set())
