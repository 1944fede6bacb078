from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="TournamentAccess")


@_attrs_define(repr=False)
class TournamentAccess(Model):
    """What lets others enter.

    Attributes:
        invite (str):
        link (str):
    """

    invite: str
    link: str

    def to_dict(self) -> dict[str, Any]:
        invite = self.invite

        link = self.link

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "invite": invite,
                "link": link,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        invite = d.pop("invite")

        link = d.pop("link")

        tournament_access = cls(
            invite=invite,
            link=link,
        )

        return tournament_access
