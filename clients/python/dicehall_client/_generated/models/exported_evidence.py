from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ExportedEvidence")


@_attrs_define(repr=False)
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
        game_id = self.game_id

        loss: float | None
        loss = self.loss

        was_handed = self.was_handed

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "game_id": game_id,
                "loss": loss,
                "was_handed": was_handed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game_id = d.pop("game_id")

        def _parse_loss(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        loss = _parse_loss(d.pop("loss"))

        was_handed = d.pop("was_handed")

        exported_evidence = cls(
            game_id=game_id,
            loss=loss,
            was_handed=was_handed,
        )

        return exported_evidence
