"""An exception for each kind of problem."""

import contextlib

import httpx


class DicehallError(Exception):
    """The base of everything that this package raises."""


class ConnectionFailed(DicehallError):
    """The service could not be reached, though it was tried for as long as allowed."""


class VerificationFailed(DicehallError):
    """A round's record does not follow from its commitment."""


class APIError(DicehallError):
    """The service refused. `code` is stable; `detail` says what to do."""

    reason: str | None = None
    """A ban's reason, or `blocked_by_you` for an invitation to someone whom the player blocks."""

    def __init__(self, status: int, code: str, detail: str, retry_after: float | None) -> None:
        super().__init__(status, code, detail, retry_after)
        self.status = status
        self.code = code
        self.detail = detail
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class BadRequest(APIError):
    """400: the request could not be right at any time."""


class Unauthorized(APIError):
    """401: the token or API key is not valid."""


class Forbidden(APIError):
    """403: this is not the player's to do."""


class NotFound(APIError):
    """404: unknown, or expired."""


class Conflict(APIError):
    """409: not allowed now."""


class NotYourTurn(Conflict):
    """Another seat is on turn."""


class IllegalMove(Conflict):
    """The rules do not allow this move with these dice or this sheet."""


class RoomFull(Conflict):
    """No seat is open."""


class VersionConflict(Conflict):
    """The room is no longer at `expected_version`."""


class Gone(APIError):
    """410: no longer kept."""


class TooLarge(APIError):
    """413: the body is over the limit."""


class RateLimited(APIError):
    """429: a quota is used up."""


class ServerError(APIError):
    """5xx: the fault is the service's."""


class Unavailable(ServerError):
    """502, 503 or 504: the service cannot answer at the moment."""


_ILLEGAL_MOVES = (
    "must_roll_first",
    "no_rolls_left",
    "all_dice_held",
    "category_filled",
    "joker_placement",
    "box_out_of_order",
    "wrong_game",
)
_BY_CODE: dict[str, type[APIError]] = {
    "not_your_turn": NotYourTurn,
    "room_full": RoomFull,
    "version_conflict": VersionConflict,
    **dict.fromkeys(_ILLEGAL_MOVES, IllegalMove),
}
_BY_STATUS: dict[int, type[APIError]] = {
    400: BadRequest,
    401: Unauthorized,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    410: Gone,
    413: TooLarge,
    429: RateLimited,
    **dict.fromkeys((502, 503, 504), Unavailable),
}


def error_from(response: httpx.Response) -> APIError:
    status = response.status_code
    # A proxy's own error page is not a problem document.
    code, detail = f"http_{status}", f"{response.url.host} answered {response.reason_phrase}."
    reason = None
    with contextlib.suppress(ValueError, KeyError, TypeError):
        problem = response.json()
        code, detail, reason = str(problem["code"]), str(problem["detail"]), problem.get("reason")
    retry_after = response.headers.get("retry-after", "")
    general = ServerError if response.is_server_error else APIError
    kind = _BY_CODE.get(code) or _BY_STATUS.get(status, general)
    error = kind(status, code, detail, float(retry_after) if retry_after.isdecimal() else None)
    error.reason = reason
    return error
