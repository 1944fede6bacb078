from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.govern_player_request_app_metadata_type_0 import (
        GovernPlayerRequestAppMetadataType0,
    )
    from ..models.govern_player_request_metadata_type_0 import (
        GovernPlayerRequestMetadataType0,
    )


T = TypeVar("T", bound="GovernPlayerRequest")


@_attrs_define(repr=False)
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
            GovernPlayerRequestAppMetadataType0,  # noqa: PLC0415
        )
        from ..models.govern_player_request_metadata_type_0 import (
            GovernPlayerRequestMetadataType0,  # noqa: PLC0415
        )

        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name

        metadata: dict[str, Any] | None | Unset
        if isinstance(self.metadata, Unset):
            metadata = UNSET
        elif isinstance(self.metadata, GovernPlayerRequestMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        app_metadata: dict[str, Any] | None | Unset
        if isinstance(self.app_metadata, Unset):
            app_metadata = UNSET
        elif isinstance(self.app_metadata, GovernPlayerRequestAppMetadataType0):
            app_metadata = self.app_metadata.to_dict()
        else:
            app_metadata = self.app_metadata

        ranked: bool | None | Unset
        if isinstance(self.ranked, Unset):
            ranked = UNSET
        else:
            ranked = self.ranked

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if metadata is not UNSET:
            field_dict["metadata"] = metadata
        if app_metadata is not UNSET:
            field_dict["app_metadata"] = app_metadata
        if ranked is not UNSET:
            field_dict["ranked"] = ranked

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.govern_player_request_app_metadata_type_0 import (
            GovernPlayerRequestAppMetadataType0,  # noqa: PLC0415
        )
        from ..models.govern_player_request_metadata_type_0 import (
            GovernPlayerRequestMetadataType0,  # noqa: PLC0415
        )

        d = dict(src_dict)

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(d.pop("name", UNSET))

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

        metadata = _parse_metadata(d.pop("metadata", UNSET))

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

        app_metadata = _parse_app_metadata(d.pop("app_metadata", UNSET))

        def _parse_ranked(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        ranked = _parse_ranked(d.pop("ranked", UNSET))

        govern_player_request = cls(
            name=name,
            metadata=metadata,
            app_metadata=app_metadata,
            ranked=ranked,
        )

        return govern_player_request
