"""What a move costs a bot that uses the Python client."""

import asyncio
import statistics
import time

from dicehall_client import AsyncClient, play_bot, simple_strategy

from ..servers import API_KEY, dicehall


async def client(runs: int) -> None:
    """Two bots play Yahtzee in each room, and each follows its own stream."""
    with dicehall() as server:
        for rooms, rounds in ((1, 6), (24, 1)):
            costs = [
                await _cpu_ms(f"http://127.0.0.1:{server.port}", rooms, rounds) for _ in range(runs)
            ]
            print(f"{rooms} rooms at once: {statistics.median(costs):.2f} ms of CPU a move")


async def _cpu_ms(url: str, rooms: int, rounds: int) -> float:
    async with (
        AsyncClient(url, api_key=API_KEY) as host,
        AsyncClient(url, api_key=API_KEY) as guest,
    ):
        own = [await host.create_room("yahtzee") for _ in range(rooms)]
        seated = [*own, *[await guest.join(room.link or "") for room in own]]
        began = time.process_time()
        await asyncio.gather(*(play_bot(simple_strategy, room, rounds=rounds) for room in seated))
        used = time.process_time() - began
        kinds = [event.type for room in own for event in await room.log()]
    return 1000 * used / (kinds.count("rolled") + kinds.count("scored"))
