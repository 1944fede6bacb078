from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Fairness")


@_attrs_define(repr=False)
class Fairness(Model):
    """What is needed to check a round's dice. `secret` is null until the round ends. In scheme 2 it is a tournament's, and
    only the round's game shows it, once that has ended.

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

    def to_dict(self) -> dict[str, Any]:
        scheme = self.scheme

        commitment = self.commitment

        seeds = self.seeds

        secret: None | str
        secret = self.secret

        next_commitment: None | str
        next_commitment = self.next_commitment

        field_dict: dict[str, Any] = {}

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

        return fairness
