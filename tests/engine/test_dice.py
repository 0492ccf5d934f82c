from collections import Counter

import pytest

import monstertable as mt
from monstertable.engine.dice import Dice, derive_seed
from monstertable.engine.tape import Entry, Mismatch, Tape, with_dice_of

D10 = range(1, 11)
FACES = {"check": D10, "absorb": D10}


def rolls(dice, count=20, purpose="check"):
    return [dice.roll(purpose, D10) for _ in range(count)]


def test_a_seed_repeats_its_rolls_and_no_seed_does_not():
    assert rolls(Dice.new(0)) == rolls(Dice.new(0)) != rolls(Dice.new(1))
    assert rolls(Dice.new(None)) != rolls(Dice.new(None))


def test_every_face_is_about_as_likely():
    counts = Counter(rolls(Dice.new(1), 10_000))
    assert sorted(counts) == list(D10)
    assert all(900 < count < 1100 for count in counts.values())


def test_a_number_is_rolled_every_time_and_a_list_is_used_up_before_the_seed():
    given = {"absorb": 7, "check": [2, 9]}
    dice = Dice.new(3, given, FACES)
    assert rolls(dice, 3, "absorb") == [7, 7, 7]
    assert rolls(dice, 7) == [2, 9, *rolls(Dice.new(3), 5)]
    assert given == {"absorb": 7, "check": [2, 9]}


def test_a_copy_rolls_the_same_without_using_up_the_original():
    dice = Dice.new(3, {"check": [2, 9]}, FACES)
    assert rolls(dice.copy()) == rolls(dice)


def test_each_part_of_a_run_has_its_own_seed():
    assert len({derive_seed(seed, index) for seed in range(20) for index in range(20)}) == 400


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ({"to_hit": 5}, 'Did you mean "to-hit"'),
        ({"surprise": 5}, "no purpose"),
        ({"direction": 360}, "0 to 359"),
        ([5], "dict"),
        *[
            ({"check": odd}, "1 to 10")
            for odd in (0, 11, 5.0, True, None, "5", "", b"\5", [5, 11], [[5]], {5})
        ],
    ],
    ids=str,
)
def test_odd_dice_are_refused(dice, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        mt.new_game("rampage", dice=dice)


def test_a_tape_repeats_its_rolls_and_then_records_new_ones():
    entries = [Entry(None, "check", 4), Entry(1, "reaction", "pass")]
    tape = Tape(entries, Dice.new(0, {"check": 9}, FACES))
    assert (tape.roll("check", D10), tape.answer(1, "reaction"), tape.replaying) == (4, "pass", False)
    assert (tape.roll("check", D10), entries[-1]) == (9, Entry(None, "check", 9))


@pytest.mark.parametrize(
    "entry", [Entry(None, "absorb", 4), Entry(0, "check", "pass"), Entry(None, "check", "4")]
)
def test_a_tape_notices_when_the_rules_roll_something_else(entry):
    with pytest.raises(Mismatch):
        Tape([entry], Dice.new(0)).roll("check", D10)


def test_a_restart_rolls_the_dice_of_the_tape_first():
    entries = [Entry(None, "check", 4), Entry(0, "close", "pass"), Entry(None, "check", 6)]
    assert rolls(with_dice_of(entries, Dice.new(0, {"check": [1]}, FACES)), 3) == [4, 6, 1]
