"""Saves that users already have must go on loading. Never regenerate a `format-N.json` that was released."""

import json
from pathlib import Path

from qtgame.saves.document import VERSION, read_save
from tests.content.tiny import play_on
from tests.system.processes import output_of

HERE = Path(__file__).parent


def test_saved_names_and_fields_are_as_recorded():
    """Add a new name, or a new field that has a default, to the file. Any other change needs a new format version."""
    # In a process of its own, where no test has registered a class.
    code = "import json, qtgame.saves.document, qtgame.games.registry as g, qtgame.engine.records as r"
    code += "; [*g.GAMES.values()]; print(json.dumps(dict(r._SHAPES.values())))"
    assert json.loads(output_of(code)) == json.loads((HERE / "saved-shapes.json").read_text())


def test_every_format_has_a_sample():
    assert {path.name for path in HERE.glob("format-*")} == {f"format-{n}.json" for n in range(1, VERSION + 1)}


def test_format_1_loads_in_the_middle_of_an_effect_and_plays_on():
    journal = read_save(HERE / "format-1.json")
    decision = journal.match.decision
    assert (len(journal.steps), decision.seat, decision.prompt.key) == (28, 1, "target")
    assert journal.series()["units"] == [[0, 0, 1, 1, 1], [0, 2, 2, 2, 2]]
    assert [event.key for event in journal.choose(decision.options[0]).events][:1] == ["damage"]
    assert play_on(journal).match.state.winners
    journal.rewind(0)
    assert play_on(journal).match.state.winners
