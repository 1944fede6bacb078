"""Allowances per address, API key or player, shared by all nodes."""

import hashlib
import ipaddress
import math
from functools import lru_cache
from typing import NamedTuple

from .errors import OverQuota, Unauthenticated
from .settings import Quotas, Settings
from .store.counters import CounterStore

_MINUTE_MS = 60_000
_HOUR_MS = 60 * _MINUTE_MS


class Caller(NamedTuple):
    """Whom a request is counted against: its API key if it has one, or else its address."""

    name: str
    quotas: Quotas = Quotas()
    has_key: bool = False


class Limiter:
    def __init__(self, counters: CounterStore, settings: Settings) -> None:
        self._counters = counters
        self._settings = settings
        self._keys = {_digest(key.encode()): quotas for key, quotas in settings.api_keys}

    def caller(self, address: str, api_key: bytes | None) -> Caller:
        if not api_key:
            return _by_address(address)
        digest = _digest(api_key)
        if digest not in self._keys:
            raise Unauthenticated("invalid_api_key", "This X-API-Key is not known here.")
        return Caller(f"key-{digest}", self._keys[digest], has_key=True)

    def require_key_to_create(self, caller: Caller) -> None:
        if self._settings.require_api_key and not caller.has_key:
            raise Unauthenticated(
                "api_key_required", "Send X-API-Key. Ask this service's operator for one."
            )

    async def spend_player(self, caller: Caller) -> None:
        limit = caller.quotas.players_per_hour or self._settings.players_per_hour
        await self._spend("players", caller.name, limit, _HOUR_MS, "new players an hour")

    async def spend_room(self, caller: Caller) -> None:
        limit = caller.quotas.rooms_per_hour or self._settings.rooms_per_hour
        await self._spend("rooms", caller.name, limit, _HOUR_MS, "new rooms an hour")

    async def spend_advice(self, caller: Caller, player: str | None) -> None:
        holder = f"player-{player}" if player and not caller.has_key else caller.name
        limit = caller.quotas.advice_per_minute or self._settings.advice_per_minute
        await self._spend("advice", holder, limit, _MINUTE_MS, "requests for advice a minute")

    async def _spend(self, name: str, holder: str, limit: int, window_ms: int, unit: str) -> None:
        if not self._settings.rate_limit:
            return
        if wait_ms := await self._counters.spend(name, holder, limit, window_ms):
            raise OverQuota(
                "rate_limited",
                f"The limit is {limit} {unit}. Wait as long as Retry-After says.",
                math.ceil(wait_ms / 1000),
            )


@lru_cache(1024)
def _by_address(address: str) -> Caller:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return Caller("unknown")
    if isinstance(parsed, ipaddress.IPv4Address):
        return Caller(str(parsed))
    # One IPv6 subscriber has a whole /64 to choose addresses from.
    return Caller(str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False)))


def _digest(api_key: bytes) -> str:
    return hashlib.sha256(api_key).hexdigest()[:32]
