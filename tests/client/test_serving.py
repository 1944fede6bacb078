import json
import re
import signal

import pytest

from dicehall_client import verify_round
from tests.support.api import Game, Person, ok
from tests.support.commands import finish, run_client, start_client
from tests.support.processes import Node, RedisServer, eventually

STRATEGIES = """
import os, time
from dicehall_client import AsyncClient, Score, Stand

def moody(room):
    rival = room.seats[0].name
    if rival == "Slow":
        time.sleep(600)
    return {"Illegal": Score("chance"), "Fine": Stand()}[rival]

async def advised(room):
    async with AsyncClient(os.environ["URL"]) as client:
        return (await client.advice("poker-dice", room.turn.dice, room.turn.rolls_left)).moves[0]
"""


@pytest.fixture
def store(launch):
    return launch(RedisServer)


@pytest.fixture
def node(launch, store, monkeypatch):
    node = launch(Node, store.url)
    monkeypatch.setenv("URL", node.url)
    return node


@pytest.fixture
def serve(node, tmp_path):
    (tmp_path / "mine.py").write_text(STRATEGIES)
    started = []

    def start(*flags):
        started.append(bot := start_client(tmp_path, "bot", "--serve", "--url", node.url, *flags))
        (bot.id,) = re.findall("[a-z2-7]{24}", bot.stdout.readline())
        return bot

    yield start
    for bot in started:
        bot.kill()
        bot.communicate()


def challenge(host, bot, **settings):
    game = host.invite(bot, **settings)
    eventually(lambda: game.room["seats"][1]["player_id"])
    return game


def lead(game):
    """The host rolls twice and stands, which leaves the bot one decision."""
    for action in ("start", "roll", "roll", "stand"):
        game.do(game.host, action)


def result(game):
    return eventually(lambda: game.room["result"])


def test_it_is_a_declared_bot_that_stays_connected_and_plays_rematches(
    serve, node, store, tmp_path
):
    bot = serve("--name", "Åsa", "--strategy", "mine:advised", "--save", "rounds.jsonl")
    game = challenge(Person(node), bot, options={"first_seat": "fixed"})
    assert (game.room["seats"][1]["name"], game.room["seats"][1]["bot"]) == ("Åsa", True)
    store.client.delete(*eventually(lambda: store.client.keys("*:presence")))
    eventually(lambda: game.get("/presence")["connected"] == [1], 40)
    lead(game)
    assert result(game)["reason"] == "completed"
    game.do(game.host, "rematch")
    eventually(lambda: game.room["round"] == 2)
    game.do(game.host, "resign")
    saved = tmp_path / "rounds.jsonl"
    eventually(lambda: saved.exists() and len(saved.read_text().splitlines()) == 2)
    assert [verify_round(json.loads(line)) > 0 for line in saved.open()] == [True, False]
    bot.terminate()
    assert finish(bot) == ""


def test_it_can_be_stopped_when_started_as_a_scripts_background_job(serve, node):
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        bot = serve()
    finally:
        signal.signal(signal.SIGINT, before)
    challenge(Person(node), bot)
    bot.terminate()
    assert bot.wait(15) == 0


def test_after_a_kill_it_is_the_same_player_and_takes_up_its_games(serve, node, tmp_path):
    bot = serve("--save", "rounds.jsonl")
    unfinished, ended = challenge(Person(node), bot), challenge(Person(node), bot)
    ended.do(ended.host, "start")
    bot.kill()
    lead(unfinished)
    ended.do(ended.host, "resign")
    (saved := tmp_path / "rounds.jsonl").write_text('{"room_id": "cut sho')
    assert serve("--save", "rounds.jsonl").id == bot.id != serve("--name", "Other").id
    result(unfinished)
    eventually(lambda: len(saved.read_text().splitlines()) == 3)
    kept = {json.loads(line)["room_id"] for line in saved.read_text().splitlines()[1:]}
    assert kept == {unfinished.id, ended.id}


def test_it_outlasts_a_restart_of_the_service(serve, node):
    game = challenge(Person(node), serve())
    node.kill()
    node.start()
    lead(game)
    assert result(game)["reason"] == "completed"


def test_a_slow_or_failing_strategy_costs_only_its_own_room(serve, node):
    bot = serve("--strategy", "mine:moody")
    names = "Slow", "Illegal", "Raising", "Fine"
    slow, *others = (challenge(Person(node, name=name), bot) for name in names)
    for game in (slow, *others):
        lead(game)
    assert [result(game)["reason"] for game in others] == ["resigned", "resigned", "completed"]
    assert slow.room["status"] == "playing"


def test_it_plays_no_more_at_once_than_it_was_told(serve, node):
    bot = serve("--at-once", 1)
    first, second = challenge(Person(node), bot), Person(node).invite(bot)
    first.do(first.host, "start")
    assert second.room["seats"][1]["reserved_for"] == bot.id
    first.do(first.host, "resign")
    eventually(lambda: second.room["seats"][1]["player_id"])


def test_it_seeks_again_after_each_match(serve, node):
    bot, me = serve("--seek", "Poker Dice"), Person(node)
    for _ in range(2):
        ok(me.post("/v1/me/seek", {"variant": "poker-dice", "opponents": "bots"}))
        game = Game.with_id(me, eventually(lambda: ok(me.get("/v1/me/seek"))["room_id"]))
        game.accept(me)
        eventually(lambda game=game: game.room["turn"])
        game.do(me, "resign")
    eventually(lambda: ok(node.http.get(f"/v1/players/{bot.id}"))["ratings"][0]["wins"] == 2)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [(["--seek", "chess"], "Unknown variant"), (["--save", "nowhere/x"], "No such file")],
)
def test_what_can_never_work_ends_it_with_one_line(flags, complaint, node, tmp_path):
    assert complaint in run_client(tmp_path, "bot", "--serve", "--url", node.url, *flags, status=1)


def test_a_bot_that_made_a_room_leaves_it_when_its_guest_has(node, tmp_path):
    bot = start_client(tmp_path, "bot", "--create", "yatzy", "--url", node.url, "--rounds", 0)
    room_id, invite = re.search(r"room=(\w+)&invite=(\w+)", bot.stdout.readline()).groups()
    game = Game.with_id(guest := Person(node), room_id)
    game.do(guest, "join", invite=invite)
    eventually(lambda: game.room["turn"])
    ok(guest.request("DELETE", f"{game.path}/seats/1"))
    assert "1 won" in finish(bot) and game.room["status"] == "closed"
