from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="ScoreRequest")


@_attrs_define(repr=False)
class ScoreRequest(Model):
    """
    Attributes:
        category (str): A box's id, as in `turn.choices`.
        expected_version (int | None | Unset):
    """

    category: str
    expected_version: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        category = self.category

        expected_version: int | None | Unset
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "category": category,
            }
        )
        if expected_version is not UNSET:
            field_dict["expected_version"] = expected_version

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        category = d.pop("category")

        def _parse_expected_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expected_version = _parse_expected_version(d.pop("expected_version", UNSET))

        score_request = cls(
            category=category,
            expected_version=expected_version,
        )

        return score_request
