from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.change_player_request_metadata_type_0 import (
        ChangePlayerRequestMetadataType0,
    )


T = TypeVar("T", bound="ChangePlayerRequest")


@_attrs_define(repr=False)
class ChangePlayerRequest(Model):
    """What is left out stays as it is. A name of spaces alone takes the name away. `metadata` is replaced whole, and `{}`
    clears it.

        Attributes:
            name (None | str | Unset):
            accepts_invitations (bool | None | Unset):
            metadata (ChangePlayerRequestMetadataType0 | None | Unset):
    """

    name: None | str | Unset = UNSET
    accepts_invitations: bool | None | Unset = UNSET
    metadata: ChangePlayerRequestMetadataType0 | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.change_player_request_metadata_type_0 import (
            ChangePlayerRequestMetadataType0,  # noqa: PLC0415
        )

        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name

        accepts_invitations: bool | None | Unset
        if isinstance(self.accepts_invitations, Unset):
            accepts_invitations = UNSET
        else:
            accepts_invitations = self.accepts_invitations

        metadata: dict[str, Any] | None | Unset
        if isinstance(self.metadata, Unset):
            metadata = UNSET
        elif isinstance(self.metadata, ChangePlayerRequestMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if accepts_invitations is not UNSET:
            field_dict["accepts_invitations"] = accepts_invitations
        if metadata is not UNSET:
            field_dict["metadata"] = metadata

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.change_player_request_metadata_type_0 import (
            ChangePlayerRequestMetadataType0,  # noqa: PLC0415
        )

        d = dict(src_dict)

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(d.pop("name", UNSET))

        def _parse_accepts_invitations(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        accepts_invitations = _parse_accepts_invitations(
            d.pop("accepts_invitations", UNSET)
        )

        def _parse_metadata(
            data: object,
        ) -> ChangePlayerRequestMetadataType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = ChangePlayerRequestMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ChangePlayerRequestMetadataType0 | None | Unset, data)

        metadata = _parse_metadata(d.pop("metadata", UNSET))

        change_player_request = cls(
            name=name,
            accepts_invitations=accepts_invitations,
            metadata=metadata,
        )

        return change_player_request
