"""No place is lost or made up, whenever a waiter is cancelled."""

import asyncio
import random

from dicehall.limits.places import Places


def test_waiters_are_served_in_order_and_no_place_is_lost():
    rng, places, inside, served = random.Random(1), Places(3), set(), []

    async def visit(number):
        if not places.take():
            await places.wait()
        served.append(number)
        inside.add(number)
        try:
            assert len(inside) <= 3
            await asyncio.sleep(0)
        finally:
            inside.remove(number)
            places.give_back()

    async def main():
        visits = [asyncio.create_task(visit(number)) for number in range(500)]
        while waiting := [each for each in visits if not each.done()]:
            await asyncio.sleep(0)
            rng.choice(waiting[:6]).cancel()
        assert [each.result() for each in visits if not each.cancelled()]

    asyncio.run(asyncio.wait_for(main(), 10))
    assert served == sorted(served) and 50 < len(served) < 500
    assert ([places.take() for _ in range(4)], places.waiting) == ([True, True, True, False], 0)
