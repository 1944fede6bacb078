"""What a move costs, and how soon it is seen."""

import asyncio
import contextlib
import json
import os
import shlex
import statistics
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

import psutil

from tests.support.databases import Postgres

from ..servers import Server, cpu_of, dicehall, empty_handler
from .matches import AT_ONCE, Match, Wave, median_wave, timed, wave_of_new_matches
from .wire import Caller

_LATEST_RELEASE = "48b6dbc"
_WAVES_PER_RUN = 3
_MOVES_IN_A_MATCH = 104
_EMPTY_REQUESTS_EACH = 400
_STEADY_MOVES_PER_SECOND = 200


async def cost(runs: int, peers: Mapping[str, str]) -> None:
    """The contestants take turns, so that a noisy spell falls on all of them alike."""
    waves: dict[str, list[Wave]] = {name: [] for name in ("dicehall", "empty handler", *peers)}
    with dicehall() as service, empty_handler() as empty:
        await wave_of_new_matches(service)
        await _empty_wave(empty)
        for _ in range(runs):
            for _ in range(_WAVES_PER_RUN):
                waves["dicehall"].append(await wave_of_new_matches(service))
                waves["empty handler"].append(await _empty_wave(empty))
            for name, command in peers.items():
                waves[name] += await _peer_waves(command, name.endswith("-postgres"))
    own = statistics.median(wave.cpu_us for wave in waves["dicehall"])
    for name, measured in waves.items():
        cpu, middle = [wave.cpu_us for wave in measured], median_wave(measured)
        print(
            f"{name}: {statistics.median(cpu):.0f} µs of CPU a move "
            f"({min(cpu):.0f} to {max(cpu):.0f} over {len(cpu)} waves; "
            f"its store {middle.store_us:.0f}), {middle.per_second:.0f} a second, "
            f"p50 {middle.p50_ms:.1f} ms, p99 {middle.p99_ms:.1f} ms; "
            f"dicehall takes {own / statistics.median(cpu):.2f} times this"
        )


async def against_release(runs: int) -> None:
    """RELEASE in the environment names the commit. Each wave is compared with its neighbour."""
    commit = os.environ.get("RELEASE", _LATEST_RELEASE)
    with tempfile.TemporaryDirectory() as folder:
        unpacking = f"git archive {shlex.quote(commit)} service engine clients | tar -x -C {folder}"
        await (await asyncio.create_subprocess_shell(unpacking)).wait()
        with dicehall() as today, dicehall(source=Path(folder)) as released:
            pairs = [
                [(await wave_of_new_matches(each)).cpu_us for each in (today, released)]
                for _ in range(_WAVES_PER_RUN * runs + 1)
            ][1:]
    ratios = sorted(new / old for new, old in pairs)
    new, old = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"{new:.0f} µs of CPU a move against {commit}'s {old:.0f}: {statistics.median(ratios):.2f} "
        f"times ({ratios[0]:.2f} to {ratios[-1]:.2f} over {len(ratios)} pairs of waves)"
    )


async def latency(runs: int) -> None:
    with dicehall() as service:
        await wave_of_new_matches(service)
        pause = AT_ONCE / _STEADY_MOVES_PER_SECOND * 0.9
        pairs = [
            (await wave_of_new_matches(service, pause), await wave_of_new_matches(service))
            for _ in range(runs)
        ]
    waves, busy = zip(*pairs, strict=True)
    wave = median_wave(waves)
    print(
        f"at {wave.per_second:.0f} moves a second: on both streams in p50 {wave.p50_ms:.1f} ms, "
        f"p99 {wave.p99_ms:.1f} ms (worst run {max(each.p99_ms for each in waves):.1f}); "
        f"{wave.service_us:.0f} + {wave.store_us:.0f} µs of CPU a move, "
        f"{wave.cpu_us / median_wave(busy).cpu_us:.1f} times a busy worker's"
    )


async def workers(runs: int) -> None:
    """Two nodes stand in for two workers, so that each room's players can be kept apart."""
    with (
        dicehall() as alone,
        dicehall() as first,
        dicehall("--redis-url", first.redis_url, "--database-url", first.database_url) as second,
    ):

        async def apart() -> float:
            matches = await asyncio.gather(
                *(Match.open(first.port, second.port) for _ in range(AT_ONCE))
            )
            before = sum(second.cpu_seconds())
            wave = await timed(first, [match.play() for match in matches])
            for match in matches:
                match.close()
            return wave.cpu_us + 1e6 * (sum(second.cpu_seconds()) - before) / (
                AT_ONCE * _MOVES_IN_A_MATCH
            )

        costs = [
            ((await wave_of_new_matches(alone)).cpu_us, await apart()) for _ in range(3 * runs + 1)
        ]
    one, two = map(statistics.median, zip(*costs[1:], strict=True))
    print(f"on two workers: {two:.0f} µs of CPU a move, {two / one:.2f} times one's {one:.0f}")


async def _empty_wave(server: Server) -> Wave:
    async def ask(caller: Caller) -> list[float]:
        delays = []
        for _ in range(_EMPTY_REQUESTS_EACH):
            sent_at = time.perf_counter()
            await caller.post("/empty", held=[0, 2])
            delays.append(time.perf_counter() - sent_at)
        caller.transport.close()
        return delays

    return await timed(server, [ask(await Caller.to(server.port)) for _ in range(AT_ONCE)])


async def _peer_waves(command: str, has_database: bool) -> list[Wave]:
    """A peer prints a JSON line for each wave, of which the first is a warm-up."""
    waves, environment = [], {k: v for k, v in os.environ.items() if k != "DATABASE_URL"}
    with contextlib.ExitStack() as stack:
        database = None
        if has_database:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            server = stack.enter_context(Postgres(folder))
            database = psutil.Process(server.process.pid)
            environment["DATABASE_URL"] = server.new_database().url
        process = await asyncio.create_subprocess_shell(
            command, stdout=asyncio.subprocess.PIPE, env=environment
        )
        assert process.stdout
        used = 0.0
        async for line in process.stdout:
            if line.startswith(b"{"):
                family = [database, *database.children()] if database else []
                wave, before, used = json.loads(line), used, sum(map(cpu_of, family))
                store_us = 1e6 * (used - before) / (AT_ONCE * _MOVES_IN_A_MATCH)
                waves.append(
                    Wave(wave["server_us"], store_us, wave["per_s"], wave["p50"], wave["p99"])
                )
        if await process.wait():
            raise RuntimeError(f"`{command}` failed.")
    return waves[1:]
