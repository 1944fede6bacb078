import asyncio
import gc
import resource
from collections.abc import Awaitable, Callable

import click
import uvloop

from . import (
    client,
    copying,
    hall,
    history,
    league,
    moves,
    neighbours,
    notices,
    routes,
    settling,
    solving,
    storage,
    strategy,
    streams,
    suspicion,
    tournaments,
    waiting,
)

_LONGEST_SECONDS = 3600

_MEASURES: dict[str, Callable[[int], Awaitable[None]]] = {
    "release": moves.against_release,
    "latency": moves.latency,
    "workers": moves.workers,
    "client": client.client,
    "neighbours": neighbours.neighbours,
    "routes": routes.routes,
    "idle": streams.idle,
    "waiting": waiting.waiting,
    "spectators": streams.spectators,
    "stuck": streams.stuck,
    "memory": storage.memory,
    "growth": storage.growth,
    "rooms": storage.many_rooms,
    "rounds": storage.many_rounds,
    "sqlite": lambda runs: history.pages(runs, "SQLite"),
    "postgresql": lambda runs: history.pages(runs, "PostgreSQL"),
    "backlog": history.backlog,
    "copy": copying.copying,
    "matching": hall.matching,
    "leaderboard": hall.leaderboard,
    "inboxes": hall.inboxes,
    "settling": settling.settling,
    "swiss": tournaments.swiss,
    "daily": tournaments.daily,
    "contest": tournaments.export,
    "league": league.league,
    "solver": solving.solver,
    "any-rules": solving.any_rules,
    "estimates": solving.estimates,
    "decisions": strategy.decisions,
    "notices": notices.notices,
    "advice": strategy.advice,
    "advise": strategy.advise,
    "suspicion": suspicion.suspicion,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(["moves", *_MEASURES, "all"]))
@click.option("--runs", default=3, type=click.IntRange(1, 20), show_default=True)
@click.option(
    "--peer",
    "peers",
    type=(str, str),
    multiple=True,
    metavar="NAME COMMAND",
    help="Another server's benchmark to run in turn with `moves`. For each wave it must print "
    "a JSON line with server_us, per_s, p50 and p99. A NAME that ends in -postgres gets a "
    "DATABASE_URL, whose CPU is counted too.",
)
def main(names: tuple[str, ...], runs: int, peers: tuple[tuple[str, str], ...]) -> None:
    """Take the named measures, or else `moves`."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    gc.freeze()  # Or a pause of this process to collect its imports would count as the server's.
    measures = {"moves": lambda runs: moves.cost(runs, dict(peers)), **_MEASURES}
    for name in measures if "all" in names else names or ["moves"]:
        uvloop.run(asyncio.wait_for(measures[name](runs), _LONGEST_SECONDS))


main()
