from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class TournamentAccess(Model):
    """What lets others enter.

    Attributes:
        invite (str):
        link (str):
    """

    invite: str
    link: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["invite"] = self.invite
        fields["link"] = self.link
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        invite = src_dict["invite"]
        link = src_dict["link"]
        return cls(
            invite=invite,
            link=link,
        )
