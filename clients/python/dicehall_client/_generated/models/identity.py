from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.identity_banned_by_type_0 import (
    IdentityBannedByType0,
    check_identity_banned_by_type_0,
)
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.identity_app_metadata_type_0 import IdentityAppMetadataType0
    from ..models.identity_metadata_type_0 import IdentityMetadataType0


@attrs.define(repr=False)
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
        banned_by (IdentityBannedByType0 | None):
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
    banned_by: IdentityBannedByType0 | None

    def to_dict(self) -> dict[str, Any]:
        from ..models.identity_app_metadata_type_0 import IdentityAppMetadataType0
        from ..models.identity_metadata_type_0 import IdentityMetadataType0

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        name: None | str
        name = self.name
        fields["name"] = name
        fields["bot"] = self.bot
        external_id: None | str
        external_id = self.external_id
        fields["external_id"] = external_id
        fields["accepts_invitations"] = self.accepts_invitations
        fields["events_url"] = self.events_url
        metadata: dict[str, Any] | None
        if isinstance(self.metadata, IdentityMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        app_metadata: dict[str, Any] | None
        if isinstance(self.app_metadata, IdentityAppMetadataType0):
            app_metadata = self.app_metadata.to_dict()
        else:
            app_metadata = self.app_metadata
        fields["app_metadata"] = app_metadata
        fields["ranked"] = self.ranked
        banned_until: None | str
        banned_until = self.banned_until
        fields["banned_until"] = banned_until
        ban_reason: None | str
        ban_reason = self.ban_reason
        fields["ban_reason"] = ban_reason
        banned_by: None | str
        if isinstance(self.banned_by, str):
            banned_by = self.banned_by
        else:
            banned_by = self.banned_by
        fields["banned_by"] = banned_by
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.identity_app_metadata_type_0 import IdentityAppMetadataType0
        from ..models.identity_metadata_type_0 import IdentityMetadataType0

        id = src_dict["id"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        bot = src_dict["bot"]

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(src_dict["external_id"])

        accepts_invitations = src_dict["accepts_invitations"]
        events_url = src_dict["events_url"]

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

        metadata = _parse_metadata(src_dict["metadata"])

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

        app_metadata = _parse_app_metadata(src_dict["app_metadata"])

        ranked = src_dict["ranked"]

        def _parse_banned_until(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        banned_until = _parse_banned_until(src_dict["banned_until"])

        def _parse_ban_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ban_reason = _parse_ban_reason(src_dict["ban_reason"])

        def _parse_banned_by(data: object) -> IdentityBannedByType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                banned_by_type_0 = check_identity_banned_by_type_0(data)

                return banned_by_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(IdentityBannedByType0 | None, data)

        banned_by = _parse_banned_by(src_dict["banned_by"])

        return cls(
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
            banned_by=banned_by,
        )
