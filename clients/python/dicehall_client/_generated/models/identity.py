from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="Identity")


@_attrs_define(repr=False)
class Identity(Model):
    """The player whose token was sent. `events_url` is their inbox, and ends with that token.

    Attributes:
        id (str):
        name (None | str | Unset):
        bot (bool | Unset):
        external_id (None | str | Unset):
        accepts_invitations (bool | Unset):
        events_url (str | Unset):
    """

    id: str
    name: None | str | Unset = UNSET
    bot: bool | Unset = UNSET
    external_id: None | str | Unset = UNSET
    accepts_invitations: bool | Unset = UNSET
    events_url: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name

        bot = self.bot

        external_id: None | str | Unset
        if isinstance(self.external_id, Unset):
            external_id = UNSET
        else:
            external_id = self.external_id

        accepts_invitations = self.accepts_invitations

        events_url = self.events_url

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
            }
        )
        if name is not UNSET:
            field_dict["name"] = name
        if bot is not UNSET:
            field_dict["bot"] = bot
        if external_id is not UNSET:
            field_dict["external_id"] = external_id
        if accepts_invitations is not UNSET:
            field_dict["accepts_invitations"] = accepts_invitations
        if events_url is not UNSET:
            field_dict["events_url"] = events_url

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(d.pop("name", UNSET))

        bot = d.pop("bot", UNSET)

        def _parse_external_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        external_id = _parse_external_id(d.pop("external_id", UNSET))

        accepts_invitations = d.pop("accepts_invitations", UNSET)

        events_url = d.pop("events_url", UNSET)

        identity = cls(
            id=id,
            name=name,
            bot=bot,
            external_id=external_id,
            accepts_invitations=accepts_invitations,
            events_url=events_url,
        )

        identity.additional_properties = d
        return identity

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
