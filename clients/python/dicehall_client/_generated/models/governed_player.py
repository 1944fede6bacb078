from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.governed_player_app_metadata_type_0 import (
        GovernedPlayerAppMetadataType0,
    )
    from ..models.governed_player_metadata_type_0 import GovernedPlayerMetadataType0


T = TypeVar("T", bound="GovernedPlayer")


@_attrs_define(repr=False)
class GovernedPlayer(Model):
    """A player, as their app and moderators see them. A ban for ever ends in the year 9999.

    Attributes:
        id (str):
        name (None | str):
        bot (bool):
        app (None | str):
        external_id (None | str):
        ranked (bool):
        banned_until (None | str):
        ban_reason (None | str):
        metadata (GovernedPlayerMetadataType0 | None):
        app_metadata (GovernedPlayerAppMetadataType0 | None):
    """

    id: str
    name: None | str
    bot: bool
    app: None | str
    external_id: None | str
    ranked: bool
    banned_until: None | str
    ban_reason: None | str
    metadata: GovernedPlayerMetadataType0 | None
    app_metadata: GovernedPlayerAppMetadataType0 | None

    def to_dict(self) -> dict[str, Any]:
        from ..models.governed_player_app_metadata_type_0 import (
            GovernedPlayerAppMetadataType0,  # noqa: PLC0415
        )
        from ..models.governed_player_metadata_type_0 import GovernedPlayerMetadataType0  # noqa: PLC0415

        id = self.id

        name: None | str
        name = self.name

        bot = self.bot

        app: None | str
        app = self.app

        external_id: None | str
        external_id = self.external_id

        ranked = self.ranked

        banned_until: None | str
        banned_until = self.banned_until

        ban_reason: None | str
        ban_reason = self.ban_reason

        metadata: dict[str, Any] | None
        if isinstance(self.metadata, GovernedPlayerMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        app_metadata: dict[str, Any] | None
        if isinstance(self.app_metadata, GovernedPlayerAppMetadataType0):
            app_metadata = self.app_metadata.to_dict()
        else:
            app_metadata = self.app_metadata

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "name": name,
                "bot": bot,
                "app": app,
                "external_id": external_id,
                "ranked": ranked,
                "banned_until": banned_until,
                "ban_reason": ban_reason,
                "metadata": metadata,
                "app_metadata": app_metadata,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.governed_player_app_metadata_type_0 import (
            GovernedPlayerAppMetadataType0,  # noqa: PLC0415
        )
        from ..models.governed_player_metadata_type_0 import GovernedPlayerMetadataType0  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        bot = d.pop("bot")

        def _parse_app(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        app = _parse_app(d.pop("app"))

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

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

        def _parse_metadata(data: object) -> GovernedPlayerMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = GovernedPlayerMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GovernedPlayerMetadataType0 | None, data)

        metadata = _parse_metadata(d.pop("metadata"))

        def _parse_app_metadata(data: object) -> GovernedPlayerAppMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                app_metadata_type_0 = GovernedPlayerAppMetadataType0.from_dict(data)

                return app_metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GovernedPlayerAppMetadataType0 | None, data)

        app_metadata = _parse_app_metadata(d.pop("app_metadata"))

        governed_player = cls(
            id=id,
            name=name,
            bot=bot,
            app=app,
            external_id=external_id,
            ranked=ranked,
            banned_until=banned_until,
            ban_reason=ban_reason,
            metadata=metadata,
            app_metadata=app_metadata,
        )

        return governed_player
