"""Looking at a game changes nothing."""

import random

import monstertable as mt
from monstertable.rampage.game.offers import offers
from monstertable.rampage.game.position import freeze
from monstertable.rampage.game.rampage import Rampage

TRIED = 4  # of a decision's uses


def check_looking_changes_nothing(game: Rampage, rng: random.Random) -> None:
    """Lists the options, and previews and estimates some. Now and then a page or a bot looks too."""
    question = game.question
    table = question.table

    def check(what: str) -> None:
        assert (freeze(table.state), len(table.tape.entries)) == before, f"{what} changed the state"
        assert table.listeners == table.find_listeners(), f"after {what}, the listeners are out of date"

    before = game.position.now, len(table.tape.entries)
    check("the last move")
    assert game.decision
    assert game.decision.options
    check("listing the options")
    for use in rng.sample(question.uses, min(TRIED, len(question.uses))):
        game.preview(use.text)
        check(f"the preview of {use.text}")
        use.action.worth(table, use)
        check(f"the estimate of {use.text}")
    if rng.random() < 0.02:
        offers(question)
        check("making the offers")
    if rng.random() < 0.05:
        mt.bot(rng.choice(("easy", "normal")), 0).choose(game)
        check("a bot")
