from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.dice import check_dice
from tests.support.processes import Node, RedisServer, eventually


def computer(level):
    return {"kind": "computer", "difficulty": level}


@pytest.mark.parametrize("variant", ["yatzy", "yahtzee", "poker-dice"])
def test_all_four_levels_play_a_game_and_agree_to_a_rematch(variant, node):
    seats = [*SOLO, *map(computer, ["easy", "Medium", "hard", "expert"])]
    game = Person(node).create(variant, seats=seats, computer_delay_ms=0, auto_start=True)
    room = game.play_out()
    assert (room["mode"], room["result"]["reason"]) == ("computer", "completed")
    assert check_dice(game.get("/rounds/1"), game.log[0]["commitment"]) >= 5

    review = game.get("/rounds/1/review")
    for seat in review["seats"]:
        assert seat["expected"] + seat["luck"] + seat["skill"] == pytest.approx(seat["result"])
    perfect = review["seats"][4 if variant == "poker-dice" else 3]
    assert perfect["skill"] == pytest.approx(0, abs=1e-9)
    assert game.do(game.host, "rematch")["round"] == 2


def test_the_computer_moves_at_a_pace_that_can_be_watched(node):
    game = Person(node).create(seats=[computer("hard"), *SOLO], auto_start=True)
    assert game.room["computer_delay_ms"] == 600
    with game.stream() as stream:
        stream.until("scored")
    times = [datetime.fromisoformat(event["at"]) for event in game.log[1:]]
    assert min(later - earlier for earlier, later in pairwise(times)) >= timedelta(seconds=0.6)


def test_another_node_finishes_the_turn_that_a_killed_one_began(launch):
    store = launch(RedisServer)
    first = launch(Node, store.url)
    seats = [computer("expert"), *SOLO]
    game = Person(first).create(seats=seats, computer_delay_ms=700, auto_start=True)
    with game.stream(after="0") as stream:
        stream.until("rolled")
        first.kill()
    game.node = launch(Node, store.url)
    eventually(lambda: game.room["turn"]["seat"] == 1)
    rolls = [event["roll"] for event in game.log if event["type"] == "rolled"]
    assert rolls == list(range(1, len(rolls) + 1))


def test_changing_the_difficulty_changes_nothing_else(node):
    game = Person(node).create(seats=[*SOLO, computer("easy")], auto_start=True)
    before = game.do(game.host, "roll")
    after = ok(game.host.request("PATCH", f"{game.path}/seats/1", {"difficulty": "Expert"}))
    before["seats"][1]["difficulty"] = "expert"
    assert {name for name in after if after[name] != before[name]} <= {
        "version",
        "updated_at",
        "expires_at",
    }


def test_a_hint_is_the_advice_for_the_callers_turn(node):
    game = Game.started(node, hints=True)
    first_roll = ok(game.host.get(f"{game.path}/hint"))["moves"]
    assert first_roll == [{"type": "roll", "held": [], "value": pytest.approx(254.5877, abs=1e-4)}]
    turn = game.do(game.host, "roll")["turn"]
    hint = ok(game.host.get(f"{game.path}/hint"))
    position = {"dice": turn["dice"], "rolls_left": 2}
    assert hint == ok(node.http.post("/v1/variants/yahtzee/advice", json=position))
    assert hint["choices"] == turn["choices"]
    assert refused(game.guest.get(f"{game.path}/hint")) == (409, "not_your_turn")
    assert refused(Person(node).get(f"{game.path}/hint")) == (403, "not_seated")
    online = Game.started(node)
    assert refused(online.host.get(f"{online.path}/hint")) == (409, "hints_off")


def test_advice_counts_the_points_already_scored(node):
    boxes = {"Ones": 5, "yahtzee": 50, "twos": None}
    position = {"dice": [1] * 5, "rolls_left": 0, "boxes": boxes, "extra_bonus": 100}
    advice = ok(node.http.post("/v1/variants/yahtzee/advice", json=position))
    assert {"category": "large_straight", "points": 40, "bonus": 100} in advice["choices"]
    without = ok(node.http.post("/v1/variants/yahtzee/advice", json=position | {"extra_bonus": 0}))
    assert advice["moves"][0]["value"] == pytest.approx(without["moves"][0]["value"] + 100)


@pytest.mark.parametrize(
    ("variant", "fields", "code"),
    [
        ("yatzy", {"boxes": {"ones": 7}}, "impossible_position"),
        ("yatzy", {"boxes": {"yahtzee": 50}}, "unknown_category"),
        ("yatzy", {"to_beat": [1] * 5}, "unknown_field"),
        ("yatzy", {"rolls_left": 3}, "impossible_position"),
        ("yatzy", {"dice": [0, 1, 2, 3, 4]}, "invalid_dice"),
        ("poker-dice", {"boxes": {}}, "unknown_field"),
        ("poker-dice", {"rolls_used": 3}, "impossible_position"),
        ("poker-dice", {"rolls_used": 0}, "impossible_position"),
        ("poker-dice", {"players_after": 7, "to_beat": [1] * 5}, "impossible_position"),
        ("poker-dice", {"to_beat": [1] * 4}, "invalid_dice"),
    ],
)
def test_advice_on_an_impossible_position_is_refused(node, variant, fields, code):
    position = {"dice": [1, 2, 3, 4, 5], "rolls_left": 1} | fields
    assert refused(node.http.post(f"/v1/variants/{variant}/advice", json=position)) == (400, code)


def test_odds(node):
    items = ok(node.http.get("/v1/variants/poker-dice/odds?faces=2,3,4,5&rolls=1"))["items"]
    assert {"id": "straight", "ways": 2, "out_of": 6, "probability": 1 / 3} in items
    assert sum(item["ways"] for item in items) == 6
    for query in ("faces=7", "faces=A,K", "faces=1,1,1,1,1,1", "rolls=4"):
        assert refused(node.http.get(f"/v1/variants/yatzy/odds?{query}"))[0] == 400
