"""The kinds of goal that a mission can set, and the rule that judges them."""
