"""One signed request to an app's receiver."""

import asyncio
import ssl
from importlib.metadata import version

import httpx
from standardwebhooks import Webhook

from dicehall.common import clock
from dicehall.common.receivers import Receiver

ANSWER_SECONDS = 5

# An answer is read only so that its connection can be used again.
_LONGEST_ANSWER_BYTES = 16 * 1024


class Sender:
    def __init__(self, receiver: Receiver) -> None:
        self._url = receiver.url
        self._signer = Webhook(receiver.secret)
        self._http = httpx.AsyncClient(
            headers={
                "content-type": "application/json",
                "user-agent": f"dicehall/{version('dicehall')}",
            },
            verify=ssl.create_default_context(),
            timeout=None,
            trust_env=False,
        )

    async def send(self, id: str, body: bytes) -> str | None:
        """What went wrong, if anything. It never holds the URL, which may have a secret in it."""
        now = clock.now()
        headers = {
            "webhook-id": id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(id, now, body.decode()),
        }
        try:
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                self._http.stream("POST", self._url, content=body, headers=headers) as answer,
            ):
                async for _ in answer.aiter_raw():
                    if answer.num_bytes_downloaded > _LONGEST_ANSWER_BYTES:
                        break
        except TimeoutError:
            return f"no answer in {ANSWER_SECONDS} seconds"
        except (httpx.HTTPError, OSError) as error:
            return f"{type(error).__name__}: {error}"
        return None if answer.is_success else f"status {answer.status_code}"

    async def close(self) -> None:
        await self._http.aclose()
