"""What a player notes before each round, in order to check its dice afterwards."""

import secrets
from dataclasses import dataclass, field

from . import models


@dataclass
class Notes:
    commitments: dict[int, str] = field(default_factory=dict)
    seeds: dict[int, dict[int, str]] = field(default_factory=dict)

    def note_commitment(self, room: models.Room) -> None:
        """Only one whose secret is still hidden proves anything, and only the first one seen."""
        hidden = room.fairness.next_commitment or room.fairness.commitment
        self.commitments.setdefault(hidden_round(room), hidden)


def hidden_round(room: models.Room) -> int:
    """The round whose secret has not been revealed: the running one, or else the next."""
    return room.round + (room.fairness.secret is not None)


def new_seed() -> str:
    return secrets.token_urlsafe(16)
