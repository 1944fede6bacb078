"""A notice of a type that a later service has added."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, Self


@dataclass
class OtherNotice:
    """Show its `text`. It has the fields that every notice has."""

    type: str
    id: str
    created_at: datetime
    happened_at: datetime
    read: bool
    text: str
    room_id: str | None
    tournament_id: str | None
    round: int | None

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        known = {field.name: data[field.name] for field in fields(cls)}
        for name in "created_at", "happened_at":
            known[name] = datetime.fromisoformat(known[name])
        return cls(**known)
