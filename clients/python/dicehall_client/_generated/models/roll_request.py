from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="RollRequest")


@_attrs_define(repr=False)
class RollRequest(Model):
    """Leave `held` out to keep the holds; send `[]` to release them.

    Attributes:
        expected_version (int | None | Unset):
        held (list[int] | None | Unset):
    """

    expected_version: int | None | Unset = UNSET
    held: list[int] | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        expected_version: int | None | Unset
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version

        held: list[int] | None | Unset
        if isinstance(self.held, Unset):
            held = UNSET
        elif isinstance(self.held, list):
            held = self.held

        else:
            held = self.held

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if expected_version is not UNSET:
            field_dict["expected_version"] = expected_version
        if held is not UNSET:
            field_dict["held"] = held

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

        held = _parse_held(d.pop("held", UNSET))

        roll_request = cls(
            expected_version=expected_version,
            held=held,
        )

        return roll_request
