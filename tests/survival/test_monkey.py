from tests.system.processes import python

PLANT = "import qtgame.play.home as h; h.Home.show_catalogue = lambda *_: 1 / 0"
RUN = "import sys, tests.survival.monkey as m; sys.exit(m.main())"


def test_a_short_visit_finds_a_planted_fault_and_no_other():
    done = python("-c", f"{PLANT}; {RUN}", "play", "--actions", "150")
    errors = {line for line in done.stdout.splitlines() if "Error" in line and not line.startswith(" ")}
    assert done.returncode == 1 and errors == {"ZeroDivisionError: division by zero"}, done.stdout
