from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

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

        return identity
