"""The rules of `monstertable.monstropot`, without the words."""

from ...compiling import compiled, inlined
from .bits import CORNERS, below, shuffled, size, spread
from .packing import CORNER, MARK, OVER, PLACE, PLAY, Array, Packed

GARGLING, COLD, HYPNOSIS, BURP, VITAMIN, FEAST = range(1, 7)


@compiled
def play_move(games: Array, squares: int) -> None:
    """`play`, for Python to call."""
    play(games[0], squares)


@inlined
def play(game: Packed, squares: int) -> None:
    """Answers the open choice, and then every choice that has only one answer."""
    while True:
        if game.phase != PLAY:
            _set_up(game, squares)
        elif squares or game.pending:
            _move(game, squares)
        else:
            _end_turn(game)
        if game.phase == PLAY and not game.steps_left and not game.pending:
            _end_turn(game)
        if game.phase == OVER:
            return
        _open_choice(game)
        squares = game.squares
        if size(squares) + game.may_pass > 1:
            return


@inlined
def steps_diagonally(game: Packed) -> bool:
    """Whether the open step or push may be diagonal."""
    return bool(game.pending or not (game.cold_now or game.players[game.turn].colds > 1))


@inlined
def _open_choice(game: Packed) -> None:
    game.decider = game.moving = game.turn
    if game.pending:
        push = game.pushes[game.pending - 1]
        game.decider, game.moving = push >> 2, push & 3
    if game.phase == PLAY:
        around = spread(game.players[game.moving].pot, steps_diagonally(game)) & ~game.pots
        game.squares = around if game.pending or game.steps_left else 0
        game.may_pass = 1 if game.pending else game.stepped
    elif game.phase == MARK:
        game.squares, game.may_pass = game.players[game.turn].bottles, 1
    else:
        game.squares = (CORNERS if game.phase == CORNER else ~game.bottles) & ~game.pots


@inlined
def _next_seat(game: Packed, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < game.seats else 0
        if not game.players[seat].conceded:
            return seat


@inlined
def _roll(game: Packed) -> int:
    game.dice = shuffled(game.dice)
    return 1 + below(game.dice, 6)


@inlined
def _set_up(game: Packed, squares: int) -> None:
    seat = game.turn
    player = game.players[seat]
    if game.phase == CORNER:
        player.pot = squares
        game.pots |= squares
    elif game.phase == PLACE:
        player.bottles |= squares
        game.bottles |= squares
        player.to_place -= 1
    else:
        game.surprises |= squares
        player.unseen = game.max_surprises
    game.turn = _next_seat(game, seat)
    if game.turn > seat:
        return
    if game.phase != MARK:
        game.phase = PLACE if game.players[game.turn].to_place else MARK
    elif _out_of_food(game):
        game.phase = OVER
    else:
        game.phase = PLAY
        _start_turn(game)


@inlined
def _start_turn(game: Packed) -> None:
    player = game.players[game.turn]
    game.steps_left, player.bonus = 1 + player.bonus, 0
    game.cold_now, player.cold_next_turn = player.cold_next_turn, 0
    game.stepped = 0
    if player.gargling:
        player.gargling = 0
        if _roll(game) == 1:
            game.steps_left = 0


@inlined
def _end_turn(game: Packed) -> None:
    following = _next_seat(game, game.turn)
    if following < game.turn:
        if game.round >= game.rounds:
            game.phase = OVER
            return
        game.round += 1
    game.turn = following
    _start_turn(game)


@inlined
def _move(game: Packed, square: int) -> None:
    if game.pending:
        game.pending -= 1
    else:
        game.steps_left -= 1
        game.stepped = 1
    if square:
        player = game.players[game.moving]
        game.pots ^= player.pot | square
        player.pot = square
        if square & game.bottles:
            _eat(game, square)


@inlined
def _eat(game: Packed, square: int) -> None:
    seat, owner = game.moving, 0
    for other in range(1, 4):
        owner += other * (game.players[other].bottles & square != 0)
    game.players[owner].bottles ^= square
    game.bottles ^= square
    if owner != seat:
        game.players[seat].score += 1
        game.players[seat].bonus += 1
    elif game.decider != seat:
        game.players[game.decider].score += 1
    else:
        for other in range(game.seats):
            game.players[other].score += other != seat and not game.players[other].conceded
    if _out_of_food(game):
        game.phase = OVER
    if square & game.surprises:
        game.surprises ^= square
        game.players[owner].unseen = max(0, game.players[owner].unseen - 1)
        if game.phase != OVER:
            _surprise(game, seat, owner)


@inlined
def _out_of_food(game: Packed) -> bool:
    out = False
    for seat in range(game.seats):
        out |= game.players[seat].bottles == game.bottles and not game.players[seat].conceded
    return out


@inlined
def _surprise(game: Packed, seat: int, owner: int) -> None:
    player, result = game.players[seat], _roll(game) - (2 if owner == seat else 0)
    if result <= GARGLING:
        player.bonus, player.gargling = 0, 1
        if seat == game.turn:
            game.steps_left = 0
    elif result == COLD:
        player.colds += 1
        player.cold_next_turn = player.colds == 1
    elif result == HYPNOSIS:
        mover = _next_seat(game, seat) if owner == seat or game.players[owner].conceded else owner
        _grant_push(game, mover, seat)
    elif result == VITAMIN:
        if seat == game.turn and not player.gargling:
            game.steps_left += 1
        else:
            player.bonus += 1
    elif result == FEAST:
        for ahead in range(game.seats - 1, 0, -1):
            other = (seat + ahead) % game.seats
            if not game.players[other].conceded:
                _grant_push(game, seat, other)


@inlined
def _grant_push(game: Packed, mover: int, pushed: int) -> None:
    game.pushes[game.pending] = 4 * mover + pushed
    game.pending += 1
