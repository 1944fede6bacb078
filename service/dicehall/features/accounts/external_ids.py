"""From an external id to its player's locator, from which a fresh token can be made."""

import hashlib
from functools import partial

from dicehall.common.errors import Unauthenticated
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.players import tokens
from dicehall.core.players.store import LONGER_LIFETIME_MS, NO_TOKEN, Profile
from dicehall.storage.client import Script

_SWAP = Script(__name__, "swap_locator")
_FORGET = Script(__name__, "forget_locator")


class ExternalIds:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.players.on_renewal.append(self._renew)
        core.players.on_erasure.append(self._forget)

    async def sign_in(self, profile: Profile, caller: Caller) -> tuple[str, bool]:
        """A fresh token for the profile's external id, and whether its player is new."""
        key = _key(profile.app, profile.external_id)
        while True:
            locator = (await self._core.redis.call(key, ("GET", key)) or b"").decode()
            if locator and (token := await self._another_token(locator)):
                return token, False
            create = partial(self._create, key, profile, locator)
            if token := await self._core.limiter.for_player(caller, create):
                return token, True

    async def _another_token(self, locator: str) -> str | None:
        """None if the player has been erased, or has expired."""
        token = tokens.new_token(like=locator)
        player_id, token_hash = tokens.player_id_of(token), tokens.hash_of(token)
        await self._core.limiter.spend_change(player_id)
        try:
            await self._core.player_store.add_token(player_id, NO_TOKEN, token_hash)
        except Unauthenticated:
            return None
        return token

    async def _create(self, key: str, profile: Profile, dead_locator: str) -> str | None:
        """None if another request has won the race."""
        token = await self._core.players.create(profile)
        swap = dead_locator, tokens.locator_of(token), LONGER_LIFETIME_MS
        if await self._core.redis.run(_SWAP, [key], *swap, durable=True):
            return token
        await self._core.player_store.delete(tokens.player_id_of(token))
        return None

    async def _renew(self, player_id: str) -> None:
        if key := await self._key_of(player_id):
            await self._core.redis.call(key, ("PEXPIRE", key, LONGER_LIFETIME_MS))

    async def _forget(self, player_id: str) -> None:
        redis = self._core.redis
        if key := await self._key_of(player_id):
            # The id leads to a newer player if its user has signed in during the erasure.
            locator = await redis.call(key, ("GET", key))
            if locator and tokens.player_id_of(locator.decode()) == player_id:
                await redis.run(_FORGET, [key], locator, durable=True)

    async def _key_of(self, player_id: str) -> str | None:
        found = await self._core.player_store.external_id(player_id)
        return _key(*found) if found else None


def _key(app: str | None, external_id: str | None) -> str:
    digest = hashlib.sha256(f"{app}/{external_id}".encode()).hexdigest()
    return f"dicehall:external:{digest}"
