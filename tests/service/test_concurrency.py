"""Lines of requests: no place is lost or made up, and no caller fills a pass of the event loop."""

import asyncio
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from dicehall.common.settings import Settings
from dicehall.core.limits.concurrency import ConcurrencyLimits
from dicehall.core.limits.line import Line
from tests.support.api import SOLO, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.tournaments import Contest


def test_waiters_are_served_in_order_and_no_place_is_lost():
    rng, line, inside, served = random.Random(1), Line(3, 1000, 60), set(), []

    async def visit(number):
        assert await line.enter(time.monotonic())
        served.append(number)
        inside.add(number)
        try:
            assert len(inside) <= 3
            await asyncio.sleep(0)
        finally:
            inside.remove(number)
            line.leave()

    async def main():
        visits = [asyncio.create_task(visit(number)) for number in range(500)]
        while waiting := [each for each in visits if not each.done()]:
            await asyncio.sleep(0)
            rng.choice(waiting[:6]).cancel()
        assert [each.result() for each in visits if not each.cancelled()]
        return [await line.enter(arrived=time.monotonic() - 60) for _ in range(4)]

    assert asyncio.run(asyncio.wait_for(main(), 10)) == [True, True, True, False]
    assert served == sorted(served) and 50 < len(served) < 500


def most_starts_in_one_pass(callers):
    limit, starts, passes = ConcurrencyLimits(Settings()).commands, Counter(), 0

    async def request(caller):
        with await limit.enter(caller):
            starts[passes, caller] += 1

    async def main():
        nonlocal passes
        requests = asyncio.gather(*map(request, callers))
        while not requests.done():
            await asyncio.sleep(0)
            passes += 1

    asyncio.run(main())
    return max(starts.values())


def test_a_caller_is_paced_only_while_they_have_company():
    assert most_starts_in_one_pass(["modest", *["greedy"] * 20]) == 2
    assert most_starts_in_one_pass(["greedy"] * 20) == 20


def test_costly_reads_wait_in_a_short_line_of_their_own_within_the_background_share(launch):
    store = launch(RedisServer)
    node = launch(Node, store.url, "--background-percent", 1, "--requests-waiting", 2)
    game = Person(node).create(seats=SOLO, auto_start=True)
    game.play_out()

    def ask(part):
        return node.http.get(game.path + part, timeout=60).status_code

    def answered():
        return Counter(each.result() for each in reviews if each.done())

    with ThreadPoolExecutor(12) as pool:
        reviews = [pool.submit(ask, "/rounds/1/review") for _ in range(12)]
        # Four are in hand and two wait. With a hundredth of the worker's time, none is done soon.
        eventually(lambda: answered()[429] >= 6)
        assert ok(game.send(game.host, "rematch"))["round"] == 2
        time.sleep(0.5)
        assert answered()[200] == 0
        node.kill()


def test_a_spreadsheet_keeps_its_place_until_it_is_sent_or_its_reader_leaves(launch):
    node = launch(Node, None, "--background-percent", 1, "--requests-waiting", 1)
    contest = Contest(Person(node))
    contest.enter(Person(node))
    path = f"{contest.path}/standings.csv"

    def download(_=None):
        answer = node.http.get(path, timeout=60)
        return answer.text.count("\n") if answer.is_success else refused(answer)

    with ThreadPoolExecutor(12) as pool:
        assert set(pool.map(download, range(12))) == {2, (429, "too_many_requests")}
    for _ in range(8):
        with node.http.stream("GET", path):
            pass
    eventually(lambda: download() == 2)
