from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Absence(Model):
    """Null unless a round with no clock waits for someone who is not connected. `skip_at` is also null unless the room is
    live, and three or more people are still playing.

    Attributes:
        can_abandon_at (datetime.datetime | None):
        skip_at (datetime.datetime | None):
    """

    can_abandon_at: datetime.datetime | None
    skip_at: datetime.datetime | None

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        can_abandon_at: None | str
        if isinstance(self.can_abandon_at, datetime.datetime):
            can_abandon_at = self.can_abandon_at.isoformat()
        else:
            can_abandon_at = self.can_abandon_at
        fields["can_abandon_at"] = can_abandon_at
        skip_at: None | str
        if isinstance(self.skip_at, datetime.datetime):
            skip_at = self.skip_at.isoformat()
        else:
            skip_at = self.skip_at
        fields["skip_at"] = skip_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        def _parse_can_abandon_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                can_abandon_at_type_0 = datetime.datetime.fromisoformat(data)

                return can_abandon_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        can_abandon_at = _parse_can_abandon_at(src_dict["can_abandon_at"])

        def _parse_skip_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                skip_at_type_0 = datetime.datetime.fromisoformat(data)

                return skip_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        skip_at = _parse_skip_at(src_dict["skip_at"])

        return cls(
            can_abandon_at=can_abandon_at,
            skip_at=skip_at,
        )
