"""Background work takes turns by caller, whatever each has queued."""

import asyncio

import pytest

from dicehall.core.limits.scheduler import Scheduler


def test_one_callers_backlog_does_not_hold_up_another():
    steps = []

    async def work(name):
        for _ in range(5):
            steps.append(name)
            await asyncio.sleep(0)

    async def main():
        share = Scheduler(50)
        callers = ["greedy"] * 200 + ["modest"]
        await asyncio.gather(*(share.run(caller, work(caller)) for caller in callers))

    asyncio.run(main())
    assert (len(steps), steps[:60].count("modest")) == (1005, 5)


def test_results_errors_and_cancellation_pass_through():
    ended = []

    async def wait_for_ever():
        try:
            await asyncio.Event().wait()
        finally:
            ended.append(True)

    async def main():
        share = Scheduler(50)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(share.run("a", wait_for_ever()), 0.05)
        with pytest.raises(ZeroDivisionError):
            await share.run("a", asyncio.to_thread(divmod, 1, 0))
        return await share.run("a", asyncio.sleep(0.001, "result"))

    assert (asyncio.run(main()), ended) == ("result", [True])
