import json

import pytest

from qtgame.system.icon_set import PLAIN_ICON, icon_body, icon_names
from qtgame.system.paths import RESOURCES


def test_an_icon_that_is_searched_for_is_the_one_that_parsing_gives():
    icons = json.loads((RESOURCES / "icons" / "game-icons.json").read_bytes())["icons"]
    assert icon_names() == set(icons)
    for name in [*list(icons)[::40], list(icons)[-1]]:
        assert icon_body(name) == icons[name]["body"]


@pytest.mark.parametrize("name", ["", "icons", "aliases", "body", "glasses", 'x": {', "ё", "\ud800"])
def test_any_other_name_gets_the_plain_icon(name):
    assert icon_body(name) == icon_body(PLAIN_ICON)
