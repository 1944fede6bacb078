"""What callers spend: the start of each command, and each client's calls for large answers."""

import json
import resource
import shutil
import sys
import time
from collections.abc import Callable, Iterator

import click

from dicehall import cli
from dicehall_client import Client, _cli
from tests.support.processes import ROOT, clean_environment, run

from . import filling
from .halls import Hall

_MOST_HELP_MS = 333
_JAVASCRIPT = """
import { Client } from %s;
const [url, token, roomId, tournamentId, runs] = process.argv.slice(1);
const client = new Client(url, { token });
const [room, tournament] = [await client.room(roomId), await client.tournament(tournamentId)];
const calls = {
  me: () => client.me(),
  variants: () => client.variants({ all: true }),
  history: async () => { for await (const game of client.history()); },
  leaderboard: () => client.leaderboard("yatzy", { limit: 1000 }),
  log: () => room.log(),
  review: () => room.review(),
  verify: () => room.verify(),
  standings: () => tournament.standings({ limit: 1000 }),
};
for (const [name, call] of Object.entries(calls)) {
  const costs = [];
  for (let run = 0; run < runs; run++) {
    const before = process.cpuUsage();
    await call();
    const { user, system } = process.cpuUsage(before);
    costs.push((user + system) / 1000);
  }
  console.log(JSON.stringify([Math.min(...costs), `JavaScript client, ${name}`]));
}
"""


def time_commands(runs: int) -> None:
    """The least of the runs, since the first may have modules to compile."""
    costs = [
        (
            min(_help_ms(module.__name__, words) for _ in range(runs)),
            " ".join([name, *words, "--help"]),
        )
        for name, module in (("dicehall", cli), ("dicehall-client", _cli))
        for words in _commands(module.main)
    ]
    for ms, name in sorted(costs, reverse=True):
        print(f"{ms:8.0f} ms of CPU {'MISS' if ms > _MOST_HELP_MS else '':4} {name}")


def _commands(command: click.Command) -> Iterator[list[str]]:
    yield []
    for name, each in getattr(command, "commands", {}).items():
        yield from ([name, *words] for words in _commands(each))


def _help_ms(module: str, words: list[str]) -> float:
    before, script = _childrens_ms(), f"from {module} import main; main()"
    run(sys.executable, "-c", script, *words, "--help", env=clean_environment())
    return _childrens_ms() - before


def _childrens_ms() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (used.ru_utime + used.ru_stime)


def time_clients(hall: Hall, runs: int) -> None:
    """The room has the longest round, and the tournament is a Swiss of 1,000 with 20 rounds."""
    url, player = hall.node.url, hall.veteran
    hall.once(filling.ratings, tuple(hall.players))
    room_id = hall.once(filling.longest_round, player.id)
    swiss = hall.store(filling.ended_tournament, player.id, hall.players[:1000], "swiss", 20, 2000)
    with Client(url, token=player.token) as client:
        room = client.room(room_id)
        calls: dict[str, Callable[[], object]] = {
            "me": client.me,
            "variants": lambda: client.variants(all=True),
            "history": lambda: list(client.history()),
            "leaderboard": lambda: client.leaderboard("yatzy", limit=1000),
            "log": room.log,
            "review": room.review,
            "verify": room.verify,
            "standings": lambda: client.standings(swiss, limit=1000),
        }
        costs = [
            (min(_own_ms(call) for _ in range(runs)), f"Python client, {name}")
            for name, call in calls.items()
        ]
    if node := shutil.which("node"):
        script = _JAVASCRIPT % json.dumps((ROOT / "clients/javascript/dicehall.js").as_uri())
        facts = url, player.token, room_id, swiss, runs
        lines = run(node, "--input-type=module", "--eval", script, "--", *facts).stdout
        costs += (tuple(json.loads(line)) for line in lines.splitlines())
    else:
        print("The JavaScript client is left out, since Node.js is not installed.")
    for ms, name in sorted(costs, reverse=True):
        print(f"{ms:8.1f} ms of CPU      {name}")


def _own_ms(call: Callable[[], object]) -> float:
    before = time.process_time()
    call()
    return 1000 * (time.process_time() - before)
