"""Making a player who has no external id, and only one however often the request is repeated.

The token of a repeatable request follows from a random seed, which Redis keeps for a minute, and
from the caller's key, which Redis never sees. The player is reserved before the seed is kept, and
made by using that reservation up. So any repeat can finish the work, and none can do it again
after an erasure.
"""

import hashlib
import secrets
import uuid
from functools import partial

import msgspec

from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.players import tokens
from dicehall.core.players.store import Profile


async def create_guest(
    core: Core, profile: Profile, caller: Caller, idempotency_key: bytes | None
) -> str:
    """Gives their token."""
    if not (key := _as_random_uuid(idempotency_key or b"")):
        return await core.limiter.for_player(caller, partial(core.players.create, profile))

    store, secret = core.player_store, msgspec.json.encode([key, caller.name, profile])
    digest = hashlib.sha256(secret).digest()

    async def reserve() -> bool:
        seed = secrets.token_bytes(32)
        await store.reserve(tokens.player_id_of(tokens.seeded(seed, secret)))
        return await store.keep_seed(digest, seed)

    while not (kept := await store.seed_of(digest)):
        await core.limiter.for_player(caller, reserve)
    token = tokens.seeded(kept, secret)
    await core.players.create_reserved(token, profile)
    return token


def _as_random_uuid(key: bytes) -> uuid.UUID | None:
    """Another kind of key could be guessed, or be chosen by two callers at one address."""
    try:
        read = uuid.UUID(key.decode().strip('"'))
    except ValueError:
        return None
    return read if read.version == 4 else None
