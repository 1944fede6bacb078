"""Comparing what a record says with what is due."""

import json
from collections.abc import Mapping
from typing import Any

from .._errors import VerificationFailed

Fields = Mapping[str, Any]


def insist(holds: object, complaint: str) -> None:
    if not holds:
        raise VerificationFailed(complaint)


def insist_on(given: Fields, name: str | None = None, /, **due: object) -> None:
    """As JSON, in which `true` is not 1."""
    for field, value in due.items():
        has, should = json.dumps(given.get(field)), json.dumps(value)
        if has != should:
            subject = name or name_of(given)
            raise VerificationFailed(f"{subject} has `{field}` {has}, but should have {should}.")


def name_of(event: Fields) -> str:
    # The type may be any text, and a terminal would obey some.
    return f"Event {event['version']} ({json.dumps(str(event['type']))[1:-1]})"


def whole(fields: Fields, name: str) -> int:
    """Numbers go into the dice as text, so 1, "01" and true must not give a choice of throws."""
    value = fields[name]
    insist(type(value) is int, f"`{name}` must be a whole number, not {value!r}.")
    return int(value)
