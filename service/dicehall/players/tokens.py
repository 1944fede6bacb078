"""How a token is made, and how its player is found from it."""

import hashlib
import re

from dicehall.common.ids import ID_BYTES, as_text, new_id

_TOKEN = re.compile("[a-z2-7]{72}")
_LOCATOR_LENGTH = 24


def new_token(replacing: str | None = None) -> str:
    """A locator, from which the player's id follows, and 240 bits that change with each token."""
    locator = replacing[:_LOCATOR_LENGTH] if replacing else new_id()
    return locator + new_id() + new_id()


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def player_id_of(token: str) -> str:
    return as_text(hash_of(token[:_LOCATOR_LENGTH])[:ID_BYTES])


def hash_of(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
