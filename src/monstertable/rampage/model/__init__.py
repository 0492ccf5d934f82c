"""The state, the ruleset, and what a declaration is."""
