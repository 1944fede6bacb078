"""Skipping and taking a vote back, through the service and its Python client."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from dicehall_client import Client, verify_round
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.commands import finish, start_client
from tests.support.history import duel, game_of
from tests.support.notices import told
from tests.support.processes import ROOT, eventually, require_program, run
from tests.support.tournaments import Contest

OPEN = {"kind": "open"}


def disconnect(game):
    client = game.node.store.client
    client.delete(*client.keys(f"*{game.id}:presence"))


def test_two_friends_play_on_without_the_third_and_the_round_verifies(hall):
    game = Person(hall).create(seats=[*SOLO, OPEN, OPEN], auto_start=True)
    friends = game.join(), game.join()
    assert game.get("/absence") == {"can_abandon_at": None, "skip_at": None}
    assert refused(game.send(friends[0], "skip")) == (409, "player_not_gone")
    disconnect(game)
    with Client(hall.url, token=friends[0].token) as client, ThreadPoolExecutor() as pool:
        own = client.room(game.id)
        for turn in range(3):
            allowed_at = own.skip_at().timestamp()
            eventually(lambda at=allowed_at: time.time() > at)
            if turn:
                own.skip()
            else:
                both = pool.map(lambda each: game.send(each, "skip").status_code, friends)
                assert sorted(both) == [200, 409]
            while (room := game.room)["turn"]["seat"] and not room["seats"][0]["resigned"]:
                game.step(room)
    assert game.play_out()["result"]["places"][0] == 3
    lost = told(game.host, "lost_on_time")
    assert (lost["room_id"], lost["round"], lost["seat"]) == (game.id, 1, 0)

    stored = game_of(hall, game.get("/rounds/1"))
    assert [each["skipped_by"] for each in stored["events"] if each["type"] == "timed_out"][1:] == [
        1,
        1,
    ]
    rolls = verify_round(stored, stored["fairness"]["commitment"])
    script = """
        const { verifyRound } = await import(process.argv[1]);
        const game = JSON.parse(process.argv[2]);
        console.log(String((await verifyRound(game, game.fairness.commitment)).rolls));
    """
    module = ROOT / "clients/javascript/dicehall.js"
    command = require_program("node"), "--input-type=module", "-e", script, module
    assert int(run(*command, json.dumps(stored)).stdout) == rolls > 50


def test_the_terminal_offers_to_skip_someone_who_has_gone(hall, tmp_path):
    game = Person(hall, name="Ann").create(seats=[*SOLO, OPEN, OPEN], auto_start=True)
    friend, _ = game.join(), game.join()
    player = start_client(tmp_path, "play", game.access["link"], "--token", friend.token)
    disconnect(game)
    output = finish(player, "y\nquit\n")
    assert "Ann has gone. Skip their turn?" in output and "has been skipped" in output
    (skipped,) = (each for each in game.log if each["type"] == "timed_out")
    assert (skipped["skipped_by"], game.room["turn"]["seat"]) == (1, 1)


def test_two_people_can_abandon_but_not_skip(hall):
    game = Game.started(hall)
    disconnect(game)
    absence = game.get("/absence")
    assert absence["can_abandon_at"] and absence["skip_at"] is None


def test_a_vote_is_taken_back_and_the_rounds_around_it_replay(hall):
    game = duel(me := Person(hall), friend := Person(hall))
    finished_at = game.room["finished_at"]
    with Client(hall.url, token=me.token) as client:
        own = client.room(game.id)
        own.rematch()
        assert own.withdraw_rematch().seats[0].wants_rematch is None
        assert own.log()[-1].type == "rematch_withdrawn"
        assert game.do(friend, "rematch")["status"] == "finished"
        assert ok(me.get("/v1/me/rooms"))["items"][0]["finished_at"] == finished_at
        assert finished_at == game.get("/rounds/1")["finished_at"] != game.room["updated_at"]
        assert own.rematch().finished_at is None
        assert refused(me.request("DELETE", f"{game.path}/rematch")) == (409, "round_in_progress")
        game.play_out()
        assert own.verify(2) > 0 and "rematch_withdrawn" in [each["type"] for each in game.log]


@pytest.mark.parametrize("seconds", [30, 90])
def test_a_match_or_a_pairing_shows_by_when_it_must_be_joined(hall, seconds):
    if seconds == 30:
        game = Game.matched(*(pair := [Person(hall), Person(hall)]))
    else:
        ((game, *pair),) = Contest.started(hall, 2, join_seconds=seconds).games(1)
    made_at, join_by = (datetime.fromisoformat(game.room[n]) for n in ("updated_at", "join_by"))
    assert join_by - made_at == timedelta(seconds=seconds)
    assert datetime.fromisoformat(game.accept(pair[0])["join_by"]) == join_by
    assert game.accept(pair[1])["join_by"] is pair[0].invite(pair[1]).room["join_by"] is None
