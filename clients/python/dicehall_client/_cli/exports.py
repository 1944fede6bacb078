"""Checking every game of a player's or a tournament's export, a line at a time."""

import contextlib
import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from .._errors import VerificationFailed
from .._names import printable
from .._verify import verify_round
from .._verify.tournaments import ExportCheck
from .._verify.variants import is_built_in
from .._words import counted, own_rules


def kind_of_export(path: Path) -> str | None:
    """`player` or `tournament`, or None if it is no export."""
    with contextlib.suppress(OSError, VerificationFailed):
        if (kind := next(_lines(path), {}).get("type")) in ("player", "tournament"):
            return str(kind)
    return None


def verify_players_export(path: Path) -> None:
    counts, by_own_rules = Counter[str](), 0
    for line in _lines(path):
        if line.get("type") == "game":
            counts[outcome := _outcome(line)] += 1
            by_own_rules += outcome == "passed" and not is_built_in(line["variant"]["id"])
    _require_whole(path, line, counts)
    total = counts.total()
    click.echo(f"Games whose rolls follow from their commitments: {counts['passed']} of {total}.")
    if by_own_rules:
        click.echo(f"Not of a built-in variant, and scored by their own rules: {by_own_rules}.")
    if counts["secret"]:
        click.echo(f"In tournaments whose dice are still secret: {counts['secret']}.")
    if counts["test dice"]:
        click.echo(f"With dice for tests, which cannot be checked: {counts['test dice']}.")
    click.echo("An export holds no commitment as it was noted before play, so none was compared.")


def verify_tournaments_export(path: Path, commitment: str | None) -> None:
    lines, counts = _lines(path), Counter[str]()
    line = first = next(lines)
    try:
        check = ExportCheck(first, commitment)
        for line in lines:
            if line["type"] == "standing":
                check.row(line)
            elif line["type"] == "game":
                counts[_checked(check.game, line)] += 1
        _require_whole(path, line, counts)
        check.end(line)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise VerificationFailed(
            f"A line of {path} is not as an export has it: {error!r}."
        ) from None
    click.echo(
        f"The points follow from the games, and the games from their dice: {counts.total()}."
    )
    if not is_built_in(variant := first["variant"]["id"]):
        click.echo(own_rules(variant))
    if check.awaited:
        click.echo(f"Games that the file lacks, whose points are unchecked: {len(check.awaited)}.")
    if first["commitment"] and not commitment:
        noted = printable(first["commitment"])
        click.echo(f"Compare its commitment with the one noted before play: {noted}")


def _require_whole(path: Path, last: dict[str, Any], counts: Counter[str]) -> None:
    games = counted(counts.total(), "game")
    if counts["failed"]:
        raise VerificationFailed(f"{counts['failed']} of {games} failed.")
    if last.get("type") != "end" or last.get("games") != counts.total():
        raise VerificationFailed(f"{path} is not a whole export. Its {games} passed.")


def _outcome(game: dict[str, Any]) -> str:
    if game.get("test_dice"):
        return "test dice"
    if isinstance(fairness := game.get("fairness"), dict) and (
        fairness.get("scheme"),
        fairness.get("secret"),
    ) == (2, None):
        return "secret"
    return _checked(verify_round, game)


def _checked(check: Callable[[dict[str, Any]], object], game: dict[str, Any]) -> str:
    try:
        check(game)
    except VerificationFailed as failure:
        click.echo(f"Game {game.get('id')!a}: {failure}", err=True)
        return "failed"
    return "passed"


def _lines(path: Path) -> Iterator[dict[str, Any]]:
    with path.open("rb") as file:
        for number, line in enumerate(file, start=1):
            try:
                if line.strip():
                    yield {**json.loads(line)}
            except (ValueError, TypeError):
                raise VerificationFailed(f"Line {number} of {path} is not a JSON object.") from None
