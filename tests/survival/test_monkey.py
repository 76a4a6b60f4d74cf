from tests.system.processes import python

# In every button: where the monkey goes depends on when the worker replies, but it can't go anywhere without a press.
PLANTED = """
import sys
from qtgame.play import widgets

def faulty(*args, sound=widgets.button, **more):
    made = sound(*args, **more)
    made.pressed.connect(lambda: 1 / 0)
    return made

widgets.button = faulty
from tests.survival.monkey import main
sys.exit(main())
"""


def test_a_short_visit_finds_a_planted_fault_and_no_other():
    done = python("-c", PLANTED, "play", "--actions", "150")
    errors = {line for line in done.stdout.splitlines() if "Error" in line and not line.startswith(" ")}
    assert done.returncode == 1 and errors == {"ZeroDivisionError: division by zero"}, done.stdout
