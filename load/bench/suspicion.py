"""How soon the service's own report of `advice` falls on players of known strength."""

import random
import statistics

from dicehall.features.reports.suspicion import JUDGED_GAMES, LEAST_HUMAN_LOSS
from dicehall_engine import advise
from dicehall_engine.room import Room
from dicehall_engine.strategy.advice import Move
from dicehall_engine.strategy.arena import Chooser, level, play_game, secret_for
from dicehall_engine.variants import get_variant

_GAMES_IN_A_RUN = 100
SLIPS = 1 / 20


async def suspicion(runs: int) -> None:
    """Each plays `hard`, and is judged after every game by their latest five."""
    players = {"advice": slipping(0), "medium": level("medium"), "expert": level("expert")}
    for variant in ("yahtzee", "yatzy"):
        for name, chooser in (players | {"slipping": slipping(SLIPS)}).items():
            losses = [_loss(variant, chooser, game) for game in range(runs * _GAMES_IN_A_RUN)]
            ends = range(JUDGED_GAMES, len(losses) + 1)
            means = [statistics.fmean(losses[end - JUDGED_GAMES : end]) for end in ends]
            under = {each: sum(mean < each for mean in means) for each in (LEAST_HUMAN_LOSS, 1)}
            print(
                f"{variant}, {name}: loses {statistics.fmean(losses):.2f} a game, and at least "
                f"{min(means):.3f} over five. Of {len(means)} judgements, under each limit: {under}"
            )


def slipping(share: float) -> Chooser:
    """A slip is the second best move, which is the hardest kind to tell from advice."""
    chance = random.Random(1)

    def choose(room: Room) -> Move:
        moves = advise(room)
        return moves[1] if moves[1:] and chance.random() < share else moves[0]

    return choose


def _loss(variant: str, chooser: Chooser, game: int) -> float:
    played = play_game(get_variant(variant), [chooser, level("hard")], secret_for(1, game))
    return sum(each.decision.loss for each in played.decisions if each.decision.seat == 0)
