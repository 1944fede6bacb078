from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="StreamTournamentResponse200Type1")


@_attrs_define(repr=False)
class StreamTournamentResponse200Type1(Model):
    """
    Attributes:
        data (str):
        id (str | Unset):
        type (None | Unset):
    """

    data: str
    id: str | Unset = UNSET
    type: None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        data = self.data

        id = self.id

        type = self.type

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "data": data,
            }
        )
        if id is not UNSET:
            field_dict["id"] = id
        if type is not UNSET:
            field_dict["type"] = type

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        data = d.pop("data")

        id = d.pop("id", UNSET)

        type = d.pop("type", UNSET)

        stream_tournament_response_200_type_1 = cls(
            data=data,
            id=id,
            type=type,
        )

        return stream_tournament_response_200_type_1
