from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from dicehall_client._bases import Model

T = TypeVar("T", bound="Identity")


@_attrs_define(repr=False)
class Identity(Model):
    """The player whose token was sent. `events_url` is their inbox, and ends with that token.

    Attributes:
        id (str):
        name (None | str):
        bot (bool):
        external_id (None | str):
        accepts_invitations (bool):
        events_url (str):
    """

    id: str
    name: None | str
    bot: bool
    external_id: None | str
    accepts_invitations: bool
    events_url: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name: None | str
        name = self.name

        bot = self.bot

        external_id: None | str
        external_id = self.external_id

        accepts_invitations = self.accepts_invitations

        events_url = self.events_url

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "bot": bot,
                "external_id": external_id,
                "accepts_invitations": accepts_invitations,
                "events_url": events_url,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        bot = d.pop("bot")

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

        accepts_invitations = d.pop("accepts_invitations")

        events_url = d.pop("events_url")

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
