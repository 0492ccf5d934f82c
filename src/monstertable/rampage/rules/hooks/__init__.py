"""A rule is a declaration with hooks.

A hook runs once for each `Effect` of its rule that is listening, and gets that effect as `me`:

- an owned enhancement listens for its monster, if its rule is `passive`;
- a lasting effect listens for its bearer, or for everyone if its rule is `everywhere`;
- tokens, and effects with no bearer (conditions, options, the scenario), listen for everyone.

A hook marked "pure" never rolls, asks or changes the state: previews and bots call it freely.
"""

from ...model.declaration import Declaration
from .fighting import FightingHooks
from .goals import GoalHooks
from .moving import MovingHooks
from .turns import TurnHooks

HOOKS = [
    hook
    for family in (FightingHooks, GoalHooks, MovingHooks, TurnHooks)
    for name, hook in vars(family).items()
    if not name.startswith("_")
]


class Rule(Declaration, FightingHooks, GoalHooks, MovingHooks, TurnHooks):
    passive = True
    everywhere = False
    status = ""  # what its lasting effect or token is called on the table, if not its name
    fragile = False  # its tokens can be attacked, and one wound destroys them
