"""What a player notes before each round, in order to check its dice afterwards."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from . import models
from ._arguments import Key


@dataclass
class Notes:
    commitments: dict[int, str] = field(default_factory=dict)
    seeds: dict[int, dict[int, str]] = field(default_factory=dict)
    table_sizes: dict[int, int] = field(default_factory=dict)
    """How many seats there were when each round's seed was sent."""
    played: dict[int, list[int]] = field(default_factory=dict)
    """The player's seats in each round that was seen running."""

    def note(self, room: models.Room, own_seats: list[int]) -> None:
        """Only a commitment whose secret is hidden proves anything, and only the first one seen."""
        hidden = room.fairness.next_commitment or room.fairness.commitment
        self.commitments.setdefault(hidden_round(room), hidden)
        if room.status == "playing":
            self.played.setdefault(room.round, own_seats)

    def seeds_due_in(self, record: Mapping[str, Any], player: str | None) -> dict[int, str]:
        """A seed goes with its seat, if that is given up before the round starts."""
        own = [n for n, seat in enumerate(record["seats"]) if seat["player_id"] == player]
        own += self.played.get(record["round"], [])
        sent = self.seeds.get(record["round"], {})
        if len(record["seats"]) < self.table_sizes.get(record["round"], 0):
            # Open seats were dropped, so the player's may have other numbers.
            return dict(zip(sorted(set(own)), sent.values(), strict=False))
        return {seat: seed for seat, seed in sent.items() if seat in own}


def hidden_round(room: models.Room) -> int:
    """The round whose secret has not been revealed: the running one, or else the next."""
    return room.round + (room.fairness.next_commitment is not None)


def new_seed(idempotency_key: Key) -> str:
    """A request that is repeated under its key must be the same request, seed and all."""
    if idempotency_key is None:
        return secrets.token_urlsafe(16)
    return hashlib.sha256(f"seed {idempotency_key}".encode()).hexdigest()[:32]


def key_for_step(idempotency_key: Key, step: object) -> Key:
    """For the further requests of a call that makes several."""
    return None if idempotency_key is None else new_seed(f"{idempotency_key} {step}")
