def asked(game):
    return game.decision.seat, game.decision.kind


def shown(game, *fields):
    view = game.view(None)
    return tuple(view[field] for field in fields)


def events(game, kind):
    return [event for event in game.events(None) if event["type"] == kind]


def effects(game, seat):
    return [effect["name"] for effect in game.view(None)["effects"][seat]]


def play(game, moves):
    for move in moves.split():
        game.play(move)


def play_until(game, kind):
    """Takes the first option until a decision of this kind comes up."""
    while game.decision.kind != kind:
        game.play(game.decision.options[0])
    return game
