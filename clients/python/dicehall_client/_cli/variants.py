"""A variant as the commands take it: an id, or a file of rules."""

import contextlib
import json
from pathlib import Path
from typing import Any

import click

from .. import Client
from .._errors import BadRequest, NotFound, TooLarge


def variant_id(client: Client, typed: str) -> str:
    """A file's rules become a variant. No file hides a variant by having its name."""
    path = Path(typed)
    if path.name == typed and not path.suffix:
        if not path.is_file():
            return typed
        with contextlib.suppress(NotFound):
            return client.variant(typed).id
    try:
        return client.create_variant(_rules_in(path)).id
    except (BadRequest, TooLarge) as refusal:
        raise click.UsageError(f"{path}: {refusal.detail}") from None


def _rules_in(path: Path) -> dict[str, Any]:
    try:
        rules = json.loads(path.read_bytes())
        # Python reads NaN and half of a surrogate pair, but would not send them.
        json.dumps(rules, allow_nan=False, ensure_ascii=False).encode()
    except OSError as error:
        raise click.UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise click.UsageError(f"{path} is not JSON in UTF-8. {error}.") from None
    if not isinstance(rules, dict):
        raise click.UsageError(f"{path} must hold one JSON object, with a `name` and `boxes`.")
    return rules
