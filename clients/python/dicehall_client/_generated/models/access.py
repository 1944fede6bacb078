from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Access")


@_attrs_define(repr=False)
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
        seats = self.seats

        invite = self.invite

        link = self.link

        events_url = self.events_url

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "seats": seats,
                "invite": invite,
                "link": link,
                "events_url": events_url,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seats = cast(list[int], d.pop("seats"))

        invite = d.pop("invite")

        link = d.pop("link")

        events_url = d.pop("events_url")

        access = cls(
            seats=seats,
            invite=invite,
            link=link,
            events_url=events_url,
        )

        return access
