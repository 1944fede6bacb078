import asyncio
import filecmp
import subprocess
import sys
import threading
import time

import httpx
import pytest

import dicehall_client as dc
from dicehall_client import AsyncClient, Client
from tests.client.troubles import losing_a_new_token
from tests.support.api import Game
from tests.support.processes import ROOT, Node, eventually, free_port
from tests.support.proxy import Proxy


@pytest.fixture
def client(node):
    with Client(node.url) as opened:
        yield opened


def play_out(room):
    while turn := room.state.turn:
        if turn.dice is None:
            room.roll()
        elif turn.choices:
            room.score(turn.choices[0].category)
        else:
            room.stand()


def test_the_generated_code_is_not_stale(tmp_path):
    subprocess.run([sys.executable, ROOT / "clients/python/generate.py", tmp_path], check=True)
    committed = ROOT / "clients/python/dicehall_client/_generated"
    fresh, kept = (
        {p.relative_to(root) for p in root.rglob("*.py")} for root in (tmp_path, committed)
    )
    stale = [
        name for name in fresh & kept if not filecmp.cmp(tmp_path / name, committed / name, False)
    ]
    assert (fresh ^ kept, stale) == (set(), []), "Run `make client`."


def test_a_restored_player_finds_their_game_and_plays_on(client, node):
    room = client.create_room("yahtzee", name="Åsa", seats=["player", "hard"], auto_start=True)
    dice = room.roll().turn.dice
    room.hold([0, 4])
    with Client(node.url, token=client.replace_token()) as restored:
        (saved,) = eventually(lambda: restored.saved_games(variant="yahtzee", mode="computer"))
        again = restored.room(saved.id)
        assert (again.seats, again.is_my_turn, again.link) == ([0], True, room.link)
        assert again.roll().turn.dice[::4] == dice[::4]
        assert again.hint().moves[0].value > 100
        assert again.change_seat(1, difficulty="easy").seats[1].difficulty == "easy"
        assert again.resign().result.winner == 1
        assert again.typed_record().seats[0].name == again.record()["seats"][0]["name"] == "Åsa"
        assert [each.round for each in again.rounds()] == [1]
        assert len(again.review().decisions) == 1
        assert (again.log()[0].seats[0].name, again.presence()) == ("Åsa", [0])
        eventually(lambda: restored.stats(variant="yahtzee").rounds == 1)
        restored.erase()
    assert client.token != restored.token is None


def test_a_new_token_survives_a_lost_answer_and_streams_end_only_with_the_last_token(node):
    with Proxy(node.port, on_answer=losing_a_new_token(lost := [])) as proxy:
        client = Client(f"http://127.0.0.1:{proxy.port}")
        room = client.create_room("yatzy", seats=["player"], auto_start=True)
        streams = room.events(), client.inbox()
        assert [next(stream).type for stream in streams] == ["snapshot", "inbox"]
        assert client.replace_token().encode() in lost[0]
        for stream, kind in zip(streams, ["snapshot", "inbox"], strict=True):
            next(message for message in stream if message.type == kind)
        Client(node.url, token=client.token).replace_token()
        for stream in streams:
            with pytest.raises(dc.Unauthorized):
                list(stream)


def test_rules_odds_and_advice_need_no_player(client):
    assert [each.id for each in client.variants()][:3] == ["yatzy", "yahtzee", "poker-dice"]
    assert client.odds("poker-dice", [6, 6, 1, 1])[2].ways == 2
    best = client.advice("poker-dice", [6, 6, 6, 1, 1], 1, to_beat=[5, 5, 5, 5, 1]).moves[0]
    assert (best.type, best.held, client.token) == ("roll", [0, 1, 2], None)


def test_each_kind_of_problem_has_its_exception(client, node):
    room = client.create_room("yatzy")
    with Client(node.url) as guest, Client(node.url) as late, Client(node.url, token="x") as fake:
        theirs = guest.join(room.link)
        room.start()
        for kind, code, action in [
            (dc.NotYourTurn, "not_your_turn", theirs.roll),
            (dc.IllegalMove, "must_roll_first", lambda: room.score("chance")),
            (dc.VersionConflict, "version_conflict", lambda: room.roll(expected_version=1)),
            (dc.Conflict, "round_in_progress", room.rematch),
            (dc.RoomFull, "room_full", lambda: late.join(room.link)),
            (dc.BadRequest, "unknown_field", lambda: client.create_room("yatzy", colour="red")),
            (dc.Unauthorized, "invalid_token", fake.identify),
            (dc.Forbidden, "not_host", theirs.close),
            (dc.NotFound, "room_not_found", lambda: client.room("nothing")),
            (dc.TooLarge, "body_too_large", lambda: room.score("x" * 20_000)),
        ]:
            with pytest.raises(kind) as caught:
                action()
            assert (type(caught.value), caught.value.code) == (kind, code)
    with pytest.raises(dc.ConnectionFailed):
        Client(f"http://127.0.0.1:{free_port()}", retry_for=0.2).variants()


def test_retry_after_is_obeyed_unless_it_is_longer_than_the_patience(store, launch):
    node = launch(Node, store.url, "--api-keys", '{"sdk-test": {"players_per_hour": 1}}')
    Client(node.url, api_key="sdk-test").identify()
    with pytest.raises(dc.RateLimited) as caught:
        Client(node.url, api_key="sdk-test").identify()
    assert caught.value.retry_after > 3000

    (key,) = store.client.keys("dicehall:quota:players:key-*")
    store.client.pexpire(key, 1500)
    statuses = []
    hooks = {"response": [lambda response: statuses.append(response.status_code)]}
    Client(node.url, api_key="sdk-test", event_hooks=hooks).identify()
    assert statuses == [429, 201]


def test_the_async_client_follows_a_room_until_it_closes(node):
    async def play():
        async with AsyncClient(node.url) as host, AsyncClient(node.url) as guest:
            room = await host.create_room("poker-dice", auto_start=True)
            theirs = await guest.join(room.link, name="Blue")
            await room.roll()
            await room.stand()
            await theirs.roll()
            assert await theirs.verify() == 2
            await theirs.leave()
            await room.close()
            return [message.type async for message in room.events(after=3)]

    assert asyncio.run(play()) == [
        *("started", "rolled", "stood", "rolled", "stood", "finished", "left", "closed", "snapshot")
    ]


def test_a_silent_stream_is_resumed_where_it_stopped(node):
    game, release = Game.started(node), threading.Event()

    def go_silent_once(data, notes):
        if b'"rolled"' in data and not release.is_set():
            release.set()
            time.sleep(30)

    with Proxy(node.port, on_answer=go_silent_once) as proxy:
        client = Client(f"http://127.0.0.1:{proxy.port}", stream_timeout=0.5)
        messages = client.room(game.id).events()
        assert [next(messages).type for _ in range(2)] == ["snapshot", "presence"]
        game.do(game.host, "roll")
        assert [next(messages).type for _ in range(2)] == ["rolled", "snapshot"]


class FromTheFuture(httpx.HTTPTransport):
    """The real service, as a later release of it might answer."""

    def handle_request(self, request):
        response = super().handle_request(request)
        chunks = (
            chunk.replace(b'"type":"held"', b'"type":"nudged"').replace(
                b'"draws":', b'"new":1,"draws":'
            )
            for chunk in response.iter_raw()
        )
        kind = {"content-type": response.headers["content-type"]}
        return httpx.Response(response.status_code, headers=kind, content=chunks)


def test_unknown_fields_and_event_types_are_ignored(node):
    game = Game.started(node)
    game.do(game.host, "roll")
    game.do(game.host, "hold", held=[1])
    room = Client(node.url, transport=FromTheFuture()).room(game.id)
    messages = room.events(after=3)
    assert [next(messages).type for _ in range(3)] == ["rolled", "snapshot", "presence"]
    game.do(game.host, "hold", held=[2])
    assert next(messages).room.turn.held == room.state.turn.held == [2]
    assert room.log()[-1].type == "rolled"


def test_every_round_is_seeded_and_verified_against_the_noted_commitment(client):
    room = client.create_room("yahtzee", seats=["player", "player"], auto_start=True)
    seeds = set()
    for number in (1, 2):
        commitment = room.state.fairness.commitment
        play_out(room)
        assert (room.verify(), room.commitments[number]) == (26, commitment)
        seeds.update(room.state.fairness.seeds)
        room.rematch()
    assert len(seeds) == 2 and all(seeds)
