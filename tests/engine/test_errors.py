import pickle

import pytest

from qtgame.engine.errors import BadFile, BadSetup, IllegalChoice, StorageError
from qtgame.engine.words import Language, Phrase


def nested(kind):
    return kind(Phrase("{path}: {cause}"), path="{a}.json", cause=BadSetup(Phrase("no {what}"), what=Phrase("cards")))


def test_nested_causes_are_worded_in_the_readers_language():
    russian = Language("ru", {("no {what}", ""): ("нет {what}",), ("cards", ""): ("карт",)})
    assert str(nested(BadFile)) == "{a}.json: no cards"
    assert nested(BadFile).worded(russian) == "{a}.json: нет карт"


@pytest.mark.parametrize("kind", [BadFile, BadSetup, IllegalChoice, StorageError])
def test_errors_cross_between_processes(kind):
    error = pickle.loads(pickle.dumps(nested(kind)))
    assert (type(error), str(error)) == (kind, "{a}.json: no cards")
