"""Upgrading from the latest release as the guide says: stop the old node, and start the new."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.storage.formats import FORMAT
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.everything import as_recorded, check_everything, furnish_as_format_3
from tests.support.governing import KEY_FLAGS
from tests.support.processes import Node, RedisServer, clean_environment, eventually, run

OPEN, COMPUTER = {"kind": "open"}, {"kind": "computer", "difficulty": "hard"}
from_format_2 = pytest.mark.parametrize("old_service", ["0.2.0"], indirect=True)


@pytest.fixture
def store(launch):
    return launch(RedisServer)


@pytest.fixture
def old(store, launch, old_service):
    return launch(Node, store.url, "--pack-after-seconds", 1, "--rounds-kept", 2, **old_service)


def upgrade(node):
    assert node.stop() == 0
    del node.environment["PYTHONPATH"]
    node.start()


@pytest.mark.slow
def test_a_released_data_folder_opens_whole_with_no_new_flag(launch, old_service):
    kept = furnish_as_format_3(node := launch(Node, None, *KEY_FLAGS, **old_service))
    upgrade(node)
    check_everything(node, kept)


PLAYING = """
import sys, time
from dicehall_client import Client, run_bot, simple_strategy

def slowly(room):
    time.sleep(0.05)
    return simple_strategy(room)

url, room_id, link = sys.argv[1:]
print(run_bot(slowly, link, rounds=1).rounds)
with Client(url) as client:
    print(client.room(room_id).verify(1) >= 26)
"""


@pytest.mark.slow
def test_the_released_client_plays_through_the_upgrade(old, release, tmp_path):
    game = Person(old).create(seats=[OPEN, COMPUTER], auto_start=True, computer_delay_ms=20)
    command = sys.executable, "-c", PLAYING, old.url, game.id, game.access["link"]
    env = clean_environment(PYTHONPATH=str(release / "clients/python"))
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(run, *command, env=env, cwd=tmp_path, timeout=90)
        eventually(lambda: game.room["version"] > 10, 30)
        upgrade(old)
        assert game.room["status"] == "playing"
        assert playing.result().stdout.split() == ["1", "True"]


def test_every_request_repeated_after_the_upgrade_gets_its_first_answer(old):
    host, guest, sent = Person(old), Person(old), []

    def send(person, method, path, **body):
        answer = person.request(method, path, body, key=str(len(sent)))
        sent.append((person, method, path, body, ok(answer), answer.headers.get("etag")))
        return ok(answer)

    made = send(host, "POST", "/v1/rooms", variant="yahtzee", seats=[*SOLO, OPEN], hints=True)
    room = f"/v1/rooms/{made['room']['id']}"
    send(guest, "POST", f"{room}/join", invite=made["access"]["invite"], seed="s")
    send(guest, "PATCH", f"{room}/seats/1", name="Blue")
    send(host, "POST", f"{room}/start", seed="t", expected_version=3)
    send(host, "POST", f"{room}/roll")
    send(host, "POST", f"{room}/hold", held=[1])
    send(host, "POST", f"{room}/score", category="chance")
    send(guest, "POST", f"{room}/resign")
    send(guest, "POST", f"{room}/rematch", agree=False)
    send(guest, "DELETE", f"{room}/seats/1")
    send(guest, "POST", "/v1/me/seek", variant="yatzy")
    guest.request("DELETE", "/v1/me/seek")
    upgrade(old)
    version = ok(host.get(room))["version"]
    for key, (person, method, path, body, first, etag) in enumerate(sent):
        again = person.request(method, path, body, key=str(key))
        then = first.get("room", first)
        assert as_recorded(ok(again).get("room", ok(again)), then) == then
        assert again.headers.get("etag") == etag
    assert ok(host.get(room))["version"] == version
    assert refused(guest.get("/v1/me/seek")) == (404, "no_seek")


@pytest.mark.slow
def test_a_forgotten_old_node_changes_nothing(old, store, launch):
    game, new = Game.started(old), launch(Node, store.url)
    room = game.do(game.host, "roll", via=new)
    assert refused(game.send(game.host, "roll")) == (503, "node_outdated")
    assert refused(Person(new).request("DELETE", "/v1/me", via=old)) == (503, "node_outdated")
    assert ok(new.http.get(game.path)) == room


@pytest.mark.slow
@from_format_2
def test_what_the_old_release_kept_of_an_erased_player_goes_by_itself(old, store):
    game = Person(old, name="Åsa").create("poker-dice", seats=[*SOLO, OPEN], auto_start=True)
    guest = game.join(Person(old, name="Blue"))
    for _ in range(3):
        game.play_out()
        game.rematch()
    eventually(lambda: 3 in store.packed_rounds(game.id))
    game.host.request("DELETE", "/v1/me")
    assert game.host.id in str(game.log)
    upgrade(old)
    eventually(lambda: store.client.exists(f"dicehall:surveyed:{FORMAT}"))
    past = str([game.log, game.get("/rounds/3"), game.get("/rounds/4")])
    assert game.host.id not in past and "Åsa" not in past
    assert guest.id in past and "Blue" in past


@pytest.mark.slow
@from_format_2
def test_a_running_round_that_the_old_release_unlisted_is_listed_again(old, store):
    game = Game.started(old)
    eventually(lambda: game.host.listed("/v1/me/rooms") and not store.client.keys("*:outbox"))
    store.client.delete(*store.client.keys(f"*{game.host.id}*:rooms"))
    upgrade(old)
    eventually(lambda: game.host.listed("/v1/me/rooms", turn="mine") == [game.id])
