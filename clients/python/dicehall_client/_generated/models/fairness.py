from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from dicehall_client._bases import Model

T = TypeVar("T", bound="Fairness")


@_attrs_define(repr=False)
class Fairness(Model):
    """What is needed to check a round's dice. `secret` is null until the round ends.

    Attributes:
        scheme (int):
        commitment (str):
        seeds (list[str]):
        secret (None | str):
        next_commitment (None | str):
    """

    scheme: int
    commitment: str
    seeds: list[str]
    secret: None | str
    next_commitment: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        scheme = self.scheme

        commitment = self.commitment

        seeds = self.seeds

        secret: None | str
        secret = self.secret

        next_commitment: None | str
        next_commitment = self.next_commitment

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "scheme": scheme,
                "commitment": commitment,
                "seeds": seeds,
                "secret": secret,
                "next_commitment": next_commitment,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        scheme = d.pop("scheme")

        commitment = d.pop("commitment")

        seeds = cast(list[str], d.pop("seeds"))

        def _parse_secret(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        secret = _parse_secret(d.pop("secret"))

        def _parse_next_commitment(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next_commitment = _parse_next_commitment(d.pop("next_commitment"))

        fairness = cls(
            scheme=scheme,
            commitment=commitment,
            seeds=seeds,
            secret=secret,
            next_commitment=next_commitment,
        )

        fairness.additional_properties = d
        return fairness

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
