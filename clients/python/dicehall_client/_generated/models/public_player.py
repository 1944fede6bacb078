from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.public_player_metadata_type_0 import PublicPlayerMetadataType0
    from ..models.rating import Rating


@attrs.define(repr=False)
class PublicPlayer(Model):
    """A player, as anyone may see them.

    Attributes:
        id (str):
        name (None | str):
        bot (bool):
        ratings (list[Rating]):
        metadata (None | PublicPlayerMetadataType0):
    """

    id: str
    name: None | str
    bot: bool
    ratings: list[Rating]
    metadata: None | PublicPlayerMetadataType0

    def to_dict(self) -> dict[str, Any]:
        from ..models.public_player_metadata_type_0 import PublicPlayerMetadataType0

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        name: None | str
        name = self.name
        fields["name"] = name
        fields["bot"] = self.bot
        ratings = []
        for ratings_item_data in self.ratings:
            ratings_item = ratings_item_data.to_dict()
            ratings.append(ratings_item)

        fields["ratings"] = ratings
        metadata: dict[str, Any] | None
        if isinstance(self.metadata, PublicPlayerMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.public_player_metadata_type_0 import PublicPlayerMetadataType0
        from ..models.rating import Rating

        id = src_dict["id"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        bot = src_dict["bot"]
        ratings = []
        _ratings = src_dict["ratings"]
        for ratings_item_data in _ratings:
            ratings_item = Rating.from_dict(ratings_item_data)

            ratings.append(ratings_item)

        def _parse_metadata(data: object) -> None | PublicPlayerMetadataType0:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = PublicPlayerMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | PublicPlayerMetadataType0, data)

        metadata = _parse_metadata(src_dict["metadata"])

        return cls(
            id=id,
            name=name,
            bot=bot,
            ratings=ratings,
            metadata=metadata,
        )
