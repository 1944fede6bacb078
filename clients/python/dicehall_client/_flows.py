"""Logic that is written once for the sync and the async client.

A flow is a generator that yields requests and pauses, and is sent the responses. Only the two
drivers do I/O.
"""

import asyncio
import functools
import random
import time
from collections.abc import Callable, Coroutine, Generator
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

import httpx

from ._errors import APIError, ConnectionFailed, RateLimited, Unavailable, error_from

_Result = TypeVar("_Result")
_Parameters = ParamSpec("_Parameters")

Request = dict[str, Any]
Flow = Generator[Request | float, Any, _Result]

_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 4.0


class Backoff:
    """Pauses between tries, for as long as the patience that began with the first failure."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self.reset()

    def reset(self) -> None:
        self._deadline: float | None = None
        self._ceiling = _FIRST_PAUSE

    def pause_after(self, error: Exception) -> float:
        """How long to wait before trying again. Raises if that is pointless or out of time."""
        if isinstance(error, APIError) and not isinstance(error, RateLimited | Unavailable):
            raise error
        now = time.monotonic()
        self._deadline = self._deadline or now + self._patience
        asked = error.retry_after if isinstance(error, APIError) else None
        pause = (asked or 0) + self._ceiling * random.uniform(0.5, 1)
        self._ceiling = min(2 * self._ceiling, _LONGEST_PAUSE)
        if now + pause <= self._deadline:
            return pause
        if isinstance(error, APIError):
            raise error
        reason = str(error) or type(error).__name__
        raise ConnectionFailed(f"Cannot reach the service: {reason}") from error


def fetch(request: Request, patience: float) -> Flow[Any]:
    """The decoded answer to a request, which must be safe to send twice."""
    backoff = Backoff(patience)
    while True:
        outcome: httpx.Response | httpx.TransportError = yield request
        if isinstance(outcome, httpx.TransportError):
            yield backoff.pause_after(outcome)
        elif not outcome.is_success:
            yield backoff.pause_after(error_from(outcome))
        else:
            try:
                return outcome.json() if outcome.content else None
            except ValueError:
                raise ConnectionFailed(f"{outcome.url.host} is not a dicehall service.") from None


class Blocking:
    """Something whose operations are plain calls."""

    _http: httpx.Client

    def _drive(self, flow: Flow[_Result]) -> _Result:
        outcome: Any = None
        while True:
            try:
                step = flow.send(outcome)
            except StopIteration as finished:
                result: _Result = finished.value
                return result
            try:
                if isinstance(step, dict):
                    outcome = self._http.request(**step)
                else:
                    time.sleep(step)
            except httpx.TransportError as error:
                outcome = error


class Awaiting:
    """Something whose operations are awaited."""

    _http: httpx.AsyncClient

    async def _drive(self, flow: Flow[_Result]) -> _Result:
        outcome: Any = None
        while True:
            try:
                step = flow.send(outcome)
            except StopIteration as finished:
                result: _Result = finished.value
                return result
            try:
                if isinstance(step, dict):
                    outcome = await self._http.request(**step)
                else:
                    await asyncio.sleep(step)
            except httpx.TransportError as error:
                outcome = error


class operation(Generic[_Parameters, _Result]):
    """Turns a method that gives a flow into a plain call or a coroutine, as its owner needs."""

    def __init__(self, method: Callable[Concatenate[Any, _Parameters], Flow[_Result]]) -> None:
        self._method = method
        self.__doc__ = method.__doc__

    @overload
    def __get__(self, owner: Blocking, kind: type) -> Callable[_Parameters, _Result]: ...

    @overload
    def __get__(
        self, owner: Awaiting, kind: type
    ) -> Callable[_Parameters, Coroutine[Any, Any, _Result]]: ...

    def __get__(self, owner: Any, kind: type) -> Any:
        if owner is None:
            return self._method
        bound = self._method.__get__(owner)
        return functools.wraps(bound)(lambda *args, **kwargs: owner._drive(bound(*args, **kwargs)))
