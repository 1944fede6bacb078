from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Hand")


@_attrs_define(repr=False)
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
        dice = self.dice

        hand = self.hand

        rolls = self.rolls

        strength = self.strength

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "dice": dice,
                "hand": hand,
                "rolls": rolls,
                "strength": strength,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        dice = cast(list[int], d.pop("dice"))

        hand = d.pop("hand")

        rolls = d.pop("rolls")

        strength = d.pop("strength")

        hand = cls(
            dice=dice,
            hand=hand,
            rolls=rolls,
            strength=strength,
        )

        return hand
