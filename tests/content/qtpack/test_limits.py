"""Past a limit the refusal is clear, and takes little memory. tests/benchmarks/packs.py times it."""

import sys
from dataclasses import replace

import pytest

from qtgame.content import limits
from tests.content.qtpack.oversized import OVERSIZED
from tests.content.qtpack.zips import png, read, with_art, written
from tests.content.tiny import TINY, unit
from tests.system.processes import python

_CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (300_000_000, 300_000_000))
from qtgame.cli import main
for path in sys.argv[1:]:
    sys.argv = ["qtgame", "pack", "import", path]
    try:
        main()
    except SystemExit as stop:
        print(stop.code)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_each_limit_is_named_under_a_cap_of_300_megabytes(tmp_path):
    paths = [tmp_path / f"{number}.qtpack" for number in range(len(OVERSIZED))]
    for path, make in zip(paths, OVERSIZED.values(), strict=True):
        make(path)
    result = python("-c", _CAPPED, *paths)
    assert result.stdout.split() == ["1"] * len(paths), result.stderr
    for cause, message in zip(OVERSIZED, result.stderr.split("qtgame: ")[1:], strict=True):
        assert cause in message


def test_a_pack_at_the_limits_opens(tmp_path):
    cards = [unit(f"c{number}", 1000) for number in range(200)]
    cards[0] = replace(cards[0], flavour={"en": "a" * limits.LONGEST_TEXT}, abilities=TINY.cards[0].abilities * 50)
    pack = with_art(replace(TINY, cards=cards), png(20_000, 2_500))
    assert read(written(pack, tmp_path / "full.qtpack")) == pack
