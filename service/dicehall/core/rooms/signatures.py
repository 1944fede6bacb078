"""Invites, tickets, stand-ins, and ids that recur. As signatures, none need be stored."""

import hmac

from dicehall.common.ids import ID_BYTES, ID_LENGTH, as_text
from dicehall.core.players.tokens import Credential
from dicehall_engine.room import Room

from .formats import RoomRecord


def keyed_room_id(player_salt: bytes, idempotency_key: bytes) -> str:
    return as_text(hmac.digest(player_salt, idempotency_key, "sha256")[:ID_BYTES])


def invite(record: RoomRecord) -> str:
    return _signature(record, f"invite {record.room.removals}")


def is_invite(record: RoomRecord, text: str) -> bool:
    return hmac.compare_digest(text.encode(), invite(record).encode())


def ticket(record: RoomRecord, holder: Credential) -> str:
    """It names a token, so that it can end with it."""
    named = f"{holder.player_id}.{holder.token_id}"
    return f"{named}.{_signature(record, f'ticket {named}')}"


def ticket_holder(record: RoomRecord, text: str) -> Credential | None:
    player_id, _, rest = text.partition(".")
    holder = Credential(player_id, rest.partition(".")[0])
    return holder if hmac.compare_digest(text.encode(), ticket(record, holder).encode()) else None


def stand_in(record: RoomRecord, player_id: str) -> str:
    """What replaces an erased player's id in this room. No player has an id like it."""
    return f"erased-{_signature(record, f'erased {player_id}')}"[:ID_LENGTH]


def game_id(record: RoomRecord, finished: Room) -> str:
    """Of one ending of one round: after a restore, a round can end again in another way."""
    ending = f"game {finished.round} {finished.fairness.next_commitment}"
    return _signature(record, ending)[:ID_LENGTH]


def _signature(record: RoomRecord, message: str) -> str:
    return as_text(hmac.digest(record.signing_key, message.encode(), "sha256")[:20])
