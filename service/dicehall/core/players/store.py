"""A player's hash, which holds the hashes of their tokens and never a token."""

import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from dicehall.common import clock, ids
from dicehall.common.errors import Unauthenticated
from dicehall.storage import formats
from dicehall.storage.client import RedisClient, Script, lua
from dicehall.storage.pipeline import Argument
from dicehall.storage.replies import as_dict
from dicehall_engine.names import tidy_name
from dicehall_engine.room import Person

from .sanctions import Ban, Level, Renaming, Unranking
from .tokens import TokenKind, TokenNote, token_id

_TOKENS = lua(__name__, "tokens")
_CREATE = Script(__name__, "create_player")
_CHANGE = Script(__name__, "change_player", uses=_TOKENS)
_LOOK_UP_TOKEN = Script(__name__, "look_up_token", uses=_TOKENS)
_REPLACE_TOKEN = Script(__name__, "replace_token", uses=_TOKENS)
_ADD_TOKEN = Script(__name__, "add_token", uses=_TOKENS)
_REMOVE_TOKEN = Script(__name__, "remove_token", uses=_TOKENS)
_SWAP = Script(__name__, "swap_field", uses=_TOKENS)
_END_TOKENS = Script(__name__, "end_tokens", uses=_TOKENS)
_MARK_ERASED = Script(__name__, "mark_erased", uses=_TOKENS)

# A day over the promised year, so that the expiry need only be renewed once a day.
LIFETIME_MS = 367 * clock.DAY_MS
# For a player's other keys, which are renewed apart and so may miss a renewal.
LONGER_LIFETIME_MS = 2 * LIFETIME_MS
TOKENS_OF_EACH_KIND = 20
NO_TOKEN = b""
"""In place of the hash of the token that asks, for an app or an operator."""

_REPEATABLE_MS = clock.MINUTE_MS
_RESERVED_MS = 2 * _REPEATABLE_MS
_TEXT_FIELDS = ("app", "external_id", "metadata", "app_metadata", "unranked_by")
_PROFILE_FIELDS = (
    "format",
    "erased",
    "name",
    "bot",
    "refuses_invitations",
    "ban",
    "renaming",
    "unranking",
    *_TEXT_FIELDS,
)

_decode_ban = msgspec.json.Decoder(Ban).decode


class Profile(Person, frozen=True):
    app: str | None = None
    external_id: str | None = None
    metadata: str | None = None
    """As JSON, like the next."""
    app_metadata: str | None = None
    accepts_invitations: bool = True
    unranked_by: Level | None = None
    ban: Ban | None = None
    renaming: Renaming | None = None
    unranking: Unranking | None = None

    @property
    def is_banned(self) -> bool:
        return bool(self.ban and self.ban.holds)

    @property
    def banned_until(self) -> datetime | None:
        return clock.from_ms(self.ban.until_ms) if self.ban and self.ban.holds else None

    @property
    def ban_reason(self) -> str | None:
        return self.ban.reason if self.ban and self.ban.holds else None

    @property
    def is_on_leaderboards(self) -> bool:
        return not (self.unranked_by or self.is_banned)

    @property
    def can_be_invited(self) -> bool:
        return self.accepts_invitations and not self.is_banned


class TokenHolder(NamedTuple):
    salt: bytes
    is_renewal: bool
    ban: Ban | None


def player_key(player_id: str) -> str:
    return f"dicehall:{{{player_id}}}:player"


def _reservation_key(player_id: str) -> str:
    return f"{player_key(player_id)}:reserved"


def _seed_key(request_digest: bytes) -> str:
    return f"dicehall:new-player:{request_digest.hex()}"


def token_endings(player_id: str) -> str:
    """The channel that tells when one of their tokens has ended."""
    return f"{player_key(player_id)}:tokens"


def invalid_token() -> Unauthenticated:
    return Unauthenticated(
        "invalid_token",
        "This token is not valid, or no longer. POST /v1/players would make a different player.",
    )


class PlayerStore:
    """An `asker` is the hash of the token that asks, and is checked in one step with the change."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def reserve(self, player_id: str) -> None:
        """Allow one `create` of this player, by whichever request comes to it first."""
        key = _reservation_key(player_id)
        await self._redis.ask("SET", key, 1, "PX", _RESERVED_MS, durable=True)

    async def is_reserved(self, player_id: str) -> bool:
        return bool(await self._redis.ask("EXISTS", _reservation_key(player_id)))

    async def seed_of(self, request_digest: bytes) -> bytes | None:
        seed: bytes | None = await self._redis.ask("GET", _seed_key(request_digest))
        return seed

    async def keep_seed(self, request_digest: bytes, seed: bytes) -> bool:
        """For as long as the request may be repeated. False if it has another."""
        key, terms = _seed_key(request_digest), ("NX", "GET", "PX", _REPEATABLE_MS)
        return await self._redis.ask("SET", key, seed, *terms, durable=True) in (None, seed)

    async def create(
        self, player_id: str, token_hash: bytes, profile: Profile, if_reserved: bool = False
    ) -> bool:
        note = msgspec.json.encode(_new_note("app" if profile.external_id else "device"))
        fields: list[Argument] = ["format", formats.FORMAT, "salt", secrets.token_bytes(16)]
        fields += ["indexed", 1, b"token:" + token_hash, note]
        for name in ("name", "bot", *_TEXT_FIELDS):
            if value := getattr(profile, name):
                fields += [name, str(value)]
        keys = [player_key(player_id), *([_reservation_key(player_id)] if if_reserved else [])]
        return bool(await self._redis.run(_CREATE, keys, LIFETIME_MS, *fields, durable=True))

    async def look_up_token(self, player_id: str, token_hash: bytes) -> TokenHolder | None:
        """None unless this is their token. Looking it up keeps them from expiring."""
        format, salt, is_renewal, ban = await self._run(
            _LOOK_UP_TOKEN, player_id, token_hash, LIFETIME_MS, clock.DAY_MS, durable=False
        )
        formats.require_known(format or formats.FORMAT)
        return (
            TokenHolder(salt, bool(is_renewal), _decode_ban(ban) if ban else None) if salt else None
        )

    async def profile(self, player_id: str) -> Profile | None:
        """None from the moment that their erasure begins."""
        if not ids.is_id(player_id):
            return None
        return _profile(await self._fields(player_id, *_PROFILE_FIELDS))

    async def own_profile(self, player_id: str, asker: bytes) -> Profile:
        token, *reply = await self._fields(player_id, b"token:" + asker, *_PROFILE_FIELDS)
        if not ((token or asker == NO_TOKEN) and (profile := _profile(reply))):
            raise invalid_token()
        return profile

    async def profiles(self, player_ids: Sequence[str]) -> list[Profile | None]:
        keys = map(player_key, player_ids)
        replies = await self._redis.ask_each("HMGET", keys, *_PROFILE_FIELDS)
        return [
            await self.profile(player_id) if isinstance(reply, Exception) else _profile(reply)
            for player_id, reply in zip(player_ids, replies, strict=True)
        ]

    async def existing(self, player_ids: Iterable[str]) -> dict[str, Profile]:
        asked = list(filter(ids.is_id, player_ids))
        found = zip(asked, await self.profiles(asked), strict=True)
        return {player: profile for player, profile in found if profile}

    async def missing(self, player_ids: Iterable[str]) -> set[str]:
        asked = set(player_ids)
        return asked - (await self.existing(asked)).keys()

    async def names(self, player_ids: Iterable[str]) -> dict[str, str]:
        """Of those who exist and have one."""
        found = await self.existing(player_ids)
        return {player: profile.name for player, profile in found.items() if profile.name}

    async def external_id(self, player_id: str) -> tuple[str, str] | None:
        """With the app that gave it. It can be read until an erasure ends."""
        app, external_id = await self._fields(player_id, "app", "external_id")
        return (app.decode(), external_id.decode()) if external_id else None

    async def ban(self, player_id: str) -> Ban | None:
        """It can be read until an erasure ends."""
        (ban,) = await self._fields(player_id, "ban")
        return _decode_ban(ban) if ban else None

    async def salt(self, player_id: str) -> bytes:
        format, salt = await self._fields(player_id, "format", "salt")
        formats.require_known(format or formats.FORMAT)
        return bytes(salt or b"")

    async def change(
        self,
        player_id: str,
        asker: bytes,
        accepts_invitations: bool | None = None,
        **texts: str | None,
    ) -> None:
        """None leaves a field as it is, and an empty text takes it away."""
        fields = _given(texts)
        if accepts_invitations is not None:
            fields += ["refuses_invitations", "" if accepts_invitations else "True"]
        await self._run_or_refuse(_CHANGE, player_id, asker, *fields)

    async def swap(
        self, player_id: str, asker: bytes, unchanged: tuple[str, str], **texts: str | None
    ) -> bool:
        """As `change`, if one field still has the text that was read."""
        fields = _given(texts) or unchanged
        return bool(await self._run_or_refuse(_SWAP, player_id, asker, *unchanged, *fields) == 1)

    async def end_tokens(self, player_id: str) -> None:
        await self._run(_END_TOKENS, player_id, NO_TOKEN)

    async def tokens(self, player_id: str) -> dict[bytes, TokenNote]:
        """By their hashes."""
        reply = await self._redis.ask("HGETALL", player_key(player_id))
        return {
            field.removeprefix(b"token:"): msgspec.json.decode(value, type=TokenNote)
            for field, value in as_dict(reply).items()
            if field.startswith(b"token:")
        }

    async def token_hashes(self, player_id: str) -> dict[str, bytes]:
        """By their ids."""
        return {token_id(each): each for each in await self.tokens(player_id)}

    async def add_token(
        self, player_id: str, asker: bytes, token_hash: bytes, label: str | None = None
    ) -> TokenNote:
        note = _new_note("device" if asker else "app", label)
        arguments = token_hash, msgspec.json.encode(note), TOKENS_OF_EACH_KIND
        await self._run_or_refuse(_ADD_TOKEN, player_id, asker, *arguments)
        return note

    async def remove_token(self, player_id: str, asker: bytes, token_hash: bytes) -> bool:
        """False if it is their last way in."""
        return bool(
            await self._run_or_refuse(_REMOVE_TOKEN, player_id, asker, token_hash) != b"last"
        )

    async def replace_token(self, player_id: str, asker: bytes, new_hash: bytes) -> None:
        note = msgspec.json.encode(_new_note("device"))
        await self._run_or_refuse(_REPLACE_TOKEN, player_id, asker, new_hash, note, _REPEATABLE_MS)

    async def mark_erased(self, player_id: str, asker: bytes) -> None:
        await self._run_or_refuse(_MARK_ERASED, player_id, asker)

    async def delete(self, player_id: str) -> None:
        await self._redis.ask("DEL", player_key(player_id), durable=True)

    async def _fields(self, player_id: str, *names: str | bytes) -> Any:
        return await self._redis.ask("HMGET", player_key(player_id), *names)

    async def _run_or_refuse(
        self, script: Script, player_id: str, asker: bytes, *arguments: Argument
    ) -> Any:
        if not (reply := await self._run(script, player_id, asker, *arguments)):
            raise invalid_token()
        return reply

    async def _run(
        self, script: Script, player_id: str, asker: bytes, *own: Argument, durable: bool = True
    ) -> Any:
        channel = self._redis.channel(token_endings(player_id))
        common = formats.FORMAT, channel, clock.now_ms(), asker
        return await self._redis.run(
            script, [player_key(player_id)], *common, *own, durable=durable
        )


def _given(texts: dict[str, str | None]) -> list[str]:
    return [part for name, text in texts.items() if text is not None for part in (name, text)]


def _new_note(kind: TokenKind, label: str | None = None) -> TokenNote:
    now = clock.now_ms()
    return TokenNote(kind, label, now, now)


def _profile(reply: Any) -> Profile | None:
    format, erased, *fields = reply
    if format is None or erased:
        return None
    formats.require_known(format)
    decoded = (each.decode() if each else None for each in fields)
    name, bot, refuses, ban, renaming, unranking, *texts = decoded
    # Earlier releases kept a name as it was sent.
    return Profile(
        name and tidy_name(name),
        bool(bot),
        accepts_invitations=not refuses,
        ban=_decode_ban(ban) if ban else None,
        renaming=msgspec.json.decode(renaming, type=Renaming) if renaming else None,
        unranking=msgspec.json.decode(unranking, type=Unranking) if unranking else None,
        **dict[str, Any](zip(_TEXT_FIELDS, texts, strict=True)),
    )
