"""What solving costs, in the process in which a node does it, and how well estimates play."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from typing import Any, NamedTuple

import msgspec
import yatzy_solver

from dicehall.core.variants.solving import ONE_THREAD, SOLVER
from dicehall_engine import load_rules
from dicehall_engine.strategy.estimate import estimate, predict
from dicehall_engine.strategy.sheet_model import model_of
from dicehall_engine.strategy.simulation import simulate
from dicehall_engine.strategy.solutions import Solution, is_exact, solve
from dicehall_engine.variants import get_rules
from dicehall_engine.variants.sheet import SheetVariant
from tests.support.rules import random_rules

_THEIR_NAMES = {"yatzy": "yatzy-scandinavian", "yahtzee": "american+forced-joker"}
_BUILT_IN: list[tuple[str, dict[str, Any]]] = [
    ("yatzy", {}),
    ("yahtzee", {}),
    ("yacht", {}),
    ("maxi-yatzy", {"bonus": "finnish", "saved_rolls": False}),
    ("maxi-yatzy", {}),
]
_RANDOM_RULES = 30


class _Run(NamedTuple):
    solution: Solution
    seconds: float
    mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s of CPU and {self.mib:.0f} MiB"


async def solver(runs: int) -> None:
    """An estimate's score is from other games than those that gave its `expected`."""
    for id, options in _BUILT_IN:
        rules = get_rules(id, None, options).for_scoring()
        run, model = _solve_apart(rules), model_of(rules)
        score = f"{run.solution.expected:.4f}"
        if not run.solution.exact:
            games = simulate(model, run.solution.outlook(model), 3000 * runs, seed=2)
            score = f"{games.expected:.2f} ± {games.margin:.2f}"
        line = f"solving {rules.name} {options or ''}: {run}, and `hard` averages {score}"
        if name := _THEIR_NAMES.get(id):
            began = time.process_time()
            yatzy_solver.Solver.build(yatzy_solver.Variant(name))
            line += f"; yatzy-solver takes {time.process_time() - began:.1f} s"
        print(line, flush=True)


async def any_rules(runs: int) -> None:
    """Random rules of any size, and then some that are at every limit at once."""
    found = [_solve_apart(rules) for rules in islice(_seeded(range(1, 25)), _RANDOM_RULES)]
    seconds = [run.seconds for run in found]
    print(
        f"{len(found)} random rules: a median of {statistics.median(seconds):.1f} s of CPU, "
        f"{sum(each < 10 for each in seconds)} under 10 s, and at most {max(seconds):.1f} s "
        f"and {max(run.mib for run in found):.0f} MiB"
    )
    largest = _seeded(range(24, 25), dice=6, rolls=5, saved_rolls=True, order="free")
    for rules in islice((each for each in largest if each.definition.joker), runs):
        print(
            f"24 boxes, six dice, five saved rolls and a Joker: {_solve_apart(rules)}", flush=True
        )


async def estimates(runs: int) -> None:
    """What an estimate's play loses, under random rules that can also be solved exactly."""
    losses = []
    for rules in islice(filter(is_exact, _seeded(range(6, 16), order="free")), _RANDOM_RULES):
        model, best = model_of(rules), solve(rules).expected
        assert best
        outlook = partial(predict, model, estimate(model))
        games = simulate(model, outlook, 500 * runs)
        losses.append((1 - games.expected / best, games.margin / best))
    worst, margin = max(losses)
    mean = statistics.fmean(loss for loss, _ in losses)
    print(f"estimates lose {mean:.2%} on average, and {worst:.2%} ± {margin:.2%} at worst")


def _seeded(boxes: range, **fixed: object) -> Iterator[SheetVariant]:
    return (load_rules(random_rules(random.Random(seed), boxes, **fixed)) for seed in count())


def _solve_apart(rules: SheetVariant) -> _Run:
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *SOLVER], env=os.environ | ONE_THREAD, **pipes) as child:
        assert child.stdin and child.stdout
        with child.stdin as stdin:
            stdin.write(msgspec.json.encode(rules.definition))
        solution, (_, _, used) = Solution.decode("", child.stdout.read()), os.wait4(child.pid, 0)
    return _Run(solution, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
