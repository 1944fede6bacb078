"""A player's hash, which holds a token's hash and never the token."""

from dicehall.storage import formats
from dicehall.storage.database import Database, Script

_CREATE = Script(__name__, "create_player")
_VISIT = Script(__name__, "visit_player")
_REPLACE_TOKEN = Script(__name__, "replace_token")

_DAY_MS = 24 * 3600 * 1000
# A day over the promised year, so that the expiry need only be renewed once a day.
_LIFETIME_MS = 367 * _DAY_MS


def player_key(player_id: str) -> str:
    return f"dicehall:{{{player_id}}}:player"


def saved_games_key(player_id: str) -> str:
    """It expires with the player."""
    return f"{player_key(player_id)}:rooms"


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, player_id: str, token_hash: bytes, salt: bytes) -> None:
        arguments = formats.FIRST_FORMAT, token_hash, salt, _LIFETIME_MS
        await self._database.run(_CREATE, [player_key(player_id)], *arguments, durable=True)

    async def visit(self, player_id: str, token_hash: bytes) -> bytes | None:
        """The player's salt if this is their token, which also keeps them from expiring."""
        reply = await self._database.run(
            _VISIT,
            [player_key(player_id), saved_games_key(player_id)],
            token_hash,
            _LIFETIME_MS,
            _DAY_MS,
        )
        if reply is None:
            return None
        formats.require_known(reply[0])
        salt: bytes | None = reply[1]
        return salt

    async def replace_token(self, player_id: str, old_hash: bytes, new_hash: bytes) -> bool:
        key = player_key(player_id)
        return bool(
            await self._database.run(_REPLACE_TOKEN, [key], old_hash, new_hash, durable=True)
        )

    async def exists(self, player_id: str) -> bool:
        key = player_key(player_id)
        return bool(await self._database.call(key, ("EXISTS", key)))

    async def erase(self, player_id: str) -> None:
        """From now on the token is not valid, and nothing more is filed."""
        key = player_key(player_id)
        await self._database.call(key, ("DEL", key), self._database.replicas)
