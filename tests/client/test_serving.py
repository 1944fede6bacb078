import asyncio
import contextlib
import json
import re
import signal

import pytest

from dicehall_client import AsyncClient, keep_playing, simple_strategy, verify_round
from tests.support.api import Game, Person, ok
from tests.support.commands import finish, run_client, start_client
from tests.support.processes import Node, RedisServer, eventually
from tests.support.rules import KITCHEN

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


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def node(tmp_path_factory, store):
    """On a database of its own, where no other test's seek can be met."""
    with Node(tmp_path_factory.mktemp("node"), store.url, "--no-rate-limit") as started:
        yield started


@pytest.fixture
def serve(node, tmp_path, monkeypatch):
    monkeypatch.setenv("URL", node.url)
    (tmp_path / "mine.py").write_text(STRATEGIES)
    started = []

    def start(*flags, **options):
        bot = start_client(tmp_path, "bot", "--serve", "--url", node.url, *flags, **options)
        started.append(bot)
        (bot.id,) = re.findall("[a-z2-7]{24}", bot.stdout.readline())
        players = (Person(node, path.read_text()) for path in tmp_path.glob("*/bot-*"))
        bot.player = next(each for each in players if ok(each.get("/v1/me"))["id"] == bot.id)
        return bot

    yield start
    for bot in started:
        # It ends its seek as it stops.
        bot.terminate()
        try:
            bot.communicate(timeout=15)
        finally:
            bot.kill()


def challenge(host, bot, **settings):
    game = host.invite(bot, **settings)
    eventually(lambda: game.room["seats"][1]["player_id"])
    return game


def seeks(bot):
    return bot.player.get("/v1/me/seek").is_success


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
    first, second = finish(bot).splitlines()
    against = f"{game.id} round [12], poker-dice against Player 1"
    assert re.fullmatch(rf"{against}: (won|drew|lost) \(completed\)", first)
    assert re.fullmatch(rf"{against}: won \(resigned\)", second)


def test_it_can_be_stopped_when_started_as_a_scripts_background_job(serve, node):
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        bot = serve(forked=False)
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
    bot.terminate()
    assert bot.wait(15) == 0


def test_it_plays_no_more_at_once_than_it_was_told(serve, node):
    bot = serve("--at-once", 1)
    first, second = challenge(Person(node), bot), Person(node).invite(bot)
    first.do(first.host, "start")
    assert second.room["seats"][1]["reserved_for"] == bot.id
    first.do(first.host, "resign")
    eventually(lambda: second.room["seats"][1]["player_id"])


def test_a_seek_gives_its_place_to_an_invitation(serve, node):
    bot, me = serve("--at-once", 1, "--seek", "yatzy"), Person(node)
    eventually(lambda: seeks(bot))
    game = challenge(me, bot)
    assert not seeks(bot)
    for action in ("start", "resign"):
        game.do(me, action)
    eventually(lambda: seeks(bot))


def test_others_who_wait_go_before_someone_who_has_had_a_place(serve, node):
    def seated(*games):
        return [bool(game.room["seats"][1]["player_id"]) for game in games]

    bot, greedy = serve("--at-once", 2), Person(node)
    first, second = challenge(greedy, bot), challenge(greedy, bot)
    third, other, last = greedy.invite(bot), Person(node).invite(bot), Person(node).invite(bot)
    eventually(lambda: len(bot.player.listed("/v1/me/invitations")) == 3)
    for game, due in [(first, [False, True, False]), (second, [False, True, True])]:
        for action in ("start", "resign", "rematch"):
            game.do(greedy, action)
        eventually(lambda due=due: sum(seated(third, other, last)) == sum(due))
        assert (seated(third, other, last), game.room["round"]) == (due, 1)


def test_it_declines_the_variants_that_it_was_not_given(serve, node):
    own = ok(Person(node).post("/v1/variants", KITCHEN))["id"]
    bot = serve("--variants", f"Yatzy, Maxi Yatzy, yahtzee, {own}")
    unwanted = Person(node).invite(bot)
    challenge(Person(node), bot, variant="yahtzee")
    eventually(lambda: unwanted.log[-1]["type"] == "declined")


def test_it_seeks_each_variant_in_turn_though_nobody_wants_the_first(node, monkeypatch):
    monkeypatch.setattr("dicehall_client._bots.seeking._SECONDS_FOR_EACH", 0.2)
    monkeypatch.setattr("dicehall_client._bots.host._RETRY_SECONDS", 0.05)
    sought = []

    async def watch():
        async with AsyncClient(node.url) as client:
            await client.identify()
            playing = keep_playing(simple_strategy, client, seek=["yahtzee", "yatzy"])
            bot = asyncio.create_task(playing)
            async with asyncio.timeout(15), contextlib.aclosing(client.inbox()) as messages:
                async for message in messages:
                    if message.seek and [message.seek.variant] != sought[-1:]:
                        sought.append(message.seek.variant)
                    if len(sought) == 3:
                        break
            bot.cancel()
            await asyncio.wait([bot])

    asyncio.run(watch())
    assert sought in (["yahtzee", "yatzy", "yahtzee"], ["yatzy", "yahtzee", "yatzy"])


def test_it_seeks_the_next_variant_after_a_match_at_the_pace_that_it_was_given(serve, node):
    bot = serve("--seek", "yahtzee", "--seek", "yatzy", "--pace", "correspondence")
    for variant in ("yahtzee", "yatzy"):
        me = Person(node, name="Red")
        terms = {"variant": variant, "opponents": "bots", "pace": "correspondence"}
        ok(me.post("/v1/me/seek", terms))
        game = Game.with_id(me, eventually(lambda me=me: ok(me.get("/v1/me/seek"))["room_id"]))
        game.accept(me)
        eventually(lambda game=game: game.room["turn"])
        ok(me.request("DELETE", f"{game.path}/seats/{game.do(me, 'join')['access']['seats'][0]}"))
        line = rf"{game.id} round 1, {variant} against .+: won, \d+ to 0 \(resigned\)\n"
        assert re.fullmatch(line, bot.stdout.readline())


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
    [
        (["--seek", "yatzy", "--seek", "chess"], "Unknown variant"),
        (["--save", "nowhere/x"], "No such file"),
    ],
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
