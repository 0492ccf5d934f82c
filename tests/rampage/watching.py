"""Reading what is going on in a small position."""

import monstertable as mt


def offers(game, verb):
    return any(option.startswith(verb) for option in game.decision.options)


def tokens(game):
    return [(token["rule"], tuple(token["at"])) for token in game.view(None)["tokens"]]


def in_effect(game):
    view = game.view(None)
    return [effect["rule"] for effect in (*view["effects"], *view["in_force"])]


def bot_move(game):
    return mt.bot("normal", 1).choose(game)
