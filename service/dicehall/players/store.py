"""A player's hash, which holds the hashes of their tokens and never a token."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from dicehall.common import clock, ids
from dicehall.storage import formats
from dicehall.storage.database import Database, Script, lua
from dicehall.storage.pipeline import Argument
from dicehall_engine.room import Person

from .tokens import TokenKind, TokenNote

_TOKENS = lua(__name__, "tokens")
_CREATE = Script(__name__, "create_player")
_CHANGE = Script(__name__, "change_player")
_VISIT = Script(__name__, "visit_player", uses=_TOKENS)
_REPLACE_TOKEN = Script(__name__, "replace_token", uses=_TOKENS)
_ADD_TOKEN = Script(__name__, "add_token", uses=_TOKENS)
_REMOVE_TOKEN = Script(__name__, "remove_token", uses=_TOKENS)

# A day over the promised year, so that the expiry need only be renewed once a day.
LIFETIME_MS = 367 * clock.DAY_MS
# For a player's keys in other slots, which are renewed apart and so may miss a renewal.
LONGER_LIFETIME_MS = 2 * LIFETIME_MS
TOKENS_OF_EACH_KIND = 20

_PROFILE_FIELDS = ("format", "name", "bot", "app", "external_id", "refuses_invitations")


class Profile(Person, frozen=True):
    app: str | None = None
    external_id: str | None = None
    accepts_invitations: bool = True


class Visit(NamedTuple):
    salt: bytes
    is_renewal: bool


def player_key(player_id: str) -> str:
    return f"dicehall:{{{player_id}}}:player"


def saved_games_key(player_id: str) -> str:
    """It expires with the player."""
    return f"{player_key(player_id)}:rooms"


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, player_id: str, token_hash: bytes, profile: Profile) -> None:
        format = formats.FIRST_FORMAT if profile == Profile() else formats.FORMAT
        fields: list[Argument] = ["format", format, "salt", secrets.token_bytes(16), "indexed", 1]
        if profile.external_id:
            fields += [b"token:" + token_hash, msgspec.json.encode(_new_note("app", None))]
        else:
            fields += ["token", token_hash, "token_ms", clock.now_ms()]
        for name in ("name", "bot", "app", "external_id"):
            if value := getattr(profile, name):
                fields += [name, str(value)]
        await self._run(_CREATE, player_id, LIFETIME_MS, *fields)

    async def visit(self, player_id: str, token_hash: bytes) -> Visit | None:
        """None unless this is their token. A visit keeps them from expiring."""
        keys = [player_key(player_id), saved_games_key(player_id)]
        reply = await self._database.run(
            _VISIT, keys, token_hash, clock.now_ms(), LIFETIME_MS, clock.DAY_MS
        )
        if reply is None:
            return None
        format, salt, is_renewal = reply
        formats.require_known(format)
        return Visit(salt, bool(is_renewal)) if salt else None

    async def profile(self, player_id: str) -> Profile | None:
        if not ids.is_id(player_id):
            return None
        key = player_key(player_id)
        return _profile(await self._database.call(key, ("HMGET", key, *_PROFILE_FIELDS)))

    async def profiles(self, player_ids: Sequence[str]) -> list[Profile | None]:
        keys = map(player_key, player_ids)
        replies = await self._database.ask_each("HMGET", keys, *_PROFILE_FIELDS)
        return [
            await self.profile(player_id) if isinstance(reply, Exception) else _profile(reply)
            for player_id, reply in zip(player_ids, replies, strict=True)
        ]

    async def change(
        self, player_id: str, name: str | None, accepts_invitations: bool | None
    ) -> None:
        """None leaves a field as it is, and an empty name takes the name away."""
        fields: list[Argument] = [] if name is None else ["name", name]
        if accepts_invitations is not None:
            fields += ["refuses_invitations", "" if accepts_invitations else "True"]
        if fields:
            await self._run(_CHANGE, player_id, "format", formats.FORMAT, *fields)

    async def tokens(self, player_id: str) -> dict[bytes, TokenNote]:
        """By their hashes."""
        key = player_key(player_id)
        reply = await self._database.call(key, ("HGETALL", key))
        stored = dict(zip(reply[::2], reply[1::2], strict=True))
        if only := stored.get(b"token"):
            return {only: TokenNote(created_ms=int(stored.get(b"token_ms", 0)) or None)}
        return {
            field.removeprefix(b"token:"): msgspec.json.decode(value, type=TokenNote)
            for field, value in stored.items()
            if field.startswith(b"token:")
        }

    async def add_token(
        self, player_id: str, asker: bytes | None, token_hash: bytes, label: str | None = None
    ) -> TokenNote | None:
        """`asker` is the hash of a token of theirs, or None for their app."""
        note = _new_note("device" if asker else "app", label)
        arguments = token_hash, msgspec.json.encode(note), TOKENS_OF_EACH_KIND, formats.FORMAT
        return note if await self._run(_ADD_TOKEN, player_id, asker or "", *arguments) else None

    async def remove_token(self, player_id: str, token_hash: bytes) -> bool:
        """False if it is their last way in."""
        return await self._run(_REMOVE_TOKEN, player_id, token_hash)

    async def replace_token(self, player_id: str, old_hash: bytes, new_hash: bytes) -> bool:
        return await self._run(_REPLACE_TOKEN, player_id, old_hash, new_hash, clock.now_ms())

    async def erase(self, player_id: str) -> None:
        """From now on no token is valid, and nothing more is filed."""
        key = player_key(player_id)
        await self._database.call(key, ("DEL", key), durable=True)

    async def _run(self, script: Script, player_id: str, *arguments: Argument) -> bool:
        keys = [player_key(player_id)]
        return bool(await self._database.run(script, keys, *arguments, durable=True))


def _new_note(kind: TokenKind, label: str | None) -> TokenNote:
    now = clock.now_ms()
    return TokenNote(kind, label, now, now)


def _profile(reply: Any) -> Profile | None:
    if reply[0] is None:
        return None
    formats.require_known(reply[0])
    name, bot, app, external_id, refuses = (each.decode() if each else None for each in reply[1:])
    return Profile(name, bool(bot), app, external_id, not refuses)
