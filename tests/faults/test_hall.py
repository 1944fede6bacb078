"""People seek, are matched, play rated rounds and are sent webhooks, while things go wrong."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pytest

from tests.faults.seeker import Seeker
from tests.faults.troubles import FULL, SCENARIOS, SEED, Scene, all_or_only
from tests.support.api import ok
from tests.support.databases import Sqlite
from tests.support.processes import Node, eventually
from tests.support.receiver import Receiver, app_flags

pytestmark = pytest.mark.slow
SEEKERS = 30 if FULL else 8


@pytest.mark.parametrize("scenario", all_or_only("one server", "cluster, two replicas"))
def test_no_seek_rating_webhook_or_inbox_goes_astray(scenario, launch):
    kind, replicas, kinds_of_trouble = SCENARIOS[scenario]
    topology, receiver, rng = launch(kind, replicas=replicas), launch(Receiver), random.Random(SEED)
    database = Sqlite(topology.folder / "history.sqlite")
    flags = ["--no-rate-limit", *app_flags(tavern=receiver), *database.flags]
    nodes = [launch(Node, topology.url, *flags, "--rooms-listed", 10_000) for _ in range(2)]
    seekers = [Seeker(nodes, rng, f"user-{number}") for number in range(SEEKERS)]
    scene = Scene(topology, nodes, rng, partial(wait_for_play, seekers))
    play_through(scene, kinds_of_trouble, seekers)

    room_ids = [key.decode()[-24:] for key in topology.keys("*:room:" + "?" * 24)]
    rooms = [ok(nodes[0].http.get(f"/v1/rooms/{room_id}")) for room_id in room_ids]
    print(f"\n{scenario}: {len(rooms)} matches, {len(receiver.deliveries)} webhooks")
    for seeker in seekers:
        own = {room["id"]: room for room in rooms if seeker.id in players_of(room)}
        is_waiting = seeker.call("GET", "/v1/me/seek")["status"] == "waiting"
        assert sorted(own) == sorted(seeker.played) and len(own) + is_waiting == seeker.seeks_made
        assert seeker.rooms == own
        wins = sum(winner_of(room) == seeker.id for room in own.values())
        eventually(lambda seeker=seeker, own=own, wins=wins: record_of(seeker) == (len(own), wins))
        eventually(lambda seeker=seeker, own=own: rated_rooms_of(seeker) == sorted(own))
    expected = Counter((room["id"], player) for room in rooms for player in players_of(room))
    for type in ("invited", "turn", "finished"):
        eventually(lambda type=type: len(receiver.taken(type)) >= len(expected), 60)
        heard = Counter((news["room_id"], news["player_id"]) for news in receiver.taken(type))
        assert heard == expected


def wait_for_play(seekers):
    began = time.monotonic()
    eventually(lambda: all(each.last_finished_at > began for each in seekers), 90)


def play_through(scene, kinds_of_trouble, seekers):
    over = threading.Event()
    with ThreadPoolExecutor(2 * len(seekers)) as pool:
        playing = [pool.submit(seeker.play, over) for seeker in seekers]
        try:
            scene.suffer(kinds_of_trouble)
        finally:
            over.set()
            # What stopped a seeker says more than that play has stopped.
            for each in filter(Future.done, playing):
                each.result()
        # Someone who stopped waiting may have been matched since, by another's last seek.
        while not all(each.done() for each in playing) or any(map(unplayed_match, seekers)):
            for number, seeker in enumerate(seekers):
                if playing[number].done():
                    playing[number].result()
                    if room_id := unplayed_match(seeker):
                        playing[number] = pool.submit(seeker.finish, room_id)
            time.sleep(0.1)


def unplayed_match(seeker):
    room_id = seeker.call("GET", "/v1/me/seek")["room_id"]
    return None if room_id in seeker.played else room_id


def players_of(room):
    return [seat["player_id"] or seat["reserved_for"] for seat in room["seats"]]


def winner_of(room):
    winner = room["result"]["winner"]
    return None if winner is None else room["seats"][winner]["player_id"]


def rated_rooms_of(seeker):
    games = seeker.call("GET", "/v1/me/history?limit=1000")["items"]
    return sorted(game["room_id"] for game in games if game["seats"][0]["rating_after"])


def record_of(seeker):
    (rating,) = seeker.call("GET", f"/v1/players/{seeker.id}")["ratings"]
    return rating["rounds"], rating["wins"]
