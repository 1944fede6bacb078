"""Ids, tokens, invites and tickets: how each is made and recognised."""

import base64
import hashlib
import hmac
import re
import secrets

from .store.formats import Record

_ID_BYTES = 15
_ID = re.compile("[a-z2-7]{24}")
_TOKEN = re.compile("[a-z2-7]{72}")
_LOCATOR_LENGTH = 24


def new_id() -> str:
    return _text(secrets.token_bytes(_ID_BYTES))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token(replacing: str | None = None) -> str:
    """A locator, from which the player's id follows, and 240 bits that change with each token."""
    locator = replacing[:_LOCATOR_LENGTH] if replacing else new_id()
    return locator + new_id() + new_id()


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def player_id_of(token: str) -> str:
    return _text(hash_of(token[:_LOCATOR_LENGTH])[:_ID_BYTES])


def hash_of(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def keyed_room_id(player_salt: bytes, idempotency_key: bytes) -> str:
    return _text(hmac.digest(player_salt, idempotency_key, "sha256")[:_ID_BYTES])


def invite(record: Record) -> str:
    return _signature(record, f"invite {record.room.removals}")


def is_invite(record: Record, text: str) -> bool:
    return hmac.compare_digest(text.encode(), invite(record).encode())


def ticket(record: Record, player_id: str) -> str:
    return f"{player_id}.{_signature(record, f'ticket {player_id}')}"


def ticket_holder(record: Record, text: str) -> str | None:
    player_id = text.partition(".")[0]
    valid = hmac.compare_digest(text.encode(), ticket(record, player_id).encode())
    return player_id if valid else None


def _signature(record: Record, message: str) -> str:
    return _text(hmac.digest(record.signing_key, message.encode(), "sha256")[:20])


def _text(raw: bytes) -> str:
    # Letters and digits only, so that nothing is mistaken for a flag or cut off a pasted link.
    return base64.b32encode(raw).decode().lower()
