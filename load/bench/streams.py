"""What streams cost: idle ones, a crowd of them, and ones that are never read."""

import asyncio

from ..servers import Server, dicehall
from .matches import Match, new_room, timed, wave_of_new_matches
from .wire import Caller, Follower

_IDLE_STREAMS = 10_000
_SPECTATORS = 1000
_STUCK_READERS = 100
_OPENERS = 20
_TWO_KEEP_ALIVES_SECONDS = 20


async def idle(runs: int) -> None:
    """Both players' streams in each of many rooms, which costs more than many in one room."""
    with dicehall() as server:
        await wave_of_new_matches(server)
        urls = await asyncio.gather(*(_stream_urls(server) for _ in range(_OPENERS)))
        before = server.memory()
        groups = await asyncio.gather(*(_follow_all(server, some) for some in urls))
        followers = [follower for group in groups for follower in group]
        await asyncio.sleep(_TWO_KEEP_ALIVES_SECONDS)
        service, redis = await server.idle_load(_TWO_KEEP_ALIVES_SECONDS)
        each_kib = (server.memory() - before) / len(followers) / 1024
        wave = await wave_of_new_matches(server, pause=0.144)
        still_open = sum(not follower.transport.is_closing() for follower in followers)
        print(
            f"{still_open} idle streams: {each_kib:.1f} KiB each over {before / 2**20:.0f} MiB, "
            f"and {service:.1%} + {redis:.1%} of a core; meanwhile {wave.per_second:.0f} moves a "
            f"second are seen in p50 {wave.p50_ms:.1f} ms, p99 {wave.p99_ms:.1f} ms"
        )
        for follower in followers:
            follower.transport.close()


async def spectators(runs: int) -> None:
    with dicehall() as server:
        match = await Match.open(server.port)
        match.followers += await _follow_all(server, [_spectator_url(match)] * _SPECTATORS)
        wave = await timed(server, [match.play()])
        complete = sum(each.version == match.room["version"] for each in match.followers[2:])
        match.close()
    print(
        f"{complete} of {_SPECTATORS} spectators got every event; the last had each in "
        f"p50 {wave.p50_ms:.0f} ms, p99 {wave.p99_ms:.0f} ms; {wave.cpu_us / 1000:.0f} ms of CPU"
    )


async def stuck(runs: int) -> None:
    with dicehall() as server:
        match = await Match.open(server.port)
        readers = await _follow_all(server, [_spectator_url(match)] * _STUCK_READERS)
        for reader in readers:
            reader.transport.pause_reading()
        before, growth, delays = server.memory(), [], []
        for _ in range(3):
            for _ in range(30):
                delays += await match.play()
                await match.rematch()
            growth.append(f"{(server.memory() - before) / 2**20:.1f}")
        for reader in readers:
            reader.transport.abort()
        match.close()
    print(
        f"{_STUCK_READERS} readers that never read: memory is up {', '.join(growth)} MiB after "
        f"each third of {len(delays)} moves, seen by the players in p99 "
        f"{1000 * sorted(delays)[len(delays) * 99 // 100]:.1f} ms"
    )


def _spectator_url(match: Match) -> str:
    return f"/v1/rooms/{match.room['id']}/events"


async def _stream_urls(server: Server) -> list[str]:
    host, guest = [await (await Caller.to(server.port)).become_player() for _ in range(2)]
    rooms = [await new_room(host, guest) for _ in range(_IDLE_STREAMS // 2 // _OPENERS)]
    return [url for _, urls in rooms for url in urls]


async def _follow_all(server: Server, urls: list[str]) -> list[Follower]:
    return [await Follower.of(server.port, url) for url in urls]
