from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.create_player_request_metadata_type_0 import (
        CreatePlayerRequestMetadataType0,
    )


@attrs.define(repr=False)
class CreatePlayerRequest(Model):
    """

    Attributes:
        name (None | str | Unset):
        bot (bool | None | Unset):
        external_id (None | str | Unset):
        metadata (CreatePlayerRequestMetadataType0 | None | Unset):
    """

    name: None | str | Unset = UNSET
    bot: bool | None | Unset = UNSET
    external_id: None | str | Unset = UNSET
    metadata: CreatePlayerRequestMetadataType0 | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.create_player_request_metadata_type_0 import (
            CreatePlayerRequestMetadataType0,
        )

        fields: dict[str, Any] = {}
        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name
        fields["name"] = name
        bot: bool | None | Unset
        if isinstance(self.bot, Unset):
            bot = UNSET
        else:
            bot = self.bot
        fields["bot"] = bot
        external_id: None | str | Unset
        if isinstance(self.external_id, Unset):
            external_id = UNSET
        else:
            external_id = self.external_id
        fields["external_id"] = external_id
        metadata: dict[str, Any] | None | Unset
        if isinstance(self.metadata, Unset):
            metadata = UNSET
        elif isinstance(self.metadata, CreatePlayerRequestMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.create_player_request_metadata_type_0 import (
            CreatePlayerRequestMetadataType0,
        )

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(src_dict.get("name", UNSET))

        def _parse_bot(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        bot = _parse_bot(src_dict.get("bot", UNSET))

        def _parse_external_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        external_id = _parse_external_id(src_dict.get("external_id", UNSET))

        def _parse_metadata(
            data: object,
        ) -> CreatePlayerRequestMetadataType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = CreatePlayerRequestMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CreatePlayerRequestMetadataType0 | None | Unset, data)

        metadata = _parse_metadata(src_dict.get("metadata", UNSET))

        return cls(
            name=name,
            bot=bot,
            external_id=external_id,
            metadata=metadata,
        )
