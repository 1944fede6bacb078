"""The one place where an exception becomes an answer."""

from typing import Any

from litestar import Request, Response
from litestar.exceptions import (
    ClientException,
    MethodNotAllowedException,
    NotFoundException,
    ValidationException,
)

from dicehall.common.errors import Banned, BlockedByCaller, TryLater
from dicehall.common.logs import log
from dicehall.core.rooms.store import room_not_found
from dicehall_engine.errors import Refusal

from .context import RequestContext
from .cors import is_preflight, preflight_response
from .problems import MEDIA_TYPE, headers_for, problem


def answer_error(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    """Litestar's handler for every exception."""
    if isinstance(error, NotFoundException) and is_preflight(request):
        # Or a browser would hide the 404 that follows.
        try:
            return preflight_response(request)
        except Refusal as refusal:
            error = refusal
    if isinstance(error, ValidationException) and _is_about_the_room_id(error.extra):
        error = room_not_found()
    context = RequestContext.of(request.scope)
    body = problem(*_code_and_detail(error, context.for_log(request.scope)))
    if isinstance(error, Banned):
        body.reason, body.until = error.reason, error.until
    elif isinstance(error, BlockedByCaller):
        body.reason = "blocked_by_you"
    context.noted["problem"] = body.code
    headers = headers_for(body, error.retry_after if isinstance(error, TryLater) else 1)
    if isinstance(error, MethodNotAllowedException):
        headers["allow"] = _allowed(error)
    return Response(body, status_code=body.status, media_type=MEDIA_TYPE, headers=headers)


def _code_and_detail(error: Exception, noted: dict[str, str]) -> tuple[str, str]:
    match error:
        case Refusal():
            return error.code, error.detail
        case NotFoundException():
            return "not_found", "There is no such route. They are listed at /docs."
        case MethodNotAllowedException():
            return "method_not_allowed", f"This route takes {_allowed(error)}."
        case ClientException():
            return "invalid_request", f"{error.detail}."
    log.error("request failed", **noted, exc_info=error)
    return "internal_error", f"Tell the operator about request {noted['request_id']}."


def _is_about_the_room_id(faults: Any) -> bool:
    return any(fault.get("key") == "room_id" for fault in faults or ())


def _allowed(error: MethodNotAllowedException) -> str:
    return ", ".join(sorted((error.headers or {})["allow"].split(", ")))
