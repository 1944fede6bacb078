"""Invites, tickets and repeatable room ids. Each is a signature, so none need be stored."""

import hmac

from dicehall.common.ids import ID_BYTES, as_text

from .formats import Record


def keyed_room_id(player_salt: bytes, idempotency_key: bytes) -> str:
    return as_text(hmac.digest(player_salt, idempotency_key, "sha256")[:ID_BYTES])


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
    return as_text(hmac.digest(record.signing_key, message.encode(), "sha256")[:20])
