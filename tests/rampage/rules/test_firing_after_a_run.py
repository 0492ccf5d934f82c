import pytest

from tests.rampage.kit import asked, duel, play


@pytest.mark.parametrize(("allowed", "next_up"), [(False, ("movement", "m1")), (True, ("ranged", "m0"))])
def test_a_rules_file_may_allow_a_ranged_attack_after_a_run(allowed, next_up):
    game = duel("Energy Blast", gap=15, rules={"core": {"firing-after-a-run": {"allowed": allowed}}})
    assert asked(play(game, "run 20,18")) == next_up
