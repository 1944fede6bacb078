"""How a token is made, and how its player is found from it."""

import hashlib
import hmac
import re
from typing import Literal, NamedTuple

from msgspec import Struct

from dicehall.common.ids import ID_BYTES, ID_LENGTH, as_text, new_id

_TOKEN = re.compile("[a-z2-7]{72}")
_TICKET = re.compile(r"([a-z2-7]{24})\.([0-9a-f]{64})")

TokenKind = Literal["device", "app"]


class Credential(NamedTuple):
    """One token of one player, in a form that is no secret."""

    player_id: str
    token_id: str


class TokenNote(Struct, frozen=True, omit_defaults=True):
    """What is kept of a token beside its hash."""

    kind: TokenKind = "device"
    label: str | None = None
    created_ms: int | None = None
    """Format 1 did not note it."""
    used_ms: int = 0


def new_token(like: str | None = None) -> str:
    """A locator, from which the player's id follows, and 240 bits that change with each token."""
    return (locator_of(like) if like else new_id()) + new_id() + new_id()


def successor(token: str, player_salt: bytes, idempotency_key: bytes) -> str:
    """A new token that can be made again, but only from all three of these."""
    secret = hmac.digest(player_salt, token.encode() + idempotency_key, "sha256")
    return locator_of(token) + as_text(secret[: 2 * ID_BYTES])


def seeded(seed: bytes, secret: bytes) -> str:
    """A first token that can be made again, but only from both of these."""
    return as_text(hmac.digest(seed, secret, "sha512")[: 3 * ID_BYTES])


def locator_of(token: str) -> str:
    return token[:ID_LENGTH]


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def player_id_of(token: str) -> str:
    return as_text(hash_of(locator_of(token))[:ID_BYTES])


def hash_of(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def token_id(token_hash: bytes) -> str:
    return as_text(hash_of(token_hash.hex())[:ID_BYTES])


def ticket_from(token: str) -> str:
    """It stands for the token, and ends with it, but the token cannot be found from it."""
    return f"{player_id_of(token)}.{hash_of(token).hex()}"


def read_ticket(ticket: str) -> tuple[str, bytes] | None:
    """The player's id and the token's hash."""
    match = _TICKET.fullmatch(ticket)
    return (match[1], bytes.fromhex(match[2])) if match else None
