from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Hand(Model):
    """A finished Poker Dice hand. The higher `strength` wins.

    Attributes:
        dice (list[int]):
        hand (str):
        rolls (int):
        strength (int):
    """

    dice: list[int]
    hand: str
    rolls: int
    strength: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        dice = self.dice

        fields["dice"] = dice
        fields["hand"] = self.hand
        fields["rolls"] = self.rolls
        fields["strength"] = self.strength
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        dice = cast(list[int], src_dict["dice"])

        hand = src_dict["hand"]
        rolls = src_dict["rolls"]
        strength = src_dict["strength"]
        return cls(
            dice=dice,
            hand=hand,
            rolls=rolls,
            strength=strength,
        )
