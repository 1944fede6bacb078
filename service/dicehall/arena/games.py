"""Playing a pair of games: the same dice twice, with the two players' seats swapped."""

import contextlib
import random
import sys
import traceback
from typing import NamedTuple

import msgspec
import numpy as np

from dicehall_engine.errors import Refusal
from dicehall_engine.room import VariantRef
from dicehall_engine.rules.guards import require_turn
from dicehall_engine.strategy.arena import Blunder, Game, Judged, play_game, secret_for

from .players import chooser_for
from .positions import as_data, in_words, move_in_words

_LOSS_THAT_IS_ROUNDING = 1e-4


class Contest(NamedTuple):
    variant: VariantRef
    names: tuple[str, ...]
    seed: int
    keeps_records: bool


class Fixture(NamedTuple):
    players: tuple[int, int]
    pair: int
    """Its number among the pairs of these two players, which decides its dice."""
    first_game: int


class Mistake(NamedTuple):
    loss: float
    game: int
    text: str


class Outcome(NamedTuple):
    """How one game went for one of its players."""

    player: int
    rival: int
    won: bool
    is_decided: bool
    score: int | None
    loss: float
    worst: Mistake | None


class Pair(NamedTuple):
    outcomes: list[Outcome]
    records: bytes


class PlayerFailed(Exception):
    pass


def play_pair(contest: Contest, fixture: Fixture) -> Pair:
    outcomes, records = [], b""
    for number, seated in enumerate((fixture.players, fixture.players[::-1]), fixture.first_game):
        names = [contest.names[player] for player in seated]
        game = _play(contest, names, number, secret_for(contest.seed, fixture.pair))
        own = [_outcome(game, number, seat, seated) for seat in range(len(seated))]
        outcomes += own
        if contest.keeps_records:
            record = {"game": number, "seed": contest.seed, "variant": contest.variant}
            record |= {"players": names, "result": game.result, "losses": [o.loss for o in own]}
            records += (
                msgspec.json.encode(record | {"decisions": list(map(as_data, game.decisions))})
                + b"\n"
            )
    return Pair(outcomes, records)


def _play(contest: Contest, names: list[str], number: int, secret: bytes) -> Game:
    # So that a strategy which draws random numbers also plays the same for the same seed.
    random.seed(f"{contest.seed}:{number}")
    np.random.seed(random.getrandbits(32))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            return play_game(
                contest.variant, [chooser_for(n, f"game{number}") for n in names], secret
            )
    except Blunder as blunder:
        name, cause = names[require_turn(blunder.room).seat], blunder.__cause__
        fault = (
            f"Its move is not legal: {cause}"
            if isinstance(cause, Refusal)
            else "".join(traceback.format_exception(cause))
        )
        raise PlayerFailed(
            f"{name} failed in game {number} with --seed {contest.seed}, at "
            f"{in_words(blunder.room)}.\n{fault.strip()}"
        ) from None


def _outcome(game: Game, number: int, seat: int, seated: tuple[int, int]) -> Outcome:
    own, result = [each for each in game.decisions if each.decision.seat == seat], game.result
    worst = max(own, key=lambda each: each.decision.loss, default=None)
    return Outcome(
        player=seated[seat],
        rival=seated[1 - seat],
        won=result.winner == seat,
        is_decided=result.winner is not None,
        score=result.totals[seat] if result.totals else None,
        loss=sum(each.decision.loss for each in own),
        worst=_mistake(worst, number)
        if worst and worst.decision.loss > _LOSS_THAT_IS_ROUNDING
        else None,
    )


def _mistake(judged: Judged, number: int) -> Mistake:
    room, decision = judged
    played, best = (
        move_in_words(room, decision.dice, each) for each in (decision.played, decision.best)
    )
    return Mistake(decision.loss, number, f"{played}, but best is {best}\n    {in_words(room)}")
