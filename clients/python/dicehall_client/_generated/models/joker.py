from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..models.joker_placement import JokerPlacement, check_joker_placement
from ..types import UNSET


@attrs.define(repr=False)
class Joker(Model):
    """Dice all alike are a Joker once `box` is filled. They earn `bonus` unless it holds 0.

    Attributes:
        box (str):
        placement (JokerPlacement):
        bonus (int): For each Joker.
    """

    box: str
    placement: JokerPlacement
    bonus: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["box"] = self.box
        placement: str = self.placement
        fields["placement"] = placement
        fields["bonus"] = self.bonus
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        box = src_dict["box"]
        placement = check_joker_placement(src_dict["placement"])

        bonus = src_dict["bonus"]
        return cls(
            box=box,
            placement=placement,
            bonus=bonus,
        )
