"""Solving on the nodes: once for all, fairly, and in bounded memory."""

import asyncio

import psutil
import pytest

from dicehall.core.variants.solution_store import SolutionStore
from dicehall.storage.client import RedisClient
from dicehall.storage.topology import topology_from
from dicehall_engine import load_rules
from tests.support.api import SOLO, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.rules import KITCHEN, written
from tests.support.variants import described, make, solved

RULES = load_rules(KITCHEN).definition
KIB = 1024


def solvers_of(node):
    children = psutil.Process(node.process.pid).children(recursive=True)
    return [each for each in children if "dicehall.solver" in command_of(each)]


def command_of(process):
    try:
        return process.cmdline()
    except psutil.NoSuchProcess:
        return []


@pytest.fixture
def with_store(launch):
    """Runs a coroutine with a store of solutions that holds 500 KiB, in a Redis of its own."""
    server = launch(RedisServer)

    async def run(work):
        redis = RedisClient(topology_from(server.url))
        await redis.refresh()
        try:
            await work(SolutionStore(redis, 500 * KIB), server.client)
        finally:
            await redis.close()

    return lambda work: asyncio.run(run(work))


def test_owners_take_turns_and_none_can_fill_the_line(with_store):
    async def work(store, client):
        for number in range(30):
            await store.join_line(f"hog-{number}", RULES, "hog")
        await store.keep("hog-0", b"solved", 1)
        for key in ("a-0", "a-1", "a-0", "b-0", "hog-9"):
            await store.join_line(key, RULES, "b" if key == "hog-9" else key[0])
        line = await store.first_in_line(100)
        assert line[:7] == ["hog-1", "a-0", "b-0", "hog-2", "a-1", "hog-9", "hog-3"]
        assert len(line) == 22
        for key in line:
            await store.leave_line(key)
        assert not any(
            client.exists(f"dicehall:{{solutions}}:{each}") for each in ("waiting", "owners")
        )

    with_store(work)


def test_the_cache_drops_what_was_unused_for_longest_and_never_what_is_pinned(with_store):
    async def work(store, client):
        async def kept():
            found = [key for key in "abcdef" if await store.find(key)]
            assert len(client.keys("*pieces*")) == len(found)
            return "".join(found)

        await store.pin("published", "a")
        for key in "abcd":
            await store.keep(key, key.encode() * 200 * KIB, 1)
            await asyncio.sleep(0.002)
            await store.note_use("b")
            await asyncio.sleep(0.002)
        assert await kept() == "abd"
        assert await store.read(await store.find("a")) == b"a" * 200 * KIB
        await store.pin("published", None)
        assert await kept() == "ab"
        await store.keep("e", b"e" * 900 * KIB, 1)
        assert await kept() == "e"

    with_store(work)


@pytest.mark.slow
def test_people_play_while_rules_are_solved_and_another_node_finishes_if_one_dies(launch):
    store = launch(RedisServer)
    first = launch(Node, store.url, "--workers", 2)
    person = Person(first)
    id = make(person, written("yacht") | {"rolls": 4})
    other_id = make(person, KITCHEN)
    (solver,) = eventually(lambda: solvers_of(first))
    solver.suspend()

    game = person.create(
        id, seats=[*SOLO, {"kind": "computer"}], auto_start=True, computer_delay_ms=0
    )
    game.do(person, "roll")
    waiting = person.get(f"{game.path}/hint")
    assert refused(waiting) == (503, "solving") and waiting.headers["retry-after"] == "2"
    assert game.do(person, "score", category="chance")["turn"]["seat"] == 1
    assert ok(person.get(f"/v1/variants/{id}/odds"))["items"]
    assert described(first, id)["solver"] == {"status": "solving", "exact": True, "expected": None}
    assert solvers_of(first) == [solver]

    second = game.node = person.node = launch(Node, store.url)
    assert solved(second, other_id) and game.room["turn"]["dice"] is None
    for each in (*psutil.Process(first.process.pid).children(), psutil.Process(first.process.pid)):
        each.kill()
    solver.resume()
    assert solved(second, id)["expected"] > 191.78
    assert game.play_out()["result"]["reason"] == "completed"
    eventually(lambda: not command_of(solver))
    assert second.metric('dicehall_solutions_total{outcome="exact"}') == 2


def test_a_solution_that_was_dropped_or_whose_solver_died_is_made_again(hall):
    person = Person(hall)
    id = make(person, KITCHEN | {"rolls": 1, "order": "forced"})
    solver = solved(hall, id)
    hall.store.client.delete(*hall.store.client.keys("dicehall:{solutions}:*"))
    assert described(hall, id)["solver"]["status"] == "solving"
    eventually(lambda: solvers_of(hall), longest_pause=0.01)[0].kill()
    assert solved(hall, id) == solver
    assert hall.metric('dicehall_solutions_total{outcome="failed"}') == 1
