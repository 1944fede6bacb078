from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class RollRequest(Model):
    """Leave `held` out to keep the holds; send `[]` to release them.

    Attributes:
        expected_version (int | None | Unset):
        held (list[int] | None | Unset):
    """

    expected_version: int | None | Unset = UNSET
    held: list[int] | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        expected_version: int | None | Unset
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version
        fields["expected_version"] = expected_version
        held: list[int] | None | Unset
        if isinstance(self.held, Unset):
            held = UNSET
        elif isinstance(self.held, list):
            held = self.held

        else:
            held = self.held
        fields["held"] = held
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        def _parse_expected_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expected_version = _parse_expected_version(
            src_dict.get("expected_version", UNSET)
        )

        def _parse_held(data: object) -> list[int] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                held_type_0 = cast(list[int], data)

                return held_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None | Unset, data)

        held = _parse_held(src_dict.get("held", UNSET))

        return cls(
            expected_version=expected_version,
            held=held,
        )
