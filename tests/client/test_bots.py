import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall_client import Client, IllegalMove, Score, Tally, run_bot, simple_strategy
from tests.support.api import Game, Person
from tests.support.commands import finish, run_client, start_client
from tests.support.processes import eventually
from tests.support.proxy import Cut, Proxy


def test_a_bot_finishes_through_lost_answers_and_cut_streams_with_no_roll_made_twice(node):
    rng, trouble, asked = random.Random(4), Counter(), []

    def on_request(data, notes):
        if data.startswith((b"GET", b"POST")):
            notes["kind"] = "stream" if b"/events" in data else data.split()[0].decode()

    def on_answer(data, notes):
        if notes["kind"] != "GET" and rng.random() < 0.12:
            trouble[notes["kind"]] += 1
            raise Cut

    def strategy(room):
        move = simple_strategy(room)
        asked.append((room.round, room.turn.number, room.turn.rolls_left, type(move).__name__))
        return move

    game = Person(node).create(
        seats=[{"kind": "open"}, {"kind": "computer"}], auto_start=True, computer_delay_ms=0
    )
    with Proxy(node.port, on_request, on_answer) as proxy:
        url = f"http://127.0.0.1:{proxy.port}"
        tally = run_bot(strategy, game.access["link"], rounds=2, base_url=url)
    assert tally.rounds == 2
    assert trouble["POST"] >= 3 and trouble["stream"] >= 3
    rolls = [event for event in game.log if event["type"] == "rolled" and event["seat"] == 0]
    assert len(asked) == len(set(asked)) == len(rolls)
    assert len(rolls) == 2 * 13 + sum(move == "Roll" for *_, move in asked)


@pytest.mark.slow
def test_bots_play_several_rooms_at_once(node):
    with Client(node.url) as host, ThreadPoolExecutor() as pool:
        rooms = [host.create_room(variant) for variant in ("yatzy", "yahtzee", "poker-dice")]
        links = [room.link for room in rooms]
        hosting = pool.submit(run_bot, simple_strategy, links, rounds=2, token=host.token)
        guest = run_bot(simple_strategy, links, rounds=None)
        assert hosting.result() == Tally(6, guest.losses, guest.draws, guest.wins)
        assert guest.rounds == 6
        assert all(room.verify(2) for room in rooms)


@pytest.mark.parametrize("ending", ["removed", "closed", "left"])
def test_a_bot_stops_when_there_is_nothing_to_wait_for(node, ending):
    game = Person(node).create()
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(run_bot, simple_strategy, game.access["link"], rounds=5)
        eventually(lambda: game.room["seats"][1]["kind"] == "player")
        if ending == "left":
            game.do(game.host, "start")
        part = {"removed": "/seats/1", "closed": "", "left": "/seats/0"}[ending]
        game.host.request("DELETE", game.path + part)
        assert playing.result(20) == (Tally(1, wins=1) if ending == "left" else Tally())


def test_a_strategys_illegal_move_is_raised(node):
    game = Person(node).create(seats=[{"kind": "open"}], auto_start=True)
    with pytest.raises(IllegalMove, match="category_filled"):
        run_bot(lambda room: Score("chance"), game.access["link"])


def test_two_bots_from_the_command_line(node, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from dicehall_client import Stand\ndef play(room):\n    return Stand()\n"
    )
    host = start_client(tmp_path, "bot", "--create", "Poker Dice", "--url", node.url, "--rounds", 3)
    link = host.stdout.readline().strip()
    theirs = run_client(tmp_path, "bot", link, "--strategy", "mine:play", "--rounds", 3)
    played, won, drawn, lost = re.findall(r"\d+", theirs)
    assert finish(host) == f"3 played: {lost} won, {drawn} drawn, {won} lost\n"
    assert played == "3"


def test_the_bot_command_explains_its_refusals(node, tmp_path):
    full = Game.started(node).access["link"]
    assert "(room_full)" in run_client(tmp_path, "bot", full, status=1)
    assert "in quotes" in run_client(tmp_path, "bot", full.partition("&")[0], status=2)
    assert "MODULE:FUNCTION" in run_client(tmp_path, "bot", full, "--strategy", "x:y", status=2)
