"""Checking every game of an export, a line at a time."""

import contextlib
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from .._errors import VerificationFailed
from .._verify import verify_round


def is_export(path: Path) -> bool:
    with contextlib.suppress(OSError, VerificationFailed):
        return next(_lines(path), {}).get("type") == "player"
    return False


def verify_export(path: Path) -> None:
    counts: Counter[str] = Counter()
    for line in _lines(path):
        if line.get("type") == "game":
            counts[_outcome(line)] += 1
    total = counts.total()
    if counts["failed"]:
        raise VerificationFailed(f"{counts['failed']} of {total} games failed.")
    if line.get("type") != "end" or line.get("games") != total:
        raise VerificationFailed(f"{path} is not a whole export. Its {total} games passed.")
    click.echo(f"Games whose rolls follow from their commitments: {counts['passed']} of {total}.")
    if counts["secret"]:
        click.echo(f"In tournaments whose dice are still secret: {counts['secret']}.")
    if counts["test dice"]:
        click.echo("The others had dice for tests, which cannot be checked.")
    click.echo("An export holds no commitment as it was noted before play, so none was compared.")


def _outcome(game: dict[str, Any]) -> str:
    if game.get("test_dice"):
        return "test dice"
    if isinstance(fairness := game.get("fairness"), dict) and (
        fairness.get("scheme"),
        fairness.get("secret"),
    ) == (2, None):
        return "secret"
    try:
        verify_round(game)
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
