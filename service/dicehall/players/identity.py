"""Making players, knowing them again, and erasing them."""

import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from dicehall.common.errors import Unauthenticated, Unavailable
from dicehall_engine.errors import Illegal, Unknown

from . import tokens
from .store import PlayerStore, Profile
from .tokens import TokenNote

# A replaced token must stop working within 5 seconds, whichever node is asked.
_REMEMBERED_SECONDS = 4

Hook = Callable[[str], Awaitable[None]]


class Player(NamedTuple):
    id: str
    salt: bytes


class Players:
    def __init__(self, store: PlayerStore) -> None:
        self._store = store
        self._recent: dict[str, Player] = {}
        self._recent_until = 0.0
        self.on_renewal: list[Hook] = []
        """For features that keep something as long as its player. Run at most once a day."""
        self.on_erasure: list[Hook] = []
        """Run before a player is deleted, so that a failure can be repeated, and again after."""

    async def create(self, profile: Profile) -> str:
        """A new player's token."""
        token = tokens.new_token()
        await self._store.create(tokens.player_id_of(token), tokens.hash_of(token), profile)
        return token

    async def authenticate(self, token: str) -> Player:
        if (now := time.monotonic()) >= self._recent_until:
            self._recent, self._recent_until = {}, now + _REMEMBERED_SECONDS
        recent = self._recent
        if token not in recent:
            player = tokens.is_token(token) and await self.visit(
                tokens.player_id_of(token), tokens.hash_of(token)
            )
            if not player:
                raise invalid_token()
            recent[token] = player
        return recent[token]

    async def visit(self, player_id: str, token_hash: bytes) -> Player | None:
        visit = await self._store.visit(player_id, token_hash)
        if visit is None:
            return None
        for renew in self.on_renewal if visit.is_renewal else ():
            with contextlib.suppress(Unavailable):
                await renew(player_id)
        return Player(player_id, visit.salt)

    async def replace_token(self, token: str) -> str:
        player_id, new_token = tokens.player_id_of(token), tokens.new_token(like=token)
        hashes = tokens.hash_of(token), tokens.hash_of(new_token)
        is_replaced = await self._store.replace_token(player_id, *hashes)
        self._forget(player_id)
        if not is_replaced:
            raise invalid_token()
        return new_token

    async def add_token(self, token: str, label: str | None) -> tuple[str, TokenNote]:
        player_id, new_token = tokens.player_id_of(token), tokens.new_token(like=token)
        hashes = tokens.hash_of(token), tokens.hash_of(new_token)
        note = await self._store.add_token(player_id, *hashes, label)
        self._forget(player_id)
        if note is None:
            raise invalid_token()
        return new_token, note

    async def remove_token(self, player_id: str, token_id: str) -> None:
        hashes = {tokens.token_id(each): each for each in await self._store.tokens(player_id)}
        if token_id not in hashes:
            raise Unknown("token_not_found", "You have no such token. See GET /v1/me/tokens.")
        if not await self._store.remove_token(player_id, hashes[token_id]):
            raise Illegal(
                "last_token", "This is your only token. Add another first, or erase the player."
            )
        self._forget(player_id)

    async def erase(self, player_id: str) -> None:
        for erase in (*self.on_erasure, self._store.erase, *self.on_erasure):
            await erase(player_id)
        self._forget(player_id)

    def _forget(self, player_id: str) -> None:
        self._recent = {token: each for token, each in self._recent.items() if each.id != player_id}


def invalid_token() -> Unauthenticated:
    return Unauthenticated(
        "invalid_token", "This token is not valid, or no longer. Get one from POST /v1/players."
    )


def player_not_found() -> Unknown:
    return Unknown("player_not_found", "There is no such player. Check the id.")
