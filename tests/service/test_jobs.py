import asyncio
from collections import Counter

from dicehall.common import clock
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.runner import Jobs
from dicehall.core.limits.scheduler import Scheduler
from dicehall.storage.client import RedisClient
from dicehall.storage.topology import topology_from
from tests.support.processes import RedisServer


def test_a_backlog_that_outlasts_its_leases_is_done_once_and_a_part_at_a_time(launch):
    store, done, in_hand = launch(RedisServer), Counter(), set()

    async def main():
        redis, is_free = RedisClient(topology_from(store.url), 0), asyncio.Event()
        jobs = Jobs(redis, Scheduler(100))

        async def slowly(subject):
            in_hand.add(subject)
            await is_free.wait()
            done[subject] += 1

        jobs.handle("slow", slowly)
        await asyncio.gather(
            *(jobs.schedule(Job("slow", str(n)), clock.now_ms()) for n in range(3000))
        )
        jobs.start()
        while len(in_hand) < 1000:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        # Past a lease's end, and the sweep that would follow it.
        await asyncio.sleep(3.5)
        assert 1000 <= len(in_hand) < 1500
        is_free.set()
        while store.client.keys("*:jobs"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await jobs.stop()
        await redis.close()

    asyncio.run(asyncio.wait_for(main(), 90))
    assert (len(done), set(done.values())) == (3000, {1})
