from collections import Counter
from itertools import permutations, product

from qtgame.engine.dice import Dice


def chi_square(values, cells):
    counts = Counter(values)
    assert set(counts) == set(cells)
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


# Each bound below is the 99.9th percentile of chi-square for that many cells.


def test_successive_rolls_are_uniform_and_independent():
    dice = Dice.seeded(1)
    assert chi_square([(dice.d6(), dice.d6()) for _ in range(10_000)], product(range(1, 7), repeat=2)) < 66.6


def test_first_rolls_of_neighbouring_seeds_are_uniform():
    assert chi_square([Dice.seeded(seed).d6() for seed in range(3000)], range(1, 7)) < 20.5


def test_shuffle_gives_every_order_equally():
    dice = Dice.seeded(2)

    def shuffled():
        items = [0, 1, 2, 3]
        dice.shuffle(items)
        return tuple(items)

    assert chi_square([shuffled() for _ in range(6000)], permutations(range(4))) < 49.7


def test_a_seed_gives_the_same_numbers_in_every_release():
    dice = Dice.seeded(7)
    assert [dice.below(1000) for _ in range(8)] == [538, 100, 544, 535, 244, 867, 40, 240]


def test_seeds_that_differ_in_any_part_differ():
    seeds = [(1,), ("1",), (-1,), (1, 2), (12,), (2, 1), (1 << 80,)]
    assert len({Dice.seeded(*seed).below(1 << 32) for seed in seeds}) == len(seeds)


def test_scripted_rolls_come_first_and_leave_the_stream_in_step():
    scripted, free = Dice.seeded(5), Dice.seeded(5)
    scripted.script = (6, 6, 1)
    natural = [free.d6() for _ in range(10)]
    assert [scripted.d6() for _ in range(10)] == [6, 6, 1, *natural[3:]]


def test_copy_rolls_the_same_without_moving_the_original():
    dice = Dice.seeded(5)
    dice.script = (3,)
    twin = dice.copy()
    assert [twin.d6() for _ in range(9)] == [dice.d6() for _ in range(9)]
