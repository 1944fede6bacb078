"""What one address feels of another's load: its moves, its computer's pace, and readiness."""

import asyncio
import os
import statistics
import sys
import time
from datetime import datetime
from itertools import pairwise

from ..servers import Server, dicehall
from .rudeness import LOADS
from .wire import Caller

_ADDRESS = "127.0.0.2"
_SECONDS_PER_RUN = 3
_RECOVERY_SECONDS = 2
_PAUSE_SECONDS = 0.01
_COMPUTER_DELAY_MS = 200


async def neighbours(runs: int) -> None:
    """LOADS in the environment names some of them."""
    for name in os.environ.get("LOADS", "").split() or LOADS:
        with dicehall() as server:
            print(f"beside {name}: {await _beside(name, server, runs * _SECONDS_PER_RUN)}")


async def _beside(name: str, server: Server, seconds: float) -> str:
    player = await (await Caller.to(server.port, _ADDRESS)).become_player()
    command = [sys.executable, "-m", "load.bench.rudeness", name, str(server.port)]
    command.append(str(server.folder / ".dicehall"))
    rude = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        assert rude.stdout
        await rude.stdout.readline()
        computers = await _room_of_computers(player)
        during, unready = await asyncio.gather(moves(player, seconds), _unready(server, seconds))
        late = await _computers_lateness(player, computers)
        memory = server.memory()
        if rude.returncode is not None:
            raise RuntimeError(f"The load {name} failed.")
    finally:
        if rude.returncode is None:
            rude.kill()
        await rude.wait()
    await asyncio.sleep(_RECOVERY_SECONDS)
    after = await moves(player, 1)
    blames_redis = "redis failed" in (server.folder / "log").read_text()
    return (
        f"moves p50 {statistics.median(during):.1f} ms, p99 {p99(during):.1f} ms; "
        f"computer late by p50 {statistics.median(late):.0f} ms, at most {max(late):.0f} ms; "
        f"not ready {unready} times; worker {memory / 2**20:.0f} MiB; "
        f"{_RECOVERY_SECONDS} s later p50 {statistics.median(after):.1f} ms"
        f"{'; the log blames Redis' if blames_redis else ''}"
    )


async def moves(player: Caller, seconds: float) -> list[float]:
    made = await player.post(
        "/v1/rooms", variant="yatzy", seats=[{"kind": "player"}] * 8, auto_start=True
    )
    room, delays, ends_at = made["room"], [], time.perf_counter() + seconds
    while (sent_at := time.perf_counter()) < ends_at:
        path, turn = f"/v1/rooms/{room['id']}", room["turn"]
        if turn is None or turn["rolls_left"]:
            room = await player.post(f"{path}/{'roll' if turn else 'rematch'}")
        else:
            room = await player.post(f"{path}/score", category=turn["choices"][0]["category"])
        delays.append(1000 * (time.perf_counter() - sent_at))
        await asyncio.sleep(_PAUSE_SECONDS)
    return delays


async def _unready(server: Server, seconds: float) -> int:
    prober, failures = await Caller.to(server.port, "127.0.0.4"), 0
    for _ in range(int(seconds * 4)):
        failures += await prober.status_of("GET", "/readyz") != 200
        await asyncio.sleep(0.25)
    prober.transport.close()
    return failures


async def _room_of_computers(player: Caller) -> str:
    made = await player.post(
        "/v1/rooms",
        variant="yatzy",
        seats=[{"kind": "player"}, *[{"kind": "computer", "difficulty": "expert"}] * 2],
        computer_delay_ms=_COMPUTER_DELAY_MS,
        auto_start=True,
    )
    path = f"/v1/rooms/{made['room']['id']}"
    await player.post(f"{path}/resign")
    return path


async def _computers_lateness(player: Caller, room: str) -> list[float]:
    log = (await player.call("GET", f"{room}/log"))["items"][2:]
    times = [1000 * datetime.fromisoformat(event["at"]).timestamp() for event in log]
    # A computer that has stopped must show as late too.
    gaps = pairwise([*times, 1000 * time.time()])
    return [max(later - earlier - _COMPUTER_DELAY_MS, 0) for earlier, later in gaps]


def p99(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=100, method="inclusive")[98]
