"""The shape of every error. Their codes are in `problems.toml`."""

import tomllib
from datetime import datetime
from http import HTTPStatus
from pathlib import Path
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

MEDIA_TYPE = "application/problem+json"

_BY_STATUS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
STATUS_OF = {code: int(status) for status, codes in _BY_STATUS.items() for code in codes}
MEANING_OF = {code: meaning for codes in _BY_STATUS.values() for code, meaning in codes.items()}

# Codes that routes give together.
DATABASE_PROBLEMS = ("no_database", "database_unavailable")
REDIS_PROBLEMS = ("store_unavailable", "shutting_down")
READING_PROBLEMS = (*REDIS_PROBLEMS, "node_outdated")
OPTION_PROBLEMS = ("unknown_option", "invalid_option")


# Python has RFC 9110's names only from 3.13, and answers must not differ by interpreter.
_RENAMED_TITLES = {413: "Content Too Large", 414: "URI Too Long"}


class Problem(Struct):
    """An error (RFC 9457). Programs should look at `code`; `detail` says what to do.

    `reason` and `until` are there for `banned`. For `not_accepting_invitations`, `reason` is
    `blocked_by_you` if the caller has blocked that player, and is otherwise left out.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    reason: str | UnsetType = UNSET
    until: Annotated[datetime, Meta(tz=True)] | UnsetType = UNSET


def problem(code: str, detail: str) -> Problem:
    status = STATUS_OF[code]
    title = _RENAMED_TITLES.get(status) or HTTPStatus(status).phrase
    return Problem("about:blank", title, status, code, detail)


def headers_for(body: Problem, retry_after: int = 1) -> dict[str, str]:
    if body.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        return {"retry-after": str(retry_after)}
    return {"www-authenticate": "Bearer"} if body.status == HTTPStatus.UNAUTHORIZED else {}
