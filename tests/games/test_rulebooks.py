"""Each game's rulebooks agree with each other, and every rule in them has a test."""

import ast
import re
from pathlib import Path

import pytest

from qtgame.games.registry import GAMES
from qtgame.system.paths import RESOURCES

TESTS = Path(__file__).parent.parent


def rule_ids(game, language="en"):
    text = (RESOURCES / "rulebooks" / f"{game}.{language}.md").read_text(encoding="utf-8")
    return re.findall(r"^- \*\*([A-Z]+\d+)\*\*", text, re.MULTILINE)


@pytest.fixture(scope="module")
def marked():
    """The ids in `rule` marks, read from the sources so that it doesn't matter which tests this run collected."""
    return {
        ast.literal_eval(argument)
        for path in TESTS.rglob("test_*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "rule"
        if ast.unparse(node.func).endswith("mark.rule")
        for argument in node.args
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_numbered_in_order_with_no_gaps(game):
    numbers = [int(re.sub(r"\D", "", rule)) for rule in rule_ids(game)]
    assert numbers
    assert numbers == list(range(1, len(numbers) + 1))


@pytest.mark.parametrize("game", GAMES)
def test_the_russian_rulebook_has_the_same_rules(game):
    assert rule_ids(game, "ru") == rule_ids(game)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_test(game, marked):
    assert [rule for rule in rule_ids(game) if rule not in marked] == []


def test_no_mark_names_an_unknown_rule(marked):
    assert marked - {rule for game in GAMES for rule in rule_ids(game)} == set()
