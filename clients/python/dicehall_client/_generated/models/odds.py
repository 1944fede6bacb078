from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from dicehall_client._bases import Model

T = TypeVar("T", bound="Odds")


@_attrs_define(repr=False)
class Odds(Model):
    """The chance of exactly this hand, or of scoring above zero in this box. Not reduced.

    Attributes:
        id (str):
        ways (int):
        out_of (int):
        probability (float):
    """

    id: str
    ways: int
    out_of: int
    probability: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        ways = self.ways

        out_of = self.out_of

        probability = self.probability

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "ways": ways,
                "out_of": out_of,
                "probability": probability,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        ways = d.pop("ways")

        out_of = d.pop("out_of")

        probability = d.pop("probability")

        odds = cls(
            id=id,
            ways=ways,
            out_of=out_of,
            probability=probability,
        )

        odds.additional_properties = d
        return odds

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
