"""Allowances per address, API key or player, shared by all nodes."""

import contextlib
import hashlib
import ipaddress
import math
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from dicehall.common.clock import HOUR_MS, MINUTE_MS
from dicehall.common.errors import MaybeStored, OverQuota, Unauthenticated, Unavailable
from dicehall.common.settings import Quotas, Settings
from dicehall_engine.errors import Refusal

from .counters import CounterStore

_Made = TypeVar("_Made")
_Work = Callable[[], Awaitable[_Made]]

_ROOMS_PER_TOURNAMENT = 10


class Caller(NamedTuple):
    """Whom a request is counted against: its API key if it has one, or else its address."""

    name: str
    quotas: Quotas = Quotas()
    has_key: bool = False
    is_loopback: bool = False

    @property
    def alias(self) -> str:
        """A name to store with a room, which must not keep an address."""
        return self.name if self.has_key else hashlib.sha256(self.name.encode()).hexdigest()[:8]


class _Quota(NamedTuple):
    name: str
    holder: str
    limit: int
    unit: str
    window_ms: int = HOUR_MS


class Limiter:
    def __init__(self, counters: CounterStore, settings: Settings) -> None:
        self._counters = counters
        self._settings = settings
        self._keys = {
            (name := _name_of(key.encode())): Caller(name, quotas, has_key=True)
            for key, quotas in settings.api_keys
        }
        self._direct = {quotas.app for _, quotas in settings.api_keys if quotas.direct_play}

    def key_holder(self, api_key: str | None) -> Caller | None:
        """None if the key is not known."""
        return self._keys.get(_name_of(api_key.encode("latin-1"))) if api_key else None

    def require_key_to_create(self, caller: Caller, players_app: str | None = None) -> None:
        if self._settings.require_api_key and not (caller.has_key or players_app in self._direct):
            raise Unauthenticated(
                "api_key_required", "Send X-API-Key. Ask this service's operator for one."
            )

    def payer(self, caller: Caller, owner: str) -> Caller:
        """A key answers for the rooms made with it, since a move need not carry the key."""
        return caller if caller.has_key else self._keys.get(owner, caller)

    def for_player(self, caller: Caller, create: _Work[_Made]) -> Awaitable[_Made]:
        limit = caller.quotas.players_per_hour or self._settings.players_per_hour
        return self._charged(
            _Quota("players", caller.name, limit, "new players an hour"), 1, create
        )

    def for_room(self, caller: Caller, create: _Work[_Made]) -> Awaitable[_Made]:
        return self.for_rooms(caller, 1, create)

    def for_tournament(self, caller: Caller, create: _Work[_Made]) -> Awaitable[_Made]:
        limit = max(1, self._rooms_per_hour(caller) // _ROOMS_PER_TOURNAMENT)
        quota = _Quota("tournaments", caller.name, limit, "new tournaments an hour")
        return self._charged(quota, 1, create)

    def for_variant(self, caller: Caller, kib: int, create: _Work[_Made]) -> Awaitable[_Made]:
        limit = caller.quotas.variants_per_hour or self._settings.variants_per_hour
        quota = _Quota("variants", caller.name, limit, "new variants an hour")
        return self._charged(quota, 1, lambda: self.for_memory(caller, kib, create))

    def for_memory(self, caller: Caller, kib: int, store: _Work[_Made]) -> Awaitable[_Made]:
        unit = "KiB of games, rules, reports and blocks an hour. A running round can be finished"
        quota = _Quota("memory", caller.name, self._kib_per_hour(caller), unit)
        return self._charged(quota, kib, store)

    def for_action(self, caller: Caller, act: _Work[_Made]) -> Awaitable[_Made]:
        """Its record takes about a KiB. It is counted apart, so that no player can stop a ban."""
        quota = _Quota("actions", caller.name, self._kib_per_hour(caller), "admin actions an hour")
        return self._charged(quota, 1, act)

    def for_invitation(
        self, caller: Caller, invitee: str, invite: _Work[_Made]
    ) -> Awaitable[_Made]:
        limit = caller.quotas.invitations_per_hour or self._settings.invitations_per_hour
        # A digest, so that no key names a player who has been erased.
        pair = _digest(f"{caller.name} {invitee}".encode())
        quota = _Quota("invitations", pair, limit, "invitations of one person an hour")
        return self._charged(quota, 1, invite)

    async def for_guess(self, address: Caller, guess: _Work[_Made]) -> _Made:
        """Only a guess that finds nothing counts. Each is paid for first, or many could race."""
        limit, unit = self._settings.wrong_codes, "wrong codes in ten minutes"
        quota = _Quota("guesses", address.name, limit, unit, 10 * MINUTE_MS)
        await self._spend(quota)
        try:
            found = await guess()
        except Unavailable:
            await self._pay_back(quota, 1)
            raise
        if found:
            await self._pay_back(quota, 1)
        return found

    async def spend_reaction(self, player: str, room_id: str) -> None:
        limit, holder = self._settings.reactions_per_minute, _digest(f"{player} {room_id}".encode())
        await self._spend(_Quota("reactions", holder, limit, "reactions a minute", MINUTE_MS))

    async def spend_change(self, player: str) -> None:
        limit, unit = self._settings.changes_per_minute, "changes to a player a minute"
        await self._spend(_Quota("changes", f"player-{player}", limit, unit, MINUTE_MS))

    async def spend_advice(self, caller: Caller, player: str | None) -> None:
        holder = f"player-{player}" if player and not caller.has_key else caller.name
        limit = caller.quotas.advice_per_minute or self._settings.advice_per_minute
        await self._spend(
            _Quota("advice", holder, limit, "requests for advice a minute", MINUTE_MS)
        )

    async def spend_export(self, player: str) -> None:
        limit = self._settings.exports_per_hour
        await self._spend(_Quota("exports", f"player-{player}", limit, "exports an hour"))

    async def spend_report(self, player: str) -> None:
        limit = self._settings.reports_per_hour
        await self._spend(_Quota("reports", f"player-{player}", limit, "reports an hour"))

    async def forget_player(self, player: str) -> None:
        for name in ("advice", "changes", "exports", "reports"):
            await self._counters.forget(name, f"player-{player}")

    def for_rooms(self, caller: Caller, count: int, create: _Work[_Made]) -> Awaitable[_Made]:
        quota = _Quota("rooms", caller.name, self._rooms_per_hour(caller), "new rooms an hour")
        return self._charged(quota, count, create)

    def _rooms_per_hour(self, caller: Caller) -> int:
        return caller.quotas.rooms_per_hour or self._settings.rooms_per_hour

    def _kib_per_hour(self, caller: Caller) -> int:
        return self._rooms_per_hour(caller) * self._settings.memory_kib_per_room

    async def _charged(self, quota: _Quota, amount: int, work: _Work[_Made]) -> _Made:
        """Pay first, and be paid back if the work is refused or makes nothing."""
        await self._spend(quota, amount)
        try:
            made = await work()
        except Refusal as refusal:
            if not isinstance(refusal, MaybeStored):
                await self._pay_back(quota, amount)
            raise
        if made is None or made is False:
            await self._pay_back(quota, amount)
        return made

    async def _pay_back(self, quota: _Quota, amount: int) -> None:
        with contextlib.suppress(Unavailable):
            await self._spend(quota, -amount)

    async def _spend(self, quota: _Quota, amount: int = 1) -> None:
        if not self._settings.rate_limit:
            return
        name, holder, limit, unit, window_ms = quota
        if wait_ms := await self._counters.spend(name, holder, amount, limit, window_ms):
            raise OverQuota(
                "rate_limited",
                f"The limit is {limit} {unit}. Wait as long as Retry-After says.",
                math.ceil(wait_ms / 1000),
            )


@lru_cache(1024)
def by_address(address: str) -> Caller:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return Caller("unknown")
    if isinstance(parsed, ipaddress.IPv6Address):
        parsed = parsed.ipv4_mapped or parsed
    if isinstance(parsed, ipaddress.IPv4Address) or parsed.is_loopback:
        return Caller(str(parsed), is_loopback=parsed.is_loopback)
    # One IPv6 subscriber has a whole /64 to choose addresses from.
    return Caller(str(ipaddress.IPv6Network((int(parsed), 64), strict=False)))


@lru_cache(64)
def _name_of(api_key: bytes) -> str:
    return f"key-{_digest(api_key)}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
