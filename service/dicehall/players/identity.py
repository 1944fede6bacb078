"""Making players and knowing them again."""

import secrets
import time
from typing import NamedTuple

from dicehall.common.errors import Unauthenticated

from . import tokens
from .store import PlayerStore

# A replaced token must stop working within 5 seconds, whichever node is asked.
_REMEMBERED_SECONDS = 4


class Player(NamedTuple):
    id: str
    salt: bytes


class Players:
    def __init__(self, store: PlayerStore) -> None:
        self._store = store
        self._recent: dict[str, Player] = {}
        self._recent_until = 0.0

    async def create(self) -> str:
        """A new player's token."""
        token = tokens.new_token()
        await self._store.create(
            tokens.player_id_of(token), tokens.hash_of(token), secrets.token_bytes(16)
        )
        return token

    async def authenticate(self, token: str) -> Player:
        if (now := time.monotonic()) >= self._recent_until:
            self._recent, self._recent_until = {}, now + _REMEMBERED_SECONDS
        recent = self._recent
        if token not in recent:
            if not tokens.is_token(token):
                raise _invalid_token()
            player_id = tokens.player_id_of(token)
            salt = await self._store.visit(player_id, tokens.hash_of(token))
            if salt is None:
                raise _invalid_token()
            recent[token] = Player(player_id, salt)
        return recent[token]

    async def replace_token(self, token: str) -> str:
        new_token = tokens.new_token(replacing=token)
        replaced = await self._store.replace_token(
            tokens.player_id_of(token),
            tokens.hash_of(token),
            tokens.hash_of(new_token),
        )
        self.forget(token)
        if not replaced:
            raise _invalid_token()
        return new_token

    def forget(self, token: str) -> None:
        self._recent.pop(token, None)


def _invalid_token() -> Unauthenticated:
    return Unauthenticated(
        "invalid_token", "This token is not valid, or no longer. Get one from POST /v1/players."
    )
