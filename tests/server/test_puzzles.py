from datetime import date, timedelta

from monstertable.puzzles import collection
from monstertable.puzzles.playing import Sitting
from monstertable.server.routes import puzzles as routes
from tests.puzzles.test_retry import RACE
from tests.server.conftest import Browser, Served

TODAY = date(2031, 3, 1)
FIRST, SECOND, THIRD, FOURTH, *_ = collection.puzzles().values()


def solution(puzzle):
    sitting, moves = Sitting(puzzle), []
    while not sitting.over:
        moves.append(sitting.plan()[0])
        sitting.play(moves[-1])
    return moves


def wrong_move(puzzle):
    return next(move for move in Sitting(puzzle).attempt().options if move != puzzle.answer)


def send(who, puzzle, moves, route="attempts", today=TODAY):
    reply = who.post(f"/api/puzzles/{puzzle.id}/{route}?today={today}", {"moves": moves})
    assert reply.status_code == 200, reply.text
    return reply.json()


def shelf(who, today=TODAY):
    return who.get(f"/api/puzzles?today={today}").json()


def test_results_and_streaks_count_once_and_follow_the_recovery_link_past_a_restart(restart, monkeypatch):
    monkeypatch.setattr(routes, "_today", lambda: TODAY)
    ada = Browser(restart())
    for _ in range(2):
        assert send(ada, FIRST, solution(FIRST))["status"] == "solved"
    assert shelf(ada)["first_tries"] == {"now": 1, "best": 1}
    assert send(ada, FIRST, [wrong_move(FIRST)])["status"] == "failed"
    assert send(ada, SECOND, [wrong_move(SECOND)])["status"] == "failed"
    send(ada, SECOND, solution(SECOND))
    assert send(ada, THIRD, [], "hints")["move"] == THIRD.answer
    send(ada, THIRD, solution(THIRD))
    assert send(ada, FOURTH, [], "solutions")["status"] == "solved"
    found = shelf(ada)
    assert [card["result"] for card in found["puzzles"][:5]] == ["clean", "solved", "solved", "tried", "new"]
    assert found["first_tries"] == {"now": 0, "best": 1}

    # Yesterday's date is still today's somewhere. Last week's is not, so its puzzle is just a puzzle.
    for ago in (1, 0, 0, 2):
        puzzle = collection.daily(day := TODAY - timedelta(ago))
        send(ada, puzzle, solution(puzzle), today=day)
    found, key = shelf(ada), ada.post("/api/visitor/keys").json()["key"]
    assert (found["days"], found["week"]) == ({"now": 2, "best": 2}, [False] * 5 + [True] * 2)
    assert shelf(ada, "nonsense") == found

    phone = Browser(restart())
    assert {card["result"] for card in shelf(phone)["puzzles"]} == {"new"}
    send(phone, FIRST, solution(FIRST))
    assert phone.post("/api/visitor/recovery", {"key": key}).json() == {
        "done": False
    }  # it would lose that one
    phone.post("/api/visitor/recovery", {"key": key, "confirmed": True})
    assert shelf(phone) == found

    for name, moves, status, why in [
        ("nothing", [], 404, "no puzzle"),
        (FIRST.id, ["z9"], 422, "not a square"),
        (FIRST.id, ["a1"] * 41, 422, "moves"),
        (FIRST.id, [*solution(FIRST), "a1"], 422, "over"),
    ]:
        reply = phone.post(f"/api/puzzles/{name}/attempts", {"moves": moves})
        assert (reply.status_code, why in reply.json()["detail"]) == (status, True)


def test_a_lost_game_is_retried_by_its_player_alone_and_played_on_to_a_win(client):
    game = Served(client, RACE, ["human", "bot:normal"])
    assert game.call("GET", "/retry", 0).status_code == 409
    for move in ("a2", "b2"):
        game.play(move)
        state = game.settled()
    assert state["result"]["winners"] == [1]
    assert game.call("GET", "/retry", None).status_code == 403
    mistake = game.get(0, "/retry")["mistake"]
    assert (mistake["frame"], mistake["played"]) == (0, "a2")
    for frame, move in ((1, "b2"), (0, "h1")):
        assert game.call("POST", "/retry", 0, {"frame": frame, "move": move}).status_code == 422

    game.path = "/api/games/" + game.call("POST", "/retry", 0, {"frame": 0, "move": "b2"}).json()["id"]
    game.settled()
    assert (game.get(0)["view"]["bottles"], game.get()["view"]["bottles"]) == (
        [["f8!"], ["c3"]],
        [["f8"], ["c3"]],
    )
    assert game.play("c3")["result"]["winners"] == [0]
