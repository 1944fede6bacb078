"""How many rounds it takes for ratings to tell the computer's four levels apart."""

import itertools
import random
import statistics
from concurrent.futures import ProcessPoolExecutor

from dicehall.features.ratings.skill import Skill, after_round
from dicehall_engine.room import DIFFICULTIES, Difficulty
from dicehall_engine.strategy.arena import level, play_game
from dicehall_engine.variants import get_variant

_GAMES_FOR_EACH_ORDER = 250
_LEAGUES = 200
_YAHTZEE = get_variant("yahtzee")
_CHECKED_AFTER = (10, 30, 100, 300, 1000)

Pairing = tuple[Difficulty, Difficulty]


async def settling(runs: int) -> None:
    """Leagues of the four levels, whose results are drawn from real games of Yahtzee."""
    pairings: list[Pairing] = list(itertools.permutations(DIFFICULTIES, 2))
    with ProcessPoolExecutor() as pool:
        results = dict(zip(pairings, pool.map(_places, pairings), strict=True))
    rng = random.Random(1)
    leagues = [dict.fromkeys(DIFFICULTIES, Skill()) for _ in range(_LEAGUES)]
    for number in range(1, _CHECKED_AFTER[-1] + 1):
        for league in leagues:
            a, b, c, d = rng.sample(DIFFICULTIES, 4)
            for pairing in ((a, b), (c, d)):
                skills = after_round(
                    [league[each] for each in pairing], rng.choice(results[pairing])
                )
                league.update(zip(pairing, skills, strict=True))
        if number in _CHECKED_AFTER:
            print(f"after {number} rounds each: {_summary(leagues)}")


def _places(pairing: Pairing) -> list[tuple[int, ...]]:
    secrets = (random.Random(f"{pairing} {n}").randbytes(32) for n in range(_GAMES_FOR_EACH_ORDER))
    return [
        play_game(_YAHTZEE, list(map(level, pairing)), secret).result.places for secret in secrets
    ]


def _summary(leagues: list[dict[Difficulty, Skill]]) -> str:
    parts = []
    for name in DIFFICULTIES:
        ratings = [league[name].rating for league in leagues]
        parts.append(f"{name} {statistics.mean(ratings):.0f} ± {statistics.stdev(ratings):.0f}")
    for weaker, stronger in itertools.pairwise(DIFFICULTIES):
        share = statistics.mean(league[stronger].mu > league[weaker].mu for league in leagues)
        parts.append(f"{stronger} above {weaker} in {share:.0%}")
    return ", ".join(parts)
