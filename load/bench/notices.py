"""What telling a large tournament's entrants costs another caller's moves."""

import asyncio
import statistics
import time

from ..servers import dicehall
from .neighbours import moves, p99
from .wire import Caller

_ENTRANTS = 1000
_SECONDS = 3


async def notices(runs: int) -> None:
    """Each run has moves beside an idle tournament, and then beside one that tells all the time."""
    with dicehall() as server:
        organiser = await (await Caller.to(server.port)).become_player()
        terms = {"variant": "yatzy", "format": "same_dice", "entry": "anyone"}
        made = await organiser.post("/v1/tournaments", **terms)
        path, last = f"/v1/tournaments/{made['tournament']['id']}", await Caller.to(server.port)
        for _ in range(_ENTRANTS):
            await (await last.become_player()).post(f"{path}/join")
        for run in range(runs):
            neighbour = await (await Caller.to(server.port, "127.0.0.2")).become_player()
            print(f"beside nothing: {_summary(await moves(neighbour, _SECONDS))}")
            entrant, own = await Caller.to(server.port), await Caller.to(server.port)
            entrant.token, own.token = last.token, organiser.token
            moving, times = asyncio.create_task(moves(neighbour, _SECONDS)), list[float]()
            while not moving.done():
                times.append(await _change(own, entrant, path, 100 * (run + 1) + len(times)))
            print(
                f"beside telling {_ENTRANTS} entrants {len(times)} times, in a median of "
                f"{statistics.median(times):.2f} s: {_summary(moving.result())}"
            )


async def _change(organiser: Caller, last_entrant: Caller, path: str, turn_seconds: int) -> float:
    """Gives how long it took until the last entrant had been told."""
    began = time.perf_counter()
    await organiser.call("PATCH", path, turn_seconds=turn_seconds)
    while True:
        told = (await last_entrant.call("GET", "/v1/me/notices"))["items"]
        if told and told[0]["turn_seconds"] == turn_seconds:
            return time.perf_counter() - began
        await asyncio.sleep(0.05)


def _summary(delays: list[float]) -> str:
    return (
        f"moves p50 {statistics.median(delays):.1f} ms, p99 {p99(delays):.1f} ms, "
        f"at most {max(delays):.1f} ms"
    )
