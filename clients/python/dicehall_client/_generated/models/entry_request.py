from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class EntryRequest(Model):
    """The organiser needs no invite, nor does anyone if `entry` is not `invite`.

    Attributes:
        invite (None | str | Unset):
    """

    invite: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        invite: None | str | Unset
        if isinstance(self.invite, Unset):
            invite = UNSET
        else:
            invite = self.invite
        fields["invite"] = invite
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        def _parse_invite(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        invite = _parse_invite(src_dict.get("invite", UNSET))

        return cls(
            invite=invite,
        )
