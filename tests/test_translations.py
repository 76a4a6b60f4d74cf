import ast
import string
import subprocess
import sys
from pathlib import Path

import pytest

from qtgame.effects.parsing import parse_ability
from qtgame.effects.wording import word_ability
from qtgame.engine.words import CASES
from qtgame.games.duel.vocabulary import VOCABULARY
from qtgame.system.language import load_language, tr, use_language
from tests.games.duel.table import ability, term
from translations import update


def blanks(text):
    return {(name, case) for _, name, case, _ in string.Formatter().parse(text) if name}


def russian(data):
    return word_ability(parse_ability(data, VOCABULARY), load_language("ru"))


@pytest.fixture(scope="module")
def sources():
    return set(update.sources())


def test_the_catalogue_has_every_string_of_the_source_and_no_other(sources):
    assert set(update.read()) == sources, "run translations/update.py"


def test_every_string_is_translated_with_the_same_blanks_and_three_plurals():
    for source, forms in update.read().items():
        assert len(forms) == (3 if source.counted else 1) and all(forms), source
        for form in forms:
            assert {name for name, _ in blanks(form)} == {name for name, _ in blanks(source.text)}, source
            assert {case for _, case in blanks(form)} <= {"", *CASES}, source


def test_no_phrase_is_built_at_run_time_where_the_catalogue_would_miss_it():
    built = [
        f"{path.name}:{node.lineno}"
        for package in ("qtgame", "editor")
        for path in (update.ROOT / package).rglob("*.py")
        if path.name != "language.py"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("tr", "Phrase")
        and not isinstance(node.args[0], ast.Constant)
    ]
    assert built == []


def test_tr_finds_a_string_by_its_context():
    use_language("ru")
    assert (tr("None", context="early fighters"), tr("None", context="site")) == ("Никого", "Нет")


def test_qt_compiles_the_catalogue(sources, tmp_path):
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    said = subprocess.check_output([lrelease, update.CATALOGUE, "-qm", tmp_path / "ru.qm"], text=True)
    assert f"({len(sources)} finished and 0 unfinished)" in said


@pytest.mark.parametrize(("n", "cards"), [(1, "карту"), (2, "карты"), (5, "карт"), (11, "карт"), (21, "карту")])
def test_russian_rules_text_agrees_with_its_number(n, cards):
    assert russian(ability("played", term("draw", amount=n))) == f"При выходе: возьмите {n} {cards}."


def test_russian_rules_text_declines_its_targets():
    enemies = term("each_enemy", where="column")
    storm = ability(
        "dies",
        term("damage", amount=2, target=enemies),
        term("stun", target=enemies),
        only_if=[term("collectors_at_least", n=2)],
    )
    assert russian(storm) == (
        "При гибели: если у вас не меньше 2 сборщиков, нанесите 2 урона каждому врагу в этом столбце, "
        "затем оглушите каждого врага в этом столбце."
    )
