from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["scheme"] = self.scheme
        fields["commitment"] = self.commitment
        seeds = self.seeds

        fields["seeds"] = seeds
        secret: None | str
        secret = self.secret
        fields["secret"] = secret
        next_commitment: None | str
        next_commitment = self.next_commitment
        fields["next_commitment"] = next_commitment
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        scheme = src_dict["scheme"]
        commitment = src_dict["commitment"]
        seeds = cast(list[str], src_dict["seeds"])

        def _parse_secret(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        secret = _parse_secret(src_dict["secret"])

        def _parse_next_commitment(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next_commitment = _parse_next_commitment(src_dict["next_commitment"])

        return cls(
            scheme=scheme,
            commitment=commitment,
            seeds=seeds,
            secret=secret,
            next_commitment=next_commitment,
        )
