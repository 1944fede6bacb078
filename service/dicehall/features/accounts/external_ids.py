"""From an external id to its player's locator, from which a fresh token can be made."""

import hashlib
from functools import partial

import msgspec

from dicehall.common import clock
from dicehall.common.errors import Unauthenticated
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.players import tokens
from dicehall.core.players.identity import Player
from dicehall.core.players.sanctions import Ban
from dicehall.core.players.store import LONGER_LIFETIME_MS, NO_TOKEN, Profile
from dicehall.storage.client import Script
from dicehall_engine.errors import Illegal

_SWAP = Script(__name__, "swap_locator")
_BAR = Script(__name__, "bar")
_FORGET = Script(__name__, "forget_locator")


class ExternalIds:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.hooks.on_renewal.append(self._renew)
        core.hooks.on_erasure.append(self._forget)

    async def sign_in(self, profile: Profile, caller: Caller) -> tuple[str, bool]:
        """A fresh token for the profile's external id, and whether its player is new."""
        key = _key(profile.app, profile.external_id)
        while True:
            locator = (await self._core.redis.ask("GET", key) or b"").decode()
            if locator:
                token = tokens.new_token(like=locator)
                if await self._create_if_reserved(token, profile):
                    return token, True
                if await self._add_token(token):
                    return token, False
            await self._require_no_ban(digest_of(profile.app, profile.external_id))
            await self._core.limiter.for_player(caller, partial(self._reserve, key, locator))

    async def player_of(self, app: str, external_id: str) -> str | None:
        """It may be one who has been erased."""
        locator = await self._core.redis.ask("GET", _key(app, external_id))
        return tokens.player_id_of(locator.decode()) if locator else None

    async def adopt(self, guest: Player, locator: str, app: str, external_id: str) -> None:
        """The guest is changed first, so that the id never leads to someone who is not its user."""
        store, key, wanted = self._core.player_store, _key(app, external_id), (app, external_id)
        before = await store.own_profile(guest.id, guest.token_hash)
        found = (await self._core.redis.ask("GET", key) or b"").decode()
        is_anothers = found not in ("", locator) and await self._is_in_use(found)
        is_guest = before.app in (None, app) and not before.external_id
        if is_anothers or not (is_guest or (before.app, before.external_id) == wanted):
            raise _taken()
        await self._require_no_ban(digest_of(*wanted))
        async with self._core.adoption.of_a_change_to(guest.id):
            await store.swap(
                guest.id, guest.token_hash, ("external_id", ""), app=app, external_id=external_id
            )
            if await store.external_id(guest.id) != wanted:
                raise _taken()
            swap = found, locator, LONGER_LIFETIME_MS
            if not await self._core.redis.run(_SWAP, [key], *swap, durable=True):
                await store.change(guest.id, NO_TOKEN, app=before.app or "", external_id="")
                raise _taken()

    async def ban_on(self, player_id: str) -> tuple[str, Ban] | None:
        """Their external id's digest, and their ban. It can be read until an erasure ends."""
        store = self._core.player_store
        found, ban = await store.external_id(player_id), await store.ban(player_id)
        return (digest_of(*found), ban) if found and ban else None

    async def bar(self, digest: str, ban: Ban) -> None:
        """Keep a ban beside an external id, where it outlasts the player's erasure."""
        expires_ms = max(ban.until_ms, clock.now_ms()) + LONGER_LIFETIME_MS
        encoded = msgspec.json.encode(ban)
        await self._core.redis.run(_BAR, [_ban_key(digest)], encoded, expires_ms, durable=True)

    async def ban_of(self, digest: str) -> Ban | None:
        stored = await self._core.redis.ask("GET", _ban_key(digest))
        return msgspec.json.decode(stored, type=Ban) if stored else None

    async def _require_no_ban(self, digest: str) -> None:
        if (ban := await self.ban_of(digest)) and ban.holds:
            raise ban.refusal()

    async def _is_in_use(self, locator: str) -> bool:
        store, player_id = self._core.player_store, tokens.player_id_of(locator)
        return await store.is_reserved(player_id) or bool(await store.profile(player_id))

    async def _create_if_reserved(self, token: str, profile: Profile) -> bool:
        is_reserved = await self._core.player_store.is_reserved(tokens.player_id_of(token))
        return is_reserved and await self._core.players.create_reserved(token, profile)

    async def _add_token(self, token: str) -> bool:
        """False if the player has been erased, or has expired."""
        player_id, token_hash = tokens.player_id_of(token), tokens.hash_of(token)
        await self._core.limiter.spend_change(player_id)
        try:
            await self._core.player_store.add_token(player_id, NO_TOKEN, token_hash)
        except Unauthenticated:
            return False
        return True

    async def _reserve(self, key: str, dead_locator: str) -> bool:
        """The id leads to the player before they are made, so none is left that nobody can reach.

        False if another request has won the race.
        """
        locator = tokens.locator_of(tokens.new_token())
        await self._core.player_store.reserve(tokens.player_id_of(locator))
        swap = dead_locator, locator, LONGER_LIFETIME_MS
        return bool(await self._core.redis.run(_SWAP, [key], *swap, durable=True))

    async def _renew(self, player_id: str) -> None:
        if key := await self._key_of(player_id):
            await self._core.redis.ask("PEXPIRE", key, LONGER_LIFETIME_MS)

    async def _forget(self, player_id: str) -> None:
        redis = self._core.redis
        if banned := await self.ban_on(player_id):
            await self.bar(*banned)
        if key := await self._key_of(player_id):
            # The id leads to a newer player if its user has signed in during the erasure.
            locator = await redis.ask("GET", key)
            if locator and tokens.player_id_of(locator.decode()) == player_id:
                await redis.run(_FORGET, [key], locator, durable=True)

    async def _key_of(self, player_id: str) -> str | None:
        found = await self._core.player_store.external_id(player_id)
        return _key(*found) if found else None


def digest_of(app: str | None, external_id: str | None) -> str:
    return hashlib.sha256(f"{app}/{external_id}".encode()).hexdigest()


def _key(app: str | None, external_id: str | None) -> str:
    return f"dicehall:external:{digest_of(app, external_id)}"


def _ban_key(digest: str) -> str:
    return f"dicehall:external-ban:{digest}"


def _taken() -> Illegal:
    return Illegal("external_id_taken", "That id has a player already, or this player has an id.")
