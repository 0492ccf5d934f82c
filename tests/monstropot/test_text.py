from monstertable.monstropot.text import draw


def test_the_board_shows_what_the_seat_knows(position):
    lines = draw(position("a1 h8", "a8! d8", "b2! h2!", moves="b2", surprise=2).view(0)).splitlines()
    assert lines[0] == "Round 1 of 100: Blue's turn, 1 step left."
    assert lines[2] == "   a   b   c   d   e   f   g   h"
    assert lines[3] == "8  r!  .   .   r   .   .   .  [B] 8"
    assert lines[9] == "2  .  [R]  .   .   .   .   .   b  2"
    assert lines[13] == (
        "[R] Red: 1 point, 2 bottles on the board, 1 bonus step. Cannot step diagonally in its next turn."
    )


def test_set_up_and_the_end_are_drawn(start):
    game = start()
    assert draw(game.view(None)).startswith("Choosing corners: Red's turn.")
    game.play("concede")
    drawn = draw(game.view(None))
    assert drawn.startswith("The game ended in round 1.")
    assert "[R] Red: 0 points, 0 bottles on the board, conceded." in drawn
