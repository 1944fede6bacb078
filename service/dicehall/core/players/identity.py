"""Making players, knowing them again, and changing their tokens."""

import contextlib
import time
from typing import NamedTuple

from dicehall.common import metrics
from dicehall.common.errors import Unavailable
from dicehall.common.hooks import Hooks
from dicehall_engine.errors import Illegal, Unknown

from . import tokens
from .sanctions import Ban
from .store import PlayerStore, Profile, invalid_token
from .tokens import Credential, TokenNote

# An ended token's moves must stop within 5 seconds, whichever node is asked.
_REMEMBERED_SECONDS = 4
SETTLED_MS = 6000
"""So long after a change to a player, no node acts on what it knew before."""
# Whoever has the old token and can guess the key gets the new one.
_SHORTEST_SECRET_KEY = 16


class Player(NamedTuple):
    id: str
    salt: bytes
    token_hash: bytes
    ban: Ban | None = None

    @property
    def credential(self) -> Credential:
        return Credential(self.id, tokens.token_id(self.token_hash))


class Players:
    def __init__(self, store: PlayerStore, hooks: Hooks) -> None:
        self._store = store
        self._hooks = hooks
        self._recent: dict[str, Player] = {}
        self._recent_until = 0.0

    async def create(self, profile: Profile) -> str:
        """A new player's token."""
        await self._create(token := tokens.new_token(), profile, if_reserved=False)
        return token

    async def create_reserved(self, token: str, profile: Profile) -> bool:
        """Make the player of this token. False if their reservation has been used up."""
        return await self._create(token, profile, if_reserved=True)

    async def _create(self, token: str, profile: Profile, if_reserved: bool) -> bool:
        player_id = tokens.player_id_of(token)
        is_made = await self._store.create(player_id, tokens.hash_of(token), profile, if_reserved)
        metrics.PLAYERS.inc(is_made)
        if profile.name or profile.app:
            await self.note_change(player_id)
        return is_made

    async def note_change(self, player_id: str) -> None:
        """The change is stored, so this must not fail. What it misses, a renewal makes up."""
        for hear in self._hooks.on_profile_change:
            with contextlib.suppress(Unavailable):
                await hear(player_id)

    async def authenticate(self, token: str) -> Player:
        """It may pass a token that has just ended, so a change of the account checks it again."""
        if (now := time.monotonic()) >= self._recent_until:
            self._recent, self._recent_until = {}, now + _REMEMBERED_SECONDS
        recent = self._recent
        if token not in recent:
            player = tokens.is_token(token) and await self.look_up_token(
                tokens.player_id_of(token), tokens.hash_of(token)
            )
            if not player:
                raise invalid_token()
            recent[token] = player
        return recent[token]

    async def look_up_token(self, player_id: str, token_hash: bytes) -> Player | None:
        holder = await self._store.look_up_token(player_id, token_hash)
        if holder is None:
            return None
        for renew in self._hooks.on_renewal if holder.is_renewal else ():
            with contextlib.suppress(Unavailable):
                await renew(player_id)
        return Player(player_id, holder.salt, token_hash, holder.ban)

    async def replace_token(self, token: str, idempotency_key: bytes) -> str:
        """The token is not authenticated first, since in a repeat it has ended."""
        if not tokens.is_token(token):
            raise invalid_token()
        player_id = tokens.player_id_of(token)
        if (ban := await self._store.ban(player_id)) and ban.holds:
            await self.authenticate(token)
            raise ban.refusal()
        salt, new_token = await self._store.salt(player_id), tokens.new_token(like=token)
        if len(idempotency_key) >= _SHORTEST_SECRET_KEY:
            new_token = tokens.successor(token, salt, idempotency_key)
        await self._store.replace_token(player_id, tokens.hash_of(token), tokens.hash_of(new_token))
        self.forget(player_id)
        return new_token

    async def add_token(self, token: str, label: str | None) -> tuple[str, TokenNote]:
        player_id, new_token = tokens.player_id_of(token), tokens.new_token(like=token)
        hashes = tokens.hash_of(token), tokens.hash_of(new_token)
        note = await self._store.add_token(player_id, *hashes, label)
        self.forget(player_id)
        return new_token, note

    async def remove_token(self, player: Player, token_id: str) -> None:
        hashes = await self._store.token_hashes(player.id)
        if player.token_hash not in hashes.values():
            raise invalid_token()
        if token_id not in hashes:
            raise Unknown("token_not_found", "You have no such token. See GET /v1/me/tokens.")
        if not await self._store.remove_token(player.id, player.token_hash, hashes[token_id]):
            raise Illegal(
                "last_token", "This is your only token. Add another first, or erase the player."
            )
        self.forget(player.id)

    def forget(self, *player_ids: str) -> None:
        """Have this worker look at their tokens afresh."""
        self._recent = {
            token: each for token, each in self._recent.items() if each.id not in player_ids
        }


def player_not_found() -> Unknown:
    return Unknown("player_not_found", "There is no such player. Check the id.")
