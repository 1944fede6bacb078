"""Bots play while things go wrong."""

import asyncio
import contextlib
import random
import threading
import time
from functools import partial

import pytest

from dicehall_client import AsyncClient, play_bot, simple_strategy
from tests.faults import troubles
from tests.faults.checker import check
from tests.faults.ledger import Ledger, Witness
from tests.faults.troubles import FULL, SCENARIOS, SEED, all_or_only
from tests.support.databases import Postgres, Sqlite
from tests.support.processes import Node, RedisServer, eventually
from tests.support.topologies import Sentinel, Single

pytestmark = pytest.mark.slow
ROOMS = 60 if FULL else 9
# Of all the bots together, who would otherwise take every core.
REQUESTS_A_SECOND = 500 if FULL else 200
VARIANTS = ("yatzy", "yahtzee", "poker-dice")


async def play(nodes, ledger, rooms, cause_trouble):
    """Bots play round after round while the trouble lasts, and then finish the one they are in."""
    rng, calm, pause = random.Random(SEED), threading.Event(), rooms / REQUESTS_A_SECOND
    async with contextlib.AsyncExitStack() as clients:

        async def new_client():
            witness = Witness(ledger, [node.port for node in nodes], rng, pause=pause)
            client = AsyncClient(nodes[0].url, transport=witness, retry_for=120)
            return await clients.enter_async_context(client)

        async def open_room(number):
            seats = ["player", "open", *(["medium"] if number % 4 == 0 else [])]
            host = await (await new_client()).create_room(
                VARIANTS[number % 3], seats=seats, computer_delay_ms=10
            )
            guest = await (await new_client()).join(host.link)
            return host, guest, await (await new_client()).room(host.id)

        async def watch(room):
            """A bot may leave messages unread, but a spectator reads to the end."""
            async with contextlib.aclosing(room.events()) as messages:
                async for _ in messages:
                    if any(seat.wants_rematch is False for seat in room.state.seats):
                        return

        def until_calm(room):
            vote = room.rematch
            room.rematch = lambda agree=True: vote(agree and not calm.is_set())
            return play_bot(simple_strategy, room, rounds=None)

        def trouble_then_calm():
            try:
                cause_trouble()
            finally:
                calm.set()

        seated = await asyncio.gather(*map(open_room, range(rooms)))
        async with asyncio.timeout(900 if FULL else 200), asyncio.TaskGroup() as group:
            group.create_task(asyncio.to_thread(trouble_then_calm))
            for host, guest, spectator in seated:
                for job in (until_calm(host), until_calm(guest), watch(spectator)):
                    group.create_task(job)


@pytest.mark.parametrize(
    "name", all_or_only("one server", "sentinel, two replicas", "cluster, one replica")
)
def test_no_acknowledged_move_is_lost(name, launch):
    play_and_check(name, SCENARIOS[name], launch)


@pytest.mark.quick
def test_none_is_lost_when_a_node_or_redis_is_killed(launch):
    kills = [troubles.kill_a_node, troubles.kill_and_restart_redis]
    play_and_check("killed", troubles.Scenario(Single, 0, kills), launch, rooms=3)


@pytest.mark.parametrize("name", all_or_only("one server"))
def test_each_round_becomes_one_game_and_no_move_waits_for_postgresql(name, launch):
    kind, replicas, others = SCENARIOS[name]
    others = others if FULL else [troubles.kill_and_restart_redis]
    scenario = troubles.Scenario(kind, replicas, [*others, *troubles.IN_THE_DATABASE])
    play_and_check(f"{name}, PostgreSQL", scenario, launch, postgres=launch(Postgres))


def test_without_waiting_only_unreplicated_moves_are_lost_and_streams_notice(launch):
    scenario = troubles.Scenario(Sentinel, 1, [troubles.kill_a_primary_that_is_ahead])
    assert play_and_check("sentinel, not waiting", scenario, launch, waits=False)["lost"]


def play_and_check(name, scenario, launch, waits=True, postgres=None, rooms=ROOMS):
    topology = launch(scenario.topology, replicas=scenario.replicas)
    database = postgres.new_database() if postgres else Sqlite(topology.folder / "history.sqlite")
    flags = [*database.flags, "--rounds-kept", 10_000, "--log-level", "warning"]
    flags += [] if waits else ["--wait-for-replicas", 0]
    # All the bots share an address, and each killed node's streams count against it for a while.
    flags += ["--streams-per-address", 10_000]
    flags += ["--pack-after-seconds", 1, "--memory-kib-per-room", 10_000]
    nodes = [launch(Node, topology.url, *flags) for _ in range(2)]
    ledger = Ledger()
    waiting = partial(wait_for_play, ledger, rooms, None if waits else nodes[0].http)
    scene = troubles.Scene(topology, nodes, random.Random(SEED), waiting, postgres)

    def may_be_lost(answer):
        spans = [] if waits else scene.unreplicated
        return any(start <= answer.at and answer.sent_at <= end for start, end in spans)

    asyncio.run(play(nodes, ledger, rooms, partial(scene.suffer, scenario.troubles)))
    eventually(lambda: not topology.keys("*:jobs") + topology.keys("*{history}*"), 60)
    faults, counts = check(ledger, nodes[0].http, may_be_lost, may_close=not waits)
    print(f"\n{name}: {dict(counts)}")
    assert faults == []
    assert counts["rooms"] == rooms
    packs = topology.count_fields("*:room:" + "?" * 24, b"pack:")
    assert 0 <= packs - counts["rounds"] <= counts["closed"]
    # Each round's game has been found, so any other is a repeat, or was undone by a failover.
    assert database.count("games") == counts["rounds"] or not waits
    return counts


def wait_for_play(ledger, room_count, http=None):
    """Until every room has had a new move, and so has got over the last trouble.

    With `http`, a room may have been closed instead.
    """
    began = time.monotonic()

    def is_closed(room_id):
        return bool(http) and http.get(f"/v1/rooms/{room_id}").json().get("status") == "closed"

    def rooms_moving():
        rooms = [(id, answers) for id, answers in list(ledger.answers.items()) if answers]
        return sum(answers[-1].at > began or is_closed(id) for id, answers in rooms)

    eventually(lambda: rooms_moving() == room_count, 90)


@pytest.mark.quick
def test_the_checker_catches_what_is_planted(launch):
    store, ledger = launch(RedisServer), Ledger()
    node = launch(Node, store.url, *Sqlite(store.folder / "history.sqlite").flags)
    asyncio.run(play([node], ledger, 1, lambda: None))
    ((room_id, answers),) = ledger.answers.items()
    messages = next(iter(ledger.streams.values()))
    (log,) = store.client.keys(f"*{room_id}:log")
    lines = store.client.lrange(log, 0, -1)
    place = next(n for n, line in enumerate(lines) if b'"rolled"' in line and b'"seat":0' in line)

    def found():
        return {kind for kind, _ in check(ledger, node.http)[0]}

    assert found() == set()

    # The acknowledged roll is replaced by one from another commit, as after a failover.
    store.client.lset(log, place, b"0badc0de" + lines[place][8:])
    assert found() == {"lost", "twice", "spliced"}
    dice = lines[place].index(b'"dice":[') + len(b'"dice":[')
    other_face = b"2" if lines[place][dice:][:1] == b"1" else b"1"
    store.client.lset(log, place, lines[place][:dice] + other_face + lines[place][dice + 1 :])
    assert found() == {"different", "spliced", "dice", "game"}
    store.client.lset(log, place, lines[place])

    messages.pop(len(messages) // 2)
    answers[5] = answers[5]._replace(key=answers[4].key)
    assert found() == {"gap", "twice"}
