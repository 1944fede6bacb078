from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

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
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        dice = self.dice

        hand = self.hand

        rolls = self.rolls

        strength = self.strength

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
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

        hand.additional_properties = d
        return hand

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
