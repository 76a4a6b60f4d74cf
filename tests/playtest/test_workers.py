"""One report, wherever the games are played and whatever befalls the workers."""

import multiprocessing
import socket
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from qtgame.bots.levels import BOTS
from qtgame.playtest import cluster, processes
from qtgame.playtest.cluster import Cluster
from qtgame.playtest.crew import Piece, share_out
from qtgame.playtest.lab import Lab
from qtgame.playtest.processes import CrewError, Processes
from qtgame.playtest.replay import save_game
from qtgame.saves.document import read_save
from qtgame.system.work import finish
from tests.playtest.planted import EVEN, batch, dying, endless, playtest, timeless
from tests.system.processes import ROOT

GAMES = 14


def comparing():
    return Lab(batch(), GAMES, batch(EVEN))


def eventually(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def test_one_job_two_jobs_and_a_cluster_agree_though_a_worker_dies(tmp_path, monkeypatch):
    from distributed import LocalCluster

    alone = playtest(batch(), GAMES, batch(EVEN))
    assert (alone["games"], alone["failed"], alone["complete"]) == (GAMES, 0, True)

    lab = comparing()
    finish(lab.run_on(lambda job: Processes(partial(dying, job, 9, tmp_path / "local"), 2)))
    assert (tmp_path / "local").exists()
    assert timeless(lab) == alone
    assert multiprocessing.active_children() == []

    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", local_directory=tmp_path, **quiet) as dask:
        address, lab = dask.scheduler_address, comparing()
        finish(lab.run_on(lambda job: Cluster(partial(dying, job, 9, tmp_path / "dask"), address)))
        assert (tmp_path / "dask").exists()
        assert timeless(lab) == alone

        monkeypatch.setattr(cluster, "_source", lambda: "edited")
        with pytest.raises(CrewError, match=r"a worker has qtgame .+, and this is .+ \(edited\)"):
            finish(comparing().run(cluster=address))


def test_a_cluster_that_is_not_there_is_explained(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in ("tcp://{}:{}".format(*deaf.getsockname()), "", "tcp://127.0.0.1:port"):
            with pytest.raises(CrewError, match="No Dask scheduler answers"):
                finish(comparing().run(cluster=address))
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(CrewError, match=r"qtgame\[cluster\]"):
        finish(comparing().run(cluster=" "))


def test_a_game_that_kills_every_worker_is_reported_and_the_rest_are_played():
    lab = Lab(batch(), 8)
    finish(lab.run_on(lambda job: Processes(partial(dying, job, 5, None), 1)))
    report = lab.report()
    assert [(each["number"], each["seed"], each["cause"]) for each in report["failures"]] == [
        (6, batch().seed_of(5), "death")
    ]
    assert (report["games"], report["failed"], sum(report["endings"].values())) == (8, 1, 7)


def test_a_crash_is_reported_with_its_seed_and_saved_up_to_that_moment(monkeypatch, tmp_path):
    def brittle(game, rules, view, decision, dice):
        return decision.options[99 if view.round == 2 and view.seat == view.first == 0 else 0]

    monkeypatch.setitem(BOTS, "brittle", BOTS["random"]._replace(choose=brittle))
    games = batch(seats=("brittle", "random"))
    report = playtest(games, 12)
    failure = report["failures"][0]
    assert 0 < report["failed"] == len(report["failures"]) == 12 - sum(report["endings"].values()) < 12
    assert (failure["cause"], failure["seats"]) == ("crash", ["brittle", "random"])
    assert failure["detail"].startswith("IndexError")
    assert save_game(games, failure["number"] - 1, tmp_path / "crash.qtsave").detail == failure["detail"]
    saved = read_save(tmp_path / "crash.qtsave")
    assert (saved.setup.seed, saved.match.state.round, saved.match.decision.seat) == (failure["seed"], 2, 0)


def test_a_stall_is_judged_by_the_decisions_in_one_round():
    assert playtest(batch()._replace(patience=60), 3)["failed"] == 0
    report = playtest(batch()._replace(patience=2), 3)
    assert [each["cause"] for each in report["failures"]] == ["stall"] * 3
    assert (report["mean_rounds"], report["cards"]) == (0, [])


def test_stopping_ends_a_worker_in_the_middle_of_a_game(tmp_path):
    with closing(Processes(partial(endless, tmp_path / "pid"), 1)) as crew:
        next(pieces for pieces in share_out(crew, 1) if (tmp_path / "pid").exists())
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_no_more_workers_are_hired_than_the_system_can_wait_on(monkeypatch, platform, workers):
    awaited = []
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(processes, "_Worker", lambda: SimpleNamespace(line=object()))
    monkeypatch.setattr(processes, "wait", lambda lines, seconds: awaited.extend(lines) or [])
    Processes(list, 128).take(0)
    assert len(awaited) == workers


def test_a_worker_dies_with_its_parent(tmp_path):
    script = (
        "import sys, pathlib, functools; from tests.playtest.planted import endless;"
        "from qtgame.playtest.processes import Processes; from qtgame.playtest.crew import share_out;"
        "list(share_out(Processes(functools.partial(endless, pathlib.Path(sys.argv[1])), 1), 1))"
    )
    with subprocess.Popen([sys.executable, "-c", script, tmp_path / "pid"], cwd=ROOT) as parent:
        try:
            eventually((tmp_path / "pid").exists)
            worker = psutil.Process(int((tmp_path / "pid").read_text()))
        finally:
            parent.kill()

    def gone():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(gone)


class Paced:
    """Two workers whose games take a set time, on paper."""

    def __init__(self, seconds):
        self.seconds, self.out = seconds, []

    def room(self):
        return 2

    def give(self, numbers):
        self.out.append(numbers)

    def take(self, wait):
        numbers = self.out.pop()
        return [Piece(numbers, "done", self.seconds * len(numbers))]


@pytest.mark.parametrize(("seconds", "largest"), [(0.016, 18), (60, 1)])
def test_chunks_fit_the_pace_of_the_games(seconds, largest):
    chunks = [piece.numbers for pieces in share_out(Paced(seconds), 500) for piece in pieces]
    assert sorted(number for chunk in chunks for number in chunk) == list(range(500))
    assert max(map(len, chunks)) == largest
