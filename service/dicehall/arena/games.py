"""Playing one game. Games come in pairs: the same dice twice, with the players' seats swapped."""

import itertools
import traceback
from typing import NamedTuple

import msgspec

from dicehall_engine.errors import Refusal
from dicehall_engine.room import VariantRef
from dicehall_engine.strategy.arena import Game, Judged, Table, secret_for
from dicehall_engine.variants.definition import Rules

from .draws import seed_this_task
from .players import move_of
from .positions import as_data, in_words, move_in_words
from .terms import OnIllegal

_LOSS_THAT_IS_ROUNDING = 1e-4


class Contest(NamedTuple):
    variant: VariantRef
    custom_rules: Rules | msgspec.UnsetType
    names: tuple[str, ...]
    seed: int
    keeps_records: bool
    on_illegal: OnIllegal


class Fixture(NamedTuple):
    number: int
    seated: tuple[int, int]
    pair: int
    """Its pair's number among those of these two players, which decides its dice."""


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
    illegal_moves: int = 0


class Played(NamedTuple):
    outcomes: list[Outcome]
    record: bytes


class Failed(NamedTuple):
    reason: str


def fixtures_for(players: int, pairs: int) -> list[Fixture]:
    games = (
        (seated, pair)
        for one, other in itertools.combinations(range(players), 2)
        for pair in range(pairs)
        for seated in ((one, other), (other, one))
    )
    return [Fixture(number, *game) for number, game in enumerate(games, start=1)]


async def play(contest: Contest, fixture: Fixture) -> Played | Failed:
    seed_this_task(f"{contest.seed}:{fixture.number}")
    names = [contest.names[player] for player in fixture.seated]
    table = Table(
        contest.variant.resolve(contest.custom_rules),
        len(names),
        secret_for(contest.seed, fixture.pair),
    )
    illegal_moves = [0] * len(names)
    while turn := table.room.turn:
        try:
            move = await move_of(names[turn.seat], table.room, f"game{fixture.number}")
        except Exception:
            return _failed(contest, fixture, names[turn.seat], table, traceback.format_exc())
        try:
            table.play(move)
        except Refusal as refusal:
            if contest.on_illegal == "stop":
                fault = f"Its move is not legal: {refusal}\nWith --on-illegal worst, play goes on."
                return _failed(contest, fixture, names[turn.seat], table, fault)
            illegal_moves[turn.seat] += 1
            table.play(table.worst_move())
    game = table.finished_game()
    outcomes = [_outcome(game, fixture, *each) for each in enumerate(illegal_moves)]
    record = _record(contest, fixture, game, outcomes) if contest.keeps_records else b""
    return Played(outcomes, record)


def _failed(contest: Contest, fixture: Fixture, name: str, table: Table, fault: str) -> Failed:
    return Failed(
        f"{name} failed in game {fixture.number} with --seed {contest.seed}, at "
        f"{in_words(table.room)}.\n{fault.strip()}"
    )


def _record(contest: Contest, fixture: Fixture, game: Game, outcomes: list[Outcome]) -> bytes:
    record = {
        "game": fixture.number,
        "seed": contest.seed,
        "variant": contest.variant,
        "players": [contest.names[player] for player in fixture.seated],
        "result": game.result,
        "losses": [each.loss for each in outcomes],
        "illegal_moves": [each.illegal_moves for each in outcomes],
        "decisions": list(map(as_data, game.decisions)),
    }
    return msgspec.json.encode(record) + b"\n"


def _outcome(game: Game, fixture: Fixture, seat: int, illegal_moves: int) -> Outcome:
    own, result = [each for each in game.decisions if each.decision.seat == seat], game.result
    worst = max(own, key=lambda each: each.decision.loss, default=None)
    return Outcome(
        player=fixture.seated[seat],
        rival=fixture.seated[1 - seat],
        won=result.winner == seat,
        is_decided=result.winner is not None,
        score=result.totals[seat] if result.totals else None,
        loss=sum(each.decision.loss for each in own),
        worst=_mistake(worst, fixture.number)
        if worst and worst.decision.loss > _LOSS_THAT_IS_ROUNDING
        else None,
        illegal_moves=illegal_moves,
    )


def _mistake(judged: Judged, number: int) -> Mistake:
    room, decision = judged
    played, best = (
        move_in_words(room, decision.dice, each) for each in (decision.played, decision.best)
    )
    return Mistake(decision.loss, number, f"{played}, but best is {best}\n    {in_words(room)}")
