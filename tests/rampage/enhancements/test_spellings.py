"""A move that is typed in the plainest way is played, and so is each option listed beside it."""

import pytest

from tests.rampage.kit import duel, events, skip_to

TOWERS = [{"at": [11, 22], "size": [2, 2], "sections": 4}, {"at": [30, 30], "size": [2, 2], "sections": 4}]

# The decision, the enhancements, and the move.
OWN = [
    ("movement", "Burrowing Limbs", "use burrowing-limbs 16,18"),
    ("movement", "Cacophony", "use cacophony"),
    ("movement", "Curling Body", "use rolling-ram m1 11,18"),
    ("movement", "Deadly Pustule", "use deadly-pustule 10,16"),
    ("movement", "Defensive Posture", "use defensive-posture"),
    ("movement", "Electric Routing", "use electric-routing 27,30"),
    ("movement", "Energy Dome", "use energy-dome range=12"),
    ("movement", "Energy Reserve", "use energy-reserve count=2"),
    ("movement", "Glide Membrane", "use glide-membrane"),
    ("movement", "Hypnotic Lure", "use hypnotic-lure m1"),
    ("movement", "Leaping Muscles", "use leaping-muscles 16,18"),
    ("movement", "Levitate", "use levitate"),
    ("movement", "Multiplicity", "use multiplicity"),
    ("movement", "Propulsion", "use propulsion"),
    ("movement", "Shrink", "use shrink"),
    ("movement", "Slime Pool", "use slime-pool 10,16"),
    ("movement", "Weather Control", "use create-tornado 25,8"),
    ("movement", "Weather Control", "use hurricane-winds direction=0"),
    ("movement", "Wings, Bomb Blast", "use bomb-blast m1 16,18 wounds=2"),
    ("movement", "Wings, Fire Trail", "use fire-trail"),
    ("movement", "Zip", "use zip 10,8"),
    ("ranged", "Acceleration Blast", "use acceleration-blast m1"),
    ("ranged", "Atomization", "use atomization"),
    ("ranged", "Capture Cables", "use capture-cables m1"),
    ("ranged", "Chaos Bombs", "use chaos-bombs count=2"),
    ("ranged", "Dirt Blast", "use dirt-blast m1 wounds=2 range=18"),
    ("ranged", "Hurricane Cone", "use hurricane-cone m1 extra=2"),
    ("ranged", "Noise Bubble", "use noise-bubble 10,13"),
    ("ranged", "Paralysis Blast", "use paralysis-blast m1"),
    ("ranged", "Stinger Launcher", "use stinger-launcher m1 m1"),
    ("ranged", "Stun Gun, Transdimensional Portal", "use transdimensional-portal 13,13"),
    ("ranged", "Transference Energy Blast", "use transference-energy-blast m1 wounds=3"),
    ("ranged", "Weather Control", "use call-lightning m1"),
    ("close", "Draining Parasites", "use draining-parasites m1"),
    ("close", "Echolocation/Radar", "use echolocation-radar"),
    ("close", "Mimic Enhancement", "use mimic-enhancement m1"),
    ("close", "Morph Limbs", "use morph-limbs"),
    ("close", "Transdimensional Portal", "use transdimensional-portal m1"),
]

DEFENCES = {
    "Blinding Spit": "use blinding-spit",
    "Camouflage": "use camouflage",
    "Darkness": "use darkness",
    "Invisibility": "use invisibility",
    "Keening": "use keening",
    "Martial Arts": "use back-flip",
    "Musk": "use musk",
    "Poison Gas/Powder": "use poison-gas-powder range=12",
    "Vortex": "use vortex",
}


def assert_playable(game, move):
    for option in game.decision.options:
        game.preview(option)
    before = len(events(game, "use"))
    game.play(move)
    assert len(events(game, "use")) == before + 1


@pytest.mark.parametrize(("kind", "enhancements", "move"), OWN)
def test_in_its_own_phase(kind, enhancements, move):
    assert_playable(skip_to(duel(enhancements, "Levitate", buildings=TOWERS), kind), move)


@pytest.mark.parametrize(("enhancement", "move"), DEFENCES.items())
def test_in_answer_to_a_blow(enhancement, move):
    game = skip_to(duel("", enhancement), "close")
    game.play("attack m1")
    assert_playable(game, move)
