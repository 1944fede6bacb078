"""The standings as text, and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from .games import Outcome
from .standings import Mean, Rate, costliest_mistakes, standing

Deals = Sequence[Sequence[Outcome]]

_MISTAKES_SHOWN = 5


def as_data(names: Sequence[str], deals: Deals) -> dict[str, Any]:
    players = []
    for player, name in enumerate(names):
        own = standing(deals, player)
        score, loss, wins = own.score or (None, None), own.loss or (None, None), own.win_rate
        players.append(
            {
                "name": name,
                "mean_score": score[0],
                "score_margin": score[1],
                "mean_loss": loss[0],
                "loss_margin": loss[1],
                "win_rate": wins and wins.value,
                "win_low": wins and wins.low,
                "win_high": wins and wins.high,
                "win_margin": wins and max(wins.high - wins.value, wins.value - wins.low),
                "illegal_moves": own.illegal_moves,
            }
        )
    return {"games": sum(map(len, deals)) // 2, "players": players}


def as_lines(title: str, names: Sequence[str], deals: Deals) -> Iterator[str]:
    outcomes = [each for deal in deals for each in deal]
    draws = sum(not each.is_decided for each in outcomes) // 2
    yield f"{title}: {len(outcomes) // 2} games, {draws} drawn"
    standings = [standing(deals, player) for player in range(len(names))]
    in_points = standings[0].score is not None
    # In Poker Dice, a loss is a share of the win.
    scale, unit = (1, "points") if in_points else (100, "% of a win")
    for name, own in zip(names, standings, strict=True):
        if in_points:
            yield f"{name} scores {_interval(own.score)} on average"
    for name, own in zip(names, standings, strict=True):
        yield f"{name} gives away {_interval(own.loss, scale)} {unit} a game against best play"
    for player, own in enumerate(standings):
        rivals = names[1 - player] if len(names) == 2 else "the others"
        yield f"{names[player]} wins {_percent(own.win_rate)} of decided games against {rivals}"
    for name, own in zip(names, standings, strict=True):
        if own.illegal_moves:
            yield f"Illegal moves of {name}, played as the worst legal one: {own.illegal_moves}"
    yield from ("", *_cross_table(names, deals))
    for player, name in enumerate(names):
        if ":" in name and (mistakes := costliest_mistakes(deals, player, _MISTAKES_SHOWN)):
            yield f"\nThe costliest mistakes of {name}:"
            for loss, game, text in mistakes:
                yield f"  {loss * scale:.1f} {unit} in game {game}: {text}"


def _cross_table(names: Sequence[str], deals: Deals) -> Iterator[str]:
    rows = [["Won against", *names]]
    for player, name in enumerate(names):
        rates = (standing(deals, player, rival).win_rate for rival in range(len(names)))
        rows.append([name, *map(_percent, rates)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *others in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])])


def _interval(mean: Mean | None, scale: int = 1) -> str:
    if mean is None:
        return "-"
    margin = "" if mean.margin is None else f" ± {mean.margin * scale:.2f}"
    return f"{mean.value * scale:.2f}{margin}"


def _percent(rate: Rate | None) -> str:
    return f"{rate.value:.2%} ({rate.low:.2%} to {rate.high:.2%})" if rate else "-"
