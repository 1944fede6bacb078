from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ExportedEvidence(Model):
    """What the service noted of a rated game, for its own reports. `loss` is in points against best play, and `was_handed`
    means that the others gave up early.

    Attributes:
        game_id (str):
        loss (float | None):
        was_handed (bool):
    """

    game_id: str
    loss: float | None
    was_handed: bool

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["game_id"] = self.game_id
        loss: float | None
        loss = self.loss
        fields["loss"] = loss
        fields["was_handed"] = self.was_handed
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        game_id = src_dict["game_id"]

        def _parse_loss(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        loss = _parse_loss(src_dict["loss"])

        was_handed = src_dict["was_handed"]
        return cls(
            game_id=game_id,
            loss=loss,
            was_handed=was_handed,
        )
