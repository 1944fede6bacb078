"""The ids of rooms and players, and other text that is made from random bytes."""

import base64
import hashlib
import re
import secrets

ID_BYTES = 15
ID_LENGTH = 24
PATTERN = f"[a-z2-7]{{{ID_LENGTH}}}"

FIELDS = frozenset(
    {"room_id", "player_id", "game_id", "tournament_id", "token_id", "report_id"}
    | {"player", "opponent", "around", "reserved_for", "invite"}
)
"""The names under which a path, a query, a body or a command takes such text."""

_SECRET_MARK = "same"
_ID = re.compile(PATTERN)


def new_id() -> str:
    return as_text(secrets.token_bytes(ID_BYTES))


def new_secret_room_id() -> str:
    """For a room that has a tournament's same dice. Its mark keeps it out of the logs."""
    return _SECRET_MARK + new_id()[len(_SECRET_MARK) :]


def for_logs(room_id: str) -> str:
    """A secret room's name there tells it from others, but does not open it."""
    if not room_id.startswith(_SECRET_MARK):
        return room_id
    return f"{_SECRET_MARK}-{hashlib.sha256(room_id.encode()).hexdigest()[:12]}"


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def as_made(typed: str) -> str:
    """Copying adds spaces, and some keyboards and spreadsheets make capitals."""
    return typed.strip().lower()


def as_text(raw: bytes) -> str:
    # Letters and digits only, so that nothing is mistaken for a flag or cut off a pasted link.
    return base64.b32encode(raw).decode().lower()
