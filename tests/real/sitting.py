"""People at a real table, for tests."""

from monstertable.engine.dice import Dice
from monstertable.engine.real.forms import Correction, DiceChoice, Intent, Told
from monstertable.monstropot.real import MonstropotUmpire
from monstertable.rampage.real.umpire import RampageUmpire
from tests.rampage.kit import monster

BUILDINGS = [{"at": (10 + 6 * n, 18), "size": (2, 2), "sections": 3} for n in range(2)]


class Sitting:
    def __init__(self, setup, real_dice=True, seed="0"):
        kind = RampageUmpire if setup["game"] == "rampage" else MonstropotUmpire
        stored, start = kind.set_up(setup, "set-up")
        self.umpire = kind.restore(stored, "set-up")
        self.frame, self.lines = self.umpire.begin(start, Dice(seed), real_dice)

    @property
    def ask(self):
        return self.frame.scene.ask

    @property
    def view(self):
        return self.frame.scene.view

    @property
    def log(self):
        return [line.text for line in self.lines]

    def reply(self, reply):
        self.frame, lines = self.umpire.answer(self.frame, reply)
        self.lines = self.lines + lines
        return self

    def tell(self, *answers):
        """One question after another. A list answers one that takes several."""
        for answer in answers:
            self.reply(Told(answer if isinstance(answer, list) else [str(answer)]))
        return self

    def do(self, action, picks=None):
        return self.reply(Intent(action, _listed(picks)))

    def slip(self, action, picks=None):
        return self.umpire.slip(self.frame, Intent(action, _listed(picks)))

    def correct(self, **values):
        return self.reply(Correction({key.replace("_", " "): value for key, value in values.items()}))

    def dice(self, real):
        return self.reply(DiceChoice(real))

    def deeds(self):
        return [deed.action for deed in self.ask.deeds if not deed.refusal]

    def figure(self, figure_id):
        return self.view["figures"][int(figure_id[1:])]

    def orders(self):
        return [line.text for line in self.lines if line.type == "do"]


def _listed(picks):
    return {key: value if isinstance(value, list) else [str(value)] for key, value in (picks or {}).items()}


def duel(first="", second="", power=(10, 10), rules=None, **setup):
    """Ajax is about to move, and Brutus is next. Each has 3 in every statistic and 10 wounds."""
    figures = [{"monster": monster(first, "Ajax")}, {"monster": monster(second, "Brutus")}]
    rules = {"military_strike": 0, "point_minimum": 0, "point_limit": 999, **(rules or {})}
    whole = {"game": "rampage", "map": "empty", "buildings": BUILDINGS, "figures": figures, "rules": rules}
    return Sitting(whole | setup).tell(10, 1, *power)
