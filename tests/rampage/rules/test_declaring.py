"""Mistakes in a declaration are refused as it is made."""

import pytest

from monstertable.rampage.model import declaration
from monstertable.rampage.rules import HOUSE, Action, RangedAttack, Rule, atomic, helper, physical
from monstertable.rampage.rules.core.hooks import HOOKS


@pytest.fixture(autouse=True)
def _own_catalogue(monkeypatch):
    monkeypatch.setattr(declaration, "DECLARED", {})


def entry(base=Rule, **body):
    return physical("Probe", points=5, source=HOUSE)(type("Probe", (base,), body))


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("on_wunded", "on_wounded"),
        ("modify_incoming_atack", "modify_incoming_attack"),
        ("onwounded", "on_wounded"),
        ("forbid_move", "forbid_moving"),
        ("afterhit", "after_hit"),
    ],
)
def test_a_misspelt_hook_is_refused_with_the_right_spelling(name, meant):
    with pytest.raises(TypeError, match=f'Probe: there is no .*"{name}". Did you mean "{meant}"'):
        entry(RangedAttack, **{name: lambda self, table, effect, what: None})


def test_a_misspelt_hook_is_refused_in_a_base_class_too():
    with pytest.raises(TypeError, match='no hook "on_turn_begin"'):
        type("Base", (Rule,), {"on_turn_begin": lambda self, table, effect, monster: None})


def test_a_hook_with_the_wrong_arguments_is_refused():
    with pytest.raises(TypeError, match=r"on_wounded must take \(self, table, effect, harm\)"):
        entry(on_wounded=lambda self, table, harm: None)


@pytest.mark.parametrize(("name", "value"), [("is_sprey", True), ("trigers", ())])
def test_a_misspelt_flag_or_attribute_is_refused(name, value):
    with pytest.raises(TypeError, match=f'"{name}". Did you mean'):
        entry(RangedAttack, **{name: value})


def test_an_entry_may_have_methods_of_its_own():
    probe = entry(_private=lambda self: 1, shared=helper(lambda self: 2))({})
    assert (probe._private(), probe.shared()) == (1, 2)


NAMES = {name for name in dir(RangedAttack) if name[0] != "_"} - {"priority", "points", "energy"}


@pytest.mark.parametrize("name", sorted({"arc", "name", "slug", "source", *NAMES}))
def test_a_number_may_have_any_name(name):
    body = {name: 90, "__doc__": f"It turns {{{name}}} degrees."}
    probe = atomic("Probe", points=5, energy=1, source=HOUSE)(type("Probe", (RangedAttack,), body))({})
    assert (probe.values()[name], probe.text) == (90, "It turns 90 degrees.")
    assert probe.overridden({name: 45}).text == "It turns 45 degrees."
    assert all(callable(getattr(probe, hook.__name__)) for hook in (*HOOKS, Action.resolve, Action.worth))
    assert (probe.name, probe.slug) == ("Probe", "probe")
