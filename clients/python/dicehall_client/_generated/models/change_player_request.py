from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.change_player_request_metadata_type_0 import (
        ChangePlayerRequestMetadataType0,
    )


@attrs.define(repr=False)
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
            ChangePlayerRequestMetadataType0,
        )

        fields: dict[str, Any] = {}
        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name
        fields["name"] = name
        accepts_invitations: bool | None | Unset
        if isinstance(self.accepts_invitations, Unset):
            accepts_invitations = UNSET
        else:
            accepts_invitations = self.accepts_invitations
        fields["accepts_invitations"] = accepts_invitations
        metadata: dict[str, Any] | None | Unset
        if isinstance(self.metadata, Unset):
            metadata = UNSET
        elif isinstance(self.metadata, ChangePlayerRequestMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.change_player_request_metadata_type_0 import (
            ChangePlayerRequestMetadataType0,
        )

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(src_dict.get("name", UNSET))

        def _parse_accepts_invitations(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        accepts_invitations = _parse_accepts_invitations(
            src_dict.get("accepts_invitations", UNSET)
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

        metadata = _parse_metadata(src_dict.get("metadata", UNSET))

        return cls(
            name=name,
            accepts_invitations=accepts_invitations,
            metadata=metadata,
        )
