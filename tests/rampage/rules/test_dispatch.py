"""Who hears a hook, and supposing."""

import pytest

from monstertable.rampage.game.position import freeze
from monstertable.rampage.rules import Effect, Rule, Stat, Until
from tests.rampage.kit import duel


@pytest.fixture
def table():
    return duel("Rage", "Slimy").table


def test_a_lasting_effect_is_heard_for_its_bearer_alone_and_only_while_it_lasts(table):
    ajax, brutus = table.figures()
    paralysis = table.add("paralysed", brutus, Until.PHASE)
    assert [table.collect(Rule.forbid_moving, each, each) for each in (ajax, brutus)] == [
        [],
        ["Brutus is paralysed."],
    ]
    table.end(paralysis)
    assert table.collect(Rule.forbid_moving, brutus, brutus) == []


def test_a_supposition_is_undone_even_by_an_error(table):
    ajax, before = table.figure("m0"), freeze(table.state)

    def look():
        with table.suppose(ajax, at=(1.0, 1.0), effect=Effect("enraged", "m0", amount=2)):
            raise LookupError(ajax.at, table.stat(ajax, Stat.NATURAL_ATTACKS))

    with pytest.raises(LookupError) as seen:
        look()
    assert seen.value.args == ((1, 1), 2 + 2)
    assert (freeze(table.state), table.stat(ajax, Stat.NATURAL_ATTACKS)) == (before, 2)
