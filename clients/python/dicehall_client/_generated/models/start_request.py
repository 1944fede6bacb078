from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="StartRequest")


@_attrs_define(repr=False)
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
        expected_version: int | None | Unset
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version

        seed: None | str | Unset
        if isinstance(self.seed, Unset):
            seed = UNSET
        else:
            seed = self.seed

        drop_open_seats: bool | None | Unset
        if isinstance(self.drop_open_seats, Unset):
            drop_open_seats = UNSET
        else:
            drop_open_seats = self.drop_open_seats

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if expected_version is not UNSET:
            field_dict["expected_version"] = expected_version
        if seed is not UNSET:
            field_dict["seed"] = seed
        if drop_open_seats is not UNSET:
            field_dict["drop_open_seats"] = drop_open_seats

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_expected_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expected_version = _parse_expected_version(d.pop("expected_version", UNSET))

        def _parse_seed(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        seed = _parse_seed(d.pop("seed", UNSET))

        def _parse_drop_open_seats(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        drop_open_seats = _parse_drop_open_seats(d.pop("drop_open_seats", UNSET))

        start_request = cls(
            expected_version=expected_version,
            seed=seed,
            drop_open_seats=drop_open_seats,
        )

        return start_request
