"""Solving the rules that wait in line: in another process, and one at a time on a node."""

import asyncio
import contextlib
import hashlib
import os
import socket
import sys
import time

from dicehall.common import metrics
from dicehall.common.background import every
from dicehall.common.logs import log
from dicehall.common.settings import Settings
from dicehall.core.jobs.leases import lease
from dicehall.storage.client import RedisClient
from dicehall_engine.strategy.solutions import Solution
from dicehall_engine.variants.definition import Rules

from .solution_store import PREFIX, SolutionStore
from .store import encode

_LOOK_SECONDS = 1
_MOST_NODES_SOLVING = 32
SOLVER = "-P", "-m", "dicehall.solver"
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Solving:
    def __init__(self, redis: RedisClient, store: SolutionStore, settings: Settings) -> None:
        self._redis = redis
        self._store = store
        node = f"{socket.gethostname()} {settings.host} {settings.port}"
        self._node_key = f"{PREFIX}node:{hashlib.sha256(node.encode()).hexdigest()[:16]}"
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        await every(0, self._wait_and_solve)

    async def _wait_and_solve(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_SECONDS):
                await self._woken.wait()
        self._woken.clear()
        if await self._store.first_in_line(1):
            async with lease(self._redis, self._node_key) as is_ours:
                while is_ours and await self._solve_next():
                    pass

    async def _solve_next(self) -> bool:
        """Rules stay in line until they are solved, so another node takes over if this one dies."""
        for key in await self._store.first_in_line(_MOST_NODES_SOLVING):
            async with lease(self._redis, f"{PREFIX}solver:{key}") as is_ours:
                if is_ours and (rules := await self._store.waiting_rules(key)):
                    await self._solve(key, rules)
                    return True
        return False

    async def _solve(self, key: str, rules: Rules) -> None:
        began = time.monotonic()
        try:
            encoded = await _solve_apart(rules)
        except OSError as error:
            # Rules that cannot be solved must not hold up those behind them.
            await self._store.leave_line(key)
            metrics.SOLUTIONS.labels("failed").inc()
            log.error("solving failed", solution=key, error=str(error))
            return
        solution = await asyncio.to_thread(Solution.decode, key, encoded)
        await self._store.keep(key, encoded, solution.expected)
        metrics.SOLUTIONS.labels("exact" if solution.exact else "estimated").inc()
        log.info("solved", solution=key, seconds=round(time.monotonic() - began, 1))


async def _solve_apart(rules: Rules) -> bytes:
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *SOLVER,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | ONE_THREAD,
    )
    try:
        encoded, complaint = await process.communicate(encode(rules))
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
    if process.returncode:
        raise ChildProcessError(f"Exit status {process.returncode}. {complaint[-500:]!r}")
    return encoded
