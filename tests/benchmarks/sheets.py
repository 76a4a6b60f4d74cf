"""How long imports take: `python -m tests.benchmarks.sheets`. The exit code is 1 if a target is missed."""

import random
import sys

from tests.benchmarks.harness import command_seconds, flags_parser, scratch_home
from tests.content.sheets.desk import HEAD, csv_text, ods, workbook

MOST_SECONDS, MOST_GROWTH = 5, 12


def rows(count):
    """Every name differs, and so do the abilities, so that no cache makes the larger sheet easier."""
    dice = random.Random(1)
    yield [*HEAD, "abilities"]
    for number in range(count):
        figures = [dice.randint(1, 6) for _ in range(4)]
        a, b, c, d, e = (dice.randint(1, 9) for _ in range(5))
        abilities = f"played: draw {a}, steal {b}; dies: heal owner {c}, steal {d}, draw {e}"
        yield [f"Yak {number}", dice.choice(["Swamp", "Mountains"]), "rare", *figures, "fast", 2, 3, abilities]


def measure(folder, suffix, count):
    """The whole command: into an empty pack, then again over the same cards."""
    path, pack = folder / f"{count}.{suffix}", f"{suffix}-{count}"
    if suffix == "xlsx":
        workbook(Cards=rows(count)).save(path)
    else:
        path.write_bytes(ods(rows(count)) if suffix == "ods" else csv_text(rows(count)).encode())
    command_seconds("pack", "new", pack, "--game", "duel")
    first, again = (command_seconds("sheet", "import", pack, path) for _ in range(2))
    print(f"{suffix}, {count} rows: {first:.2f} s, again {again:.2f} s")
    return first


def main():
    flags_parser().parse_args()
    met = True
    with scratch_home() as folder:
        for suffix in ("csv", "xlsx", "ods"):
            took = {count: measure(folder, suffix, count) for count in (1000, 5000, 10_000, 50_000)}
            growth = took[10_000] / took[1000], took[50_000] / took[5000]
            print(f"{suffix}, ten times the rows: ×{growth[0]:.1f} from 1,000, ×{growth[1]:.1f} from 5,000")
            met = met and took[10_000] < MOST_SECONDS and max(growth) <= MOST_GROWTH
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
