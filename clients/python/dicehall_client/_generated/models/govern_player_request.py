from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.govern_player_request_app_metadata_type_0 import (
        GovernPlayerRequestAppMetadataType0,
    )
    from ..models.govern_player_request_metadata_type_0 import (
        GovernPlayerRequestMetadataType0,
    )


@attrs.define(repr=False)
class GovernPlayerRequest(Model):
    """What is left out stays. `name` also replaces the old one on their seats and games.

    Attributes:
        name (None | str | Unset):
        metadata (GovernPlayerRequestMetadataType0 | None | Unset):
        app_metadata (GovernPlayerRequestAppMetadataType0 | None | Unset):
        ranked (bool | None | Unset):
    """

    name: None | str | Unset = UNSET
    metadata: GovernPlayerRequestMetadataType0 | None | Unset = UNSET
    app_metadata: GovernPlayerRequestAppMetadataType0 | None | Unset = UNSET
    ranked: bool | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.govern_player_request_app_metadata_type_0 import (
            GovernPlayerRequestAppMetadataType0,
        )
        from ..models.govern_player_request_metadata_type_0 import (
            GovernPlayerRequestMetadataType0,
        )

        fields: dict[str, Any] = {}
        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name
        fields["name"] = name
        metadata: dict[str, Any] | None | Unset
        if isinstance(self.metadata, Unset):
            metadata = UNSET
        elif isinstance(self.metadata, GovernPlayerRequestMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        app_metadata: dict[str, Any] | None | Unset
        if isinstance(self.app_metadata, Unset):
            app_metadata = UNSET
        elif isinstance(self.app_metadata, GovernPlayerRequestAppMetadataType0):
            app_metadata = self.app_metadata.to_dict()
        else:
            app_metadata = self.app_metadata
        fields["app_metadata"] = app_metadata
        ranked: bool | None | Unset
        if isinstance(self.ranked, Unset):
            ranked = UNSET
        else:
            ranked = self.ranked
        fields["ranked"] = ranked
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.govern_player_request_app_metadata_type_0 import (
            GovernPlayerRequestAppMetadataType0,
        )
        from ..models.govern_player_request_metadata_type_0 import (
            GovernPlayerRequestMetadataType0,
        )

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(src_dict.get("name", UNSET))

        def _parse_metadata(
            data: object,
        ) -> GovernPlayerRequestMetadataType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = GovernPlayerRequestMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GovernPlayerRequestMetadataType0 | None | Unset, data)

        metadata = _parse_metadata(src_dict.get("metadata", UNSET))

        def _parse_app_metadata(
            data: object,
        ) -> GovernPlayerRequestAppMetadataType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                app_metadata_type_0 = GovernPlayerRequestAppMetadataType0.from_dict(
                    data
                )

                return app_metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GovernPlayerRequestAppMetadataType0 | None | Unset, data)

        app_metadata = _parse_app_metadata(src_dict.get("app_metadata", UNSET))

        def _parse_ranked(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        ranked = _parse_ranked(src_dict.get("ranked", UNSET))

        return cls(
            name=name,
            metadata=metadata,
            app_metadata=app_metadata,
            ranked=ranked,
        )
