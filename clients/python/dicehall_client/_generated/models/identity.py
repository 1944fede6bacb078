from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.identity_app_metadata_type_0 import IdentityAppMetadataType0
    from ..models.identity_metadata_type_0 import IdentityMetadataType0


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
        metadata (IdentityMetadataType0 | None):
        app_metadata (IdentityAppMetadataType0 | None):
        ranked (bool):
        banned_until (None | str):
        ban_reason (None | str):
    """

    id: str
    name: None | str
    bot: bool
    external_id: None | str
    accepts_invitations: bool
    events_url: str
    metadata: IdentityMetadataType0 | None
    app_metadata: IdentityAppMetadataType0 | None
    ranked: bool
    banned_until: None | str
    ban_reason: None | str

    def to_dict(self) -> dict[str, Any]:
        from ..models.identity_app_metadata_type_0 import IdentityAppMetadataType0  # noqa: PLC0415
        from ..models.identity_metadata_type_0 import IdentityMetadataType0  # noqa: PLC0415

        id = self.id

        name: None | str
        name = self.name

        bot = self.bot

        external_id: None | str
        external_id = self.external_id

        accepts_invitations = self.accepts_invitations

        events_url = self.events_url

        metadata: dict[str, Any] | None
        if isinstance(self.metadata, IdentityMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        app_metadata: dict[str, Any] | None
        if isinstance(self.app_metadata, IdentityAppMetadataType0):
            app_metadata = self.app_metadata.to_dict()
        else:
            app_metadata = self.app_metadata

        ranked = self.ranked

        banned_until: None | str
        banned_until = self.banned_until

        ban_reason: None | str
        ban_reason = self.ban_reason

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "name": name,
                "bot": bot,
                "external_id": external_id,
                "accepts_invitations": accepts_invitations,
                "events_url": events_url,
                "metadata": metadata,
                "app_metadata": app_metadata,
                "ranked": ranked,
                "banned_until": banned_until,
                "ban_reason": ban_reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.identity_app_metadata_type_0 import IdentityAppMetadataType0  # noqa: PLC0415
        from ..models.identity_metadata_type_0 import IdentityMetadataType0  # noqa: PLC0415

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

        def _parse_metadata(data: object) -> IdentityMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = IdentityMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(IdentityMetadataType0 | None, data)

        metadata = _parse_metadata(d.pop("metadata"))

        def _parse_app_metadata(data: object) -> IdentityAppMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                app_metadata_type_0 = IdentityAppMetadataType0.from_dict(data)

                return app_metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(IdentityAppMetadataType0 | None, data)

        app_metadata = _parse_app_metadata(d.pop("app_metadata"))

        ranked = d.pop("ranked")

        def _parse_banned_until(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        banned_until = _parse_banned_until(d.pop("banned_until"))

        def _parse_ban_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ban_reason = _parse_ban_reason(d.pop("ban_reason"))

        identity = cls(
            id=id,
            name=name,
            bot=bot,
            external_id=external_id,
            accepts_invitations=accepts_invitations,
            events_url=events_url,
            metadata=metadata,
            app_metadata=app_metadata,
            ranked=ranked,
            banned_until=banned_until,
            ban_reason=ban_reason,
        )

        return identity
