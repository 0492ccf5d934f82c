from monstertable.monstropot.rulebook import ENTRIES
from monstertable.monstropot.surprises import SURPRISES


def test_every_surprise_has_an_entry_under_its_roll():
    names = [entry.name for entry in ENTRIES]
    assert len(names) == len(set(names))
    assert {f"{roll}: {name}" for roll, (name, _) in SURPRISES.items()} <= set(names)
