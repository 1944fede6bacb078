from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class OpenSeat(Model):
    """A seat for someone who has the invite, or else for the player whom it is `reserved_for`.

    Attributes:
        kind (Literal['open']):
        reserved_for (None | str | Unset):
    """

    kind: Literal["open"]
    reserved_for: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["kind"] = self.kind
        reserved_for: None | str | Unset
        if isinstance(self.reserved_for, Unset):
            reserved_for = UNSET
        else:
            reserved_for = self.reserved_for
        fields["reserved_for"] = reserved_for
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        kind = cast(Literal["open"], src_dict["kind"])
        if kind != "open":
            raise ValueError(f"kind must match const 'open', got '{kind}'")

        def _parse_reserved_for(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        reserved_for = _parse_reserved_for(src_dict.get("reserved_for", UNSET))

        return cls(
            kind=kind,
            reserved_for=reserved_for,
        )
