import asyncio
import inspect
import json
import pydoc
import re
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import create_autospec

import psutil
import pytest

import dicehall_client as dc
from dicehall.app.features import operations
from dicehall_client import AsyncClient, Client, models
from tests.support.processes import ROOT, Node, eventually, run
from tests.support.proxy import Cut, Proxy


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with Node(tmp_path_factory.mktemp("hall"), None, "--api-keys", '{"K": {"app": "a"}}') as node:
        yield node


@pytest.fixture
def client(hall):
    with Client(hall.url, api_key="K") as opened:
        yield opened


def test_every_operation_has_a_method():
    source = "".join(f.read_text() for f in ROOT.glob("clients/python/dicehall_client/_async/*.py"))
    names = {each.name for each in operations() if each.path.startswith("/v1")}
    assert {name for name in names if not re.search(rf"requests\.{name}\b", source)} == set()


def test_names_devices_invitations_and_the_inbox(client):
    red, blue = client.sign_in(1001, name="Red"), client.sign_in(name="Blue", bot=True)
    assert client.sign_in("1001").identify() == red.identify() and client.token is None
    assert red.change_me(accepts_invitations=False).name == client.player(red.identify()).name
    added = red.add_token("Tablet")
    assert client.as_player(added.token).me().external_id == "1001"
    red.remove_token(added.token_id)
    assert [each.kind for each in red.tokens()] == ["app", "app"]

    inbox = blue.inbox()
    assert next(inbox) == models.WholeInbox("inbox", [], [], None, 0)
    declined = red.create_room("yatzy", invite=[blue.identify()])
    assert next(inbox).room.id == declined.id == blue.invitations()[0].id
    assert blue.room(declined.id).decline().seats[1].reserved_for is None
    assert next(inbox).room_id == declined.id and declined.log()[-1].type == "declined"
    slow = red.create_room(
        "yatzy", invite=[blue.identify()], pace="correspondence", auto_start=True
    )
    assert blue.join(slow.id).state.seats[1].bot
    assert eventually(lambda: red.saved_games(turn="mine"))[0].id == slow.id


def test_two_seekers_find_each_other_past_one_who_lets_them_down(client):
    quitter, patient, late = (client.sign_in() for _ in range(3))
    quitter.seek("poker-dice")
    with ThreadPoolExecutor() as pool:
        finding = pool.submit(patient.find_match, "poker-dice")
        eventually(lambda: quitter.get_seek().room_id)
        quitter.end_seek()
        room = late.find_match("poker-dice")
        assert finding.result(20).id == room.id and quitter.get_seek() is None
    room.resign()
    assert room.verify().commitment_was_noted and client.leaderboard("poker-dice") == []
    eventually(lambda: client.player(late.identify()).ratings)
    with pytest.raises(dc.NotFound, match="not on this leaderboard"):
        client.leaderboard("poker-dice", around=late.identify())


def test_a_match_that_starts_while_the_inbox_is_down_is_found(client, hall):
    rival, is_down = client.sign_in(), threading.Event()
    rival.seek("yatzy")

    def lose_answers(data, connection):
        if is_down.is_set():
            raise Cut

    with (
        Proxy(hall.port, on_answer=lose_answers) as proxy,
        Client(f"http://127.0.0.1:{proxy.port}") as seeker,
        ThreadPoolExecutor() as pool,
    ):
        finding = pool.submit(seeker.find_match, "yatzy")
        room_id = eventually(lambda: rival.get_seek().room_id)
        eventually(lambda: any(seat.player_id for seat in rival.room(room_id).state.seats))
        time.sleep(0.5)
        is_down.set()
        rival.join(room_id)
        Client(hall.url, token=seeker.token).end_seek()
        is_down.clear()
        assert finding.result(20).state.status == "playing"


def test_an_impossible_key_or_an_answer_that_is_not_http_is_a_failed_connection(hall):
    async def greet(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"220 Mail is taken here\r\n\r\n")
        writer.close()

    async def play():
        async with AsyncClient(hall.url, retry_for=0) as client:
            room = await client.create_room("yatzy", seats=["player"], auto_start=True)
            assert await room.roll(idempotency_key="é") == await room.roll(idempotency_key="é")
            with pytest.raises(dc.ConnectionFailed):
                await room.roll(idempotency_key="two\nlines")
        async with await asyncio.start_server(greet, "127.0.0.1") as not_http:
            url = f"http://127.0.0.1:{not_http.sockets[0].getsockname()[1]}"
            async with AsyncClient(url, retry_for=0, timeout=1) as lost:
                with pytest.raises(dc.ConnectionFailed):
                    await lost.variants()

    asyncio.run(play())


def test_a_call_repeated_with_the_callers_key_happens_once_even_in_another_process(client):
    def handle_messages():
        user = client.sign_in("1002")
        room = user.create_room("yatzy", seats=["player"], auto_start=True, idempotency_key=1)
        return room.id, room.roll(idempotency_key="сообщение 2"), room.refresh().version

    assert handle_messages() == handle_messages()


def test_200_players_share_one_pool(hall):
    async def play():
        async with AsyncClient(hall.url) as pool:
            before = len(psutil.Process().net_connections())
            for _ in range(200):
                async with pool.as_player() as player:
                    await player.identify()
            return len(psutil.Process().net_connections()) - before

    assert asyncio.run(play()) <= 1


def test_boxes_are_a_mapping_and_house_rules_go_everywhere(client):
    room = client.create_room(
        "yatzy", seats=["player"], auto_start=True, options={"order": "forced"}
    )
    room.roll()
    with pytest.raises(dc.IllegalMove, match="box_out_of_order"):
        room.score("chance")
    boxes, options = room.score("ones").sheets[0].boxes, room.state.variant.options
    assert dict(boxes) == boxes.to_dict() == json.loads(json.dumps(boxes)) and len(boxes) == 1
    advice = client.advice("yatzy", [2] * 5, 0, boxes=boxes, options=options)
    assert advice.moves[0].category == "twos"
    assert client.variant("yatzy", options=options).upper_bonus.threshold == 42
    swapped = {"straight_beats_full_house": True}
    assert client.odds("poker-dice", options=swapped)[2].id == "straight"
    assert len(repr(room.state)) < 250 and client.token not in repr(client)


def test_an_unknown_word_comes_through_as_text(client):
    data = client.create_room("yatzy", seats=["player"], auto_start=True).state.to_dict()
    data["status"], data["turn"]["actions"] = "paused", ["dance"]
    room = models.Room.from_dict(data)
    assert (room.status, room.turn.actions) == ("paused", ["dance"])


def test_every_type_that_an_answer_holds_is_in_models():
    schemas = json.loads((ROOT / "openapi/openapi.json").read_text())["components"]["schemas"]
    offered = [schemas[name] for name in set(models.__all__) - {"OtherNotice"}]
    assert set(re.findall(r"#/components/schemas/(\w+)", json.dumps(offered))) <= set(
        models.__all__
    )


def test_methods_have_true_signatures_and_docstrings():
    assert "Generator" not in pydoc.render_doc(dc.Room.roll)
    assert inspect.signature(dc.Room.roll).return_annotation is models.Room
    assert inspect.iscoroutinefunction(create_autospec(AsyncClient).create_room)
    for kind in (Client, AsyncClient, dc.Room, dc.AsyncRoom):
        public = [name for name in dir(kind) if not name.startswith("_")]
        assert [name for name in public if not getattr(kind, name).__doc__] == []


@pytest.mark.slow
def test_a_misspelt_setting_fails_the_type_checker(tmp_path):
    code = "from dicehall_client import Client\nClient().create_room('yatzy', turn_secnds=5)"
    (program := tmp_path / "program.py").write_text(code)
    said = run(sys.executable, "-m", "mypy", "--strict", program, cwd=ROOT, succeeds=False).stdout
    assert 'Unexpected keyword argument "turn_secnds"' in said


def test_a_seed_that_left_with_its_seat_accuses_nobody(client):
    host, leaver, guest = (client.sign_in() for _ in range(3))
    room = host.create_room("poker-dice")
    left = leaver.join(room.link)
    left.leave()
    guest.join(room.link)
    room.start()
    room.resign()
    assert left.verify(1) == 0 and left.verify(1).commitment_was_noted

    latecomer = client.room(room.id)
    assert not latecomer.verify().commitment_was_noted
    assert latecomer.verify(commitment=room.commitments[1]).commitment_was_noted
    with pytest.raises(dc.VerificationFailed):
        latecomer.verify(commitment="00" * 32)


def test_a_round_still_verifies_once_one_of_its_players_is_erased(client):
    host, guest = client.sign_in(), client.sign_in(name="Blue")
    room = host.create_room("yatzy", seats=["open", "player"], auto_start=True)
    guest.join(room.link).roll()
    guest.erase()
    eventually(lambda: room.typed_record(1).seats[0].player_id.startswith("erased-"), 40)
    assert room.verify(1) == 1
