"""One signed request to an app's receiver."""

import asyncio
import contextlib
from http import HTTPStatus
from importlib.metadata import version
from typing import NamedTuple

import httpx
from standardwebhooks import Webhook

from dicehall.common import clock
from dicehall.common.receivers import Receiver

from .lookups import OwnLookups
from .retries import asked_pause_ms

ANSWER_SECONDS = 15

# Short enough to leave time for a host's other addresses.
_CONNECT_SECONDS = 5
_BODY_SECONDS = 0.1
_LONGEST_BODY_BYTES = 16 * 1024
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


class Failure(NamedTuple):
    reason: str
    """It never holds the URL, which may have a secret in it."""
    is_final: bool = False
    """The receiver does not want this webhook again."""
    pause_ms: int = 0
    """For how long the receiver wants none at all."""


class Sender:
    def __init__(self, receiver: Receiver) -> None:
        self._url = receiver.url
        self._signers = [Webhook(secret) for secret in receiver.secrets]
        self._http = httpx.AsyncClient(
            headers={
                "content-type": "application/json",
                "user-agent": f"dicehall/{version('dicehall')}",
            },
            transport=OwnLookups(),
            timeout=httpx.Timeout(None, connect=_CONNECT_SECONDS),
            trust_env=False,
        )

    async def send(self, id: str, body: bytes) -> Failure | None:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                answer = await self._http.send(self._request(id, body), stream=True)
        except TimeoutError:
            return Failure(f"no answer in {ANSWER_SECONDS} seconds")
        except (httpx.HTTPError, OSError, UnicodeError) as error:
            return Failure(f"{type(error).__name__}: {error}".removesuffix(": "))
        await _discard_body(answer)
        return None if answer.is_success else _failure_in(answer)

    async def aclose(self) -> None:
        await self._http.aclose()

    def _request(self, id: str, body: bytes) -> httpx.Request:
        now = clock.now()
        signatures = (signer.sign(id, now, body.decode()) for signer in self._signers)
        headers = {
            "webhook-id": id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(signatures),
        }
        return self._http.build_request("POST", self._url, content=body, headers=headers)


async def _discard_body(answer: httpx.Response) -> None:
    """The status has said everything. A prompt body is read so that its connection can be kept."""
    with contextlib.suppress(TimeoutError, httpx.HTTPError, OSError):
        async with contextlib.aclosing(answer), asyncio.timeout(_BODY_SECONDS):
            async for _ in answer.aiter_raw():
                if answer.num_bytes_downloaded > _LONGEST_BODY_BYTES:
                    break


def _failure_in(answer: httpx.Response) -> Failure:
    reason = f"status {answer.status_code}"
    if answer.status_code == HTTPStatus.GONE:
        return Failure(f"{reason}, so that webhook was dropped", is_final=True)
    pause_ms = asked_pause_ms(answer.headers.get("retry-after", ""), clock.now_ms())
    if answer.status_code in _BUSY and pause_ms:
        return Failure(f"{reason}, so none is sent for {pause_ms / 1000:.0f} s", pause_ms=pause_ms)
    return Failure(reason)
