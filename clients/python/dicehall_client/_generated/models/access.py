from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Access(Model):
    """What only a room's members may know: the invite, and their own stream address.

    Attributes:
        seats (list[int]):
        invite (str):
        link (str):
        events_url (str):
    """

    seats: list[int]
    invite: str
    link: str
    events_url: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        seats = self.seats

        fields["seats"] = seats
        fields["invite"] = self.invite
        fields["link"] = self.link
        fields["events_url"] = self.events_url
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        seats = cast(list[int], src_dict["seats"])

        invite = src_dict["invite"]
        link = src_dict["link"]
        events_url = src_dict["events_url"]
        return cls(
            seats=seats,
            invite=invite,
            link=link,
            events_url=events_url,
        )
