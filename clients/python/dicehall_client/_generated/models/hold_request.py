from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class HoldRequest(Model):
    """

    Attributes:
        held (list[int]): Positions of dice, from 0.
        expected_version (int | None | Unset):
    """

    held: list[int]
    expected_version: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        held = self.held

        fields["held"] = held
        expected_version: int | None | Unset
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version
        fields["expected_version"] = expected_version
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        held = cast(list[int], src_dict["held"])

        def _parse_expected_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expected_version = _parse_expected_version(
            src_dict.get("expected_version", UNSET)
        )

        return cls(
            held=held,
            expected_version=expected_version,
        )
