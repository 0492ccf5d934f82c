"""If a rule has changed on purpose, run: python -m tools.playthroughs --record"""

import pytest

from tools.playthroughs import difference, kept

PARTS = 4


@pytest.mark.parametrize("part", range(PARTS))
def test_the_kept_games_play_as_they_did(part):
    games = kept()[part::PARTS]
    assert len(games) > 50
    assert list(filter(None, map(difference, games))) == []
