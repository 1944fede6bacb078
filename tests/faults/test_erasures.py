"""Erasures, token changes and seeks race with every other command, while nodes are killed."""

import contextlib
import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.faults.troubles import FULL, SEED
from tests.support.api import SOLO, Game, Person, ok
from tests.support.databases import Postgres, Sqlite
from tests.support.processes import Node, RedisServer, eventually
from tests.support.traces import traces

pytestmark = pytest.mark.slow
RACES = 200 if FULL else 24


class Anywhere:
    """Any node that answers, as a client behind a load balancer finds one."""

    def __init__(self, nodes, rng):
        self._nodes, self._rng, self.http = nodes, rng, self

    def request(self, method, path, headers=None, **options):
        headers = {"Idempotency-Key": uuid.uuid4().hex, **(headers or {})}
        for _ in range(600):
            with contextlib.suppress(httpx.TransportError):
                answer = self._rng.choice(self._nodes).http.request(
                    method, path, headers=headers, **options
                )
                if answer.status_code != 503:
                    assert answer.status_code < 500, answer.text
                    return answer
            time.sleep(0.05)
        raise AssertionError(f"{method} {path} was never answered.")

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)


def race(number, service, rng):
    name = f"Zoë {number:04}"
    person, friend = Person(service, name=name), Person(service)
    lobby, invitation = friend.create(), friend.invite(person)
    running = friend.create("poker-dice", auto_start=True)
    running.join(person)
    seek = {"variant": rng.choice(["yatzy", "yahtzee"]), "pace": "correspondence"}

    def replace_token():
        if (answer := person.post("/v1/me/token")).is_success:
            person.token = ok(answer)["token"]
            erase()

    def erase():
        person.request("DELETE", "/v1/me")

    actions = [
        erase,
        replace_token,
        lambda: lobby.send(person, "join", invite=lobby.access["invite"]),
        lambda: invitation.send(person, rng.choice(["join", "decline"])),
        lambda: running.send(friend, rng.choice(["roll", "resign"])),
        lambda: person.request("PATCH", f"{running.path}/seats/1", {"name": f"{name} too"}),
        lambda: person.get(running.path),
        lambda: person.post("/v1/rooms", {"variant": "yatzy", "seats": SOLO, "auto_start": True}),
        lambda: friend.post(
            "/v1/rooms",
            {"variant": "yatzy", "seats": [{"kind": "open", "reserved_for": person.id}]},
        ),
        lambda: person.post("/v1/me/seek", seek),
        lambda: friend.post("/v1/me/seek", seek),
        lambda: person.post("/v1/me/tokens"),
        lambda: person.request("PATCH", "/v1/me", {"name": f"{name} again"}),
    ]
    with ThreadPoolExecutor(len(actions)) as pool:
        list(pool.map(lambda act: (time.sleep(rng.uniform(0, 0.03)), act()), actions))
    return person


@pytest.mark.parametrize("kind", ["SQLite", "PostgreSQL"])
def test_no_trace_of_an_erased_player_is_left(kind, launch, tmp_path):
    postgres = launch(Postgres) if kind == "PostgreSQL" else None
    database = postgres.new_database() if postgres else Sqlite(tmp_path / "history.sqlite")
    store, rng, calm = launch(RedisServer), random.Random(SEED), threading.Event()
    flags = *database.flags, "--no-rate-limit", "--pack-after-seconds", 1
    nodes = [launch(Node, store.url, *flags) for _ in range(2)]
    service = Anywhere(nodes, rng)

    def kill_nodes():
        while not calm.wait(rng.uniform(0.2, 0.6)):
            (node := rng.choice(nodes)).kill()
            node.start()
            if postgres and rng.random() < 0.4:
                with postgres.stalled():
                    calm.wait(rng.uniform(0, 1))
                postgres.kill()
                postgres.start()

    with ThreadPoolExecutor(3) as pool:
        killing = pool.submit(kill_nodes)
        try:
            erased = list(pool.map(lambda number: race(number, service, rng), range(RACES)))
        finally:
            calm.set()
        killing.result()

    def what_names_them():
        return traces(store.client, "Zoë", *(person.id for person in erased))

    try:
        eventually(lambda: not what_names_them(), 30)
    finally:
        print(what_names_them())
    eventually(lambda: not store.client.keys("*history*"))
    assert database.count("games") >= RACES and database.count("notes") == RACES
    assert not any(each in database.text() for each in ("Zoë", *(one.id for one in erased)))
    assert all(service.get(f"/v1/players/{person.id}").status_code == 404 for person in erased)
    for key in store.client.keys("*:room:" + "?" * 24):
        game = Game.with_id(Person(service, "none"), key[-24:].decode())
        room = game.room
        assert len(game.log) == room["version"]
        holders = [
            seat["player_id"] or seat["reserved_for"] or ""
            for seat in room["seats"]
            if not seat["left"]
        ]
        assert room["status"] == "closed" or not any(each.startswith("erased") for each in holders)
