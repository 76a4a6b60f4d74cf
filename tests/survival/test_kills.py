import json
import os

import pytest

from tests.system.processes import python


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_a_kill_loses_at_most_the_action_that_it_lands_in():
    result = python("-m", "tests.survival.kills", "--kills", 12)  # not here: a fork would copy Qt's threads
    assert result.returncode == 0, result.stderr
    counts = json.loads(result.stdout)
    assert list(counts) == ["autosaving", "editing", "importing", "migrating"]
    for count in counts.values():
        assert count["kills"] == count["inside an action"] == 3
        assert count["inside a transaction"] and count["last action lost"]
