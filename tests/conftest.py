import gc
import os
import shutil
import sys

import pytest
from hypothesis import settings

from qtgame.content.backups import FILE_NAME
from qtgame.content.database import Database
from qtgame.content.library import load_pack
from qtgame.engine import core
from qtgame.system.language import use_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QTGAME_SILENT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run all the cases of the tests that usually take a sample")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("whole"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("whole")])
        items[:] = [item for item in items if not item.get_closest_marker("whole")]


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every module and test again
    gc.set_threshold(20_000, 20, 20)  # at Python's own pace, collecting takes a tenth of the run


def pytest_runtest_setup(item):
    if item.get_closest_marker("patches_rules") and not core.__file__.endswith(".py"):
        pytest.skip("compiled code can't be patched: run it with QTGAME_PLAIN=1")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder, English, and hints that come at once."""
    folder = tmp_path / "home"
    monkeypatch.setenv("QTGAME_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("qtgame.play.settings.USUAL_THINKING_TIME", 0.0)
    use_language("en")
    return folder


@pytest.fixture(autouse=True)
def usual_look():
    """The theme and reduced motion belong to the whole program, so no test may leave them changed."""
    yield
    if (dressing := sys.modules.get("qtgame.play.dressing")) is not None:
        dressing.dress("dark", "normal")
    if (motion := sys.modules.get("qtgame.play.tables.motion")) is not None:
        motion.reduce(False)


@pytest.fixture(scope="session")
def first_database(tmp_path_factory):
    Database(path := tmp_path_factory.mktemp("first") / FILE_NAME).close()
    return path


@pytest.fixture
def warm_home(home, first_database):
    """With the database that a first start makes, which takes longer than most tests."""
    home.mkdir(exist_ok=True)
    shutil.copy(first_database, home)


@pytest.fixture(scope="session")
def duel_base():
    with Database(None) as database:
        return load_pack(database, "duel-base")
