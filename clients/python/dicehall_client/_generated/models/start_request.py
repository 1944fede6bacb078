from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class StartRequest(Model):
    """

    Attributes:
        expected_version (int | None | Unset):
        seed (None | str | Unset):
        drop_open_seats (bool | None | Unset):
    """

    expected_version: int | None | Unset = UNSET
    seed: None | str | Unset = UNSET
    drop_open_seats: bool | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        expected_version: int | None | Unset
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version
        fields["expected_version"] = expected_version
        seed: None | str | Unset
        if isinstance(self.seed, Unset):
            seed = UNSET
        else:
            seed = self.seed
        fields["seed"] = seed
        drop_open_seats: bool | None | Unset
        if isinstance(self.drop_open_seats, Unset):
            drop_open_seats = UNSET
        else:
            drop_open_seats = self.drop_open_seats
        fields["drop_open_seats"] = drop_open_seats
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

        def _parse_seed(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        seed = _parse_seed(src_dict.get("seed", UNSET))

        def _parse_drop_open_seats(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        drop_open_seats = _parse_drop_open_seats(src_dict.get("drop_open_seats", UNSET))

        return cls(
            expected_version=expected_version,
            seed=seed,
            drop_open_seats=drop_open_seats,
        )
