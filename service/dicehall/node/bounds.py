"""How large and how slow a request may be, and the answer to one that is not within that."""

import ipaddress
from collections import Counter

import msgspec
from litestar.datastructures import Headers

from dicehall.common.settings import Settings
from dicehall.core.limits.quotas import by_address
from dicehall.http.cors import cors_headers
from dicehall.http.problems import MEDIA_TYPE, headers_for, problem
from dicehall.http.recording import record_answer, request_id_for
from dicehall_engine.errors import Refusal

_MOST_HEADERS = 200
_MOST_CHUNKS = 1000
# What chunk sizes and trailers may add to a body.
_FRAMING_BYTES = 16 * 1024


class Breach(Refusal):
    """A fault in a request, after which its connection cannot be used."""

    @classmethod
    def malformed(cls) -> "Breach":
        return cls("invalid_request", "This is not a request in HTTP/1.1, without TLS.")


class Bounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._proxies = [ipaddress.ip_network(each) for each in settings.trusted_proxies]
        self._unfinished: Counter[str] = Counter()
        self.seconds = settings.request_seconds

    def address_unless_proxy(self, peer: tuple[str, int] | None) -> str | None:
        """A proxy's connections carry everyone's requests, so no caller is held to account."""
        if peer is None or any(ipaddress.ip_address(peer[0]) in each for each in self._proxies):
            return None
        return by_address(peer[0]).name

    def check_head(self, url: bytes, size: int, headers: int) -> None:
        url_limit, limit = self._settings.max_url_bytes, self._settings.max_header_bytes
        if len(url) > url_limit:
            raise Breach("url_too_long", f"Send a URL of at most {url_limit} bytes.")
        if size - len(url) > limit or headers > _MOST_HEADERS:
            raise Breach(
                "headers_too_large",
                f"Send at most {_MOST_HEADERS} headers, of {limit} bytes in all.",
            )

    def check_body(self, url: bytes, size: int, framed_size: int, chunks: int) -> None:
        limit = self._settings.body_limit(url.decode("latin-1"))
        if size > limit:
            raise Breach("body_too_large", f"Send a body of at most {limit} bytes.")
        if framed_size > limit + _FRAMING_BYTES or chunks > _MOST_CHUNKS:
            raise Breach("body_too_large", "Send the body in fewer chunks, or with Content-Length.")

    def check_leftover(self, leftover: bytearray) -> None:
        """Only another request may follow one. Anything else is a body that it left out."""
        if leftover.strip() and not leftover.lstrip()[:1].isupper():
            raise Breach("invalid_request", "Send Content-Length, with the body's size in bytes.")

    def count_unfinished(self, address: str | None) -> None:
        if address:
            self._unfinished[address] += 1
            limit = self._settings.requests_waiting
            if self._settings.rate_limit and self._unfinished[address] > limit:
                raise Breach("too_many_requests", f"{limit} requests from here are unfinished.")

    def uncount_unfinished(self, address: str | None) -> None:
        if address:
            self._unfinished[address] -= 1
            if not self._unfinished[address]:
                del self._unfinished[address]

    def too_slow(self) -> Breach:
        return Breach("request_timeout", f"Send a whole request within {self.seconds} seconds.")

    def answer(self, breach: Breach, sent: dict[bytes, bytes]) -> bytes:
        headers, refusal = Headers(sent.items()), problem(breach.code, breach.detail)
        request_id, body = request_id_for(headers), msgspec.json.encode(refusal)
        record_answer({}, refusal.status, 0, {"request_id": request_id, "problem": refusal.code})
        own = headers_for(refusal) | {
            "content-type": MEDIA_TYPE,
            "content-length": str(len(body)),
            "cache-control": "no-store",
            "x-request-id": request_id,
            "connection": "close",
        }
        lines = [
            f"HTTP/1.1 {refusal.status} {refusal.title}".encode(),
            *(f"{name}: {value}".encode() for name, value in own.items()),
            *map(b": ".join, cors_headers(self._settings, headers.get("origin"))),
        ]
        return b"\r\n".join([*lines, b"", body])
