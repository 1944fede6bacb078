"""What happens to every request: its wait for a turn, and the last touches to its answer."""

import asyncio
import time
from collections.abc import Mapping
from typing import Any

from litestar import Response
from litestar.middleware import ASGIMiddleware
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from dicehall.common.errors import Unavailable
from dicehall.core.limits.concurrency import ConcurrencyLimit, ConcurrencyLimits
from dicehall.core.limits.scheduler import reads_of
from dicehall_engine.errors import Refusal

from .call import Call
from .context import RequestContext
from .cors import cors_headers, framing_header, is_preflight, preflight_response
from .recording import record_answer
from .routes import type_of

_READING = ("GET", "HEAD")
_PROBES = ("/healthz", "/readyz")


class Admission(ASGIMiddleware):
    """Lets a request in when it is whole and its turn has come."""

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        if scope.get("method") == "OPTIONS":
            request = Call(scope, receive, send)
            await _answer_options(request).to_asgi_response(None, request)(scope, receive, send)
            return
        context, handler = RequestContext.of(scope), scope["route_handler"]
        caller, is_costly = context.origin.name, handler.opt.get("costly")
        limit = _limit_for(context.core.concurrency, scope, handler.opt)

        async def handle() -> None:
            work: Any = next_app(scope, receive, send)
            await (context.core.scheduler.run(reads_of(caller), work) if is_costly else work)

        try:
            # A slow sender must hold no permit.
            if type_of(handler, "data") and not await _read_body(context, scope["path"], receive):
                return
            with await limit.enter(caller) as permit:
                context.permit = None if handler.opt.get("download") else permit
                await handle()
            if context.wait and context.wait.is_postponed:
                await context.wait.run(context.retimed(handle), receive, context.doubt_token)
        except asyncio.CancelledError:
            if "context" not in scope["state"]:
                raise
            # A server cancels what outlasts its shutdown, and its own answer would be a bare 500.
            raise Unavailable(
                "shutting_down", "This node has stopped. Try again, with the same Idempotency-Key."
            ) from None


async def finish_answer(message: Message, scope: Scope) -> None:
    """Litestar's `before_send` hook, which also sees requests that found no route."""
    if message["type"] != "http.response.start":
        return
    context = RequestContext.of(scope)
    headers = message["headers"] = list(message["headers"])
    own = dict(headers)
    if not (caching := own.get(b"cache-control", b"")):
        headers.append((b"cache-control", b"no-store"))
    if own.get(b"content-type", b"").startswith(b"text/html"):
        headers.append(framing_header(context.core.settings))
    # What is kept for good will answer other requests, from other origins.
    if b"immutable" not in caching:
        headers.append((b"x-request-id", context.noted["request_id"].encode()))
        headers += cors_headers(context.core.settings, context.headers.get("origin"))
    record_answer(
        scope, message["status"], time.perf_counter() - context.began, context.for_log(scope)
    )
    context.end(scope)


def _answer_options(request: Call) -> Response[bytes]:
    """Litestar's own answer names only the first of a path's handlers."""
    if is_preflight(request):
        return preflight_response(request)
    (path,) = request.route_handler.paths
    methods = request.app.route_handler_method_map[path]
    return Response(b"", status_code=204, headers={"allow": ", ".join(sorted(methods))})


async def _read_body(context: RequestContext, path: str, receive: Receive) -> bool:
    """False if the caller has gone."""
    while (message := await receive())["type"] == "http.request":
        context.body += message.get("body", b"")
        if len(context.body) > (limit := context.core.settings.body_limit(path)):
            raise Refusal("body_too_large", f"Send a body of at most {limit} bytes.")
        if not message.get("more_body"):
            return True
    return False


def _limit_for(limits: ConcurrencyLimits, scope: Any, opt: Mapping[str, Any]) -> ConcurrencyLimit:
    if opt.get("costly"):
        return limits.costly
    if opt.get("download"):
        return limits.downloads
    if scope["path"] in _PROBES:
        return limits.probes
    return limits.reads if scope["method"] in _READING else limits.commands
