from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="OpenSeat")


@_attrs_define(repr=False)
class OpenSeat(Model):
    """A seat for someone who has the invite, or else for the player whom it is `reserved_for`.

    Attributes:
        kind (Literal['open']):
        reserved_for (None | str | Unset):
    """

    kind: Literal["open"]
    reserved_for: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind = self.kind

        reserved_for: None | str | Unset
        if isinstance(self.reserved_for, Unset):
            reserved_for = UNSET
        else:
            reserved_for = self.reserved_for

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
            }
        )
        if reserved_for is not UNSET:
            field_dict["reserved_for"] = reserved_for

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = cast(Literal["open"], d.pop("kind"))
        if kind != "open":
            raise ValueError(f"kind must match const 'open', got '{kind}'")

        def _parse_reserved_for(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        reserved_for = _parse_reserved_for(d.pop("reserved_for", UNSET))

        open_seat = cls(
            kind=kind,
            reserved_for=reserved_for,
        )

        return open_seat
