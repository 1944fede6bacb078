"""Error codes, and the shape of every error."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

MEDIA_TYPE = "application/problem+json"

STATUS_OF: dict[str, int] = {}
MEANING_OF: dict[str, str] = {}


def declare_problems(meanings: dict[int, dict[str, str]]) -> None:
    """Add error codes, by status. Each resource declares its own beside its routes."""
    for status, codes in meanings.items():
        STATUS_OF.update(dict.fromkeys(codes, status))
        MEANING_OF.update(codes)


declare_problems(
    {
        400: {
            "invalid_json": "The body is not JSON.",
            "invalid_request": "A field, parameter or header is missing, mistyped or out of range.",
            "unknown_field": "The body has a field that this route does not take.",
        },
        401: {
            "missing_token": "No bearer token was sent.",
            "invalid_token": "The token was never issued, was replaced, or has expired.",
            "invalid_api_key": "The API key is not known.",
            "api_key_required": "This service makes players and rooms only for callers with a key.",
        },
        403: {
            "origin_not_allowed": "This service does not serve pages from that origin.",
            "banned": "The player is banned. The problem has the `reason`, and `until` when.",
            "not_an_app": "This takes the key of the app in question.",
        },
        404: {
            "not_found": "There is no such route.",
            "room_not_found": "There is no such room, or it has expired.",
        },
        405: {"method_not_allowed": "The route does not take this method."},
        408: {"request_timeout": "The request did not arrive whole in time."},
        409: {
            "version_conflict": "The room is no longer at `expected_version`.",
            "idempotency_key_reused": "The key was used for a different request.",
        },
        410: {"log_damaged": "Redis has lost some of the room's past events."},
        412: {"precondition_failed": "The room no longer has the `ETag` in `If-Match`."},
        413: {"body_too_large": "The body is over the size limit."},
        414: {"url_too_long": "The URL is over the size limit."},
        429: {
            "rate_limited": "A quota is used up.",
            "too_many_requests": "This caller has too many requests waiting. Nothing was done.",
        },
        431: {"headers_too_large": "The headers are over the size limit."},
        500: {"internal_error": "The service has a fault."},
        503: {
            "store_unavailable": "Redis cannot be used just now. The command may have been stored.",
            "overloaded": "This node has too much to do. Nothing was done.",
            "room_busy": "Too many commands raced for the room.",
            "node_outdated": "The data was stored by a later release than this node runs.",
            "shutting_down": "This node is stopping. A command may have been stored.",
        },
    }
)

# Python has RFC 9110's names only from 3.13, and answers must not differ by interpreter.
_RENAMED_TITLES = {413: "Content Too Large", 414: "URI Too Long"}


class Problem(Struct):
    """An error (RFC 9457). Programs should look at `code`; `detail` says what to do.

    `reason` and `until` are there for `banned`.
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
