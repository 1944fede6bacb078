from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.public_player_metadata_type_0 import PublicPlayerMetadataType0
    from ..models.rating import Rating


T = TypeVar("T", bound="PublicPlayer")


@_attrs_define(repr=False)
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
        from ..models.public_player_metadata_type_0 import PublicPlayerMetadataType0  # noqa: PLC0415

        id = self.id

        name: None | str
        name = self.name

        bot = self.bot

        ratings = []
        for ratings_item_data in self.ratings:
            ratings_item = ratings_item_data.to_dict()
            ratings.append(ratings_item)

        metadata: dict[str, Any] | None
        if isinstance(self.metadata, PublicPlayerMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "name": name,
                "bot": bot,
                "ratings": ratings,
                "metadata": metadata,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.public_player_metadata_type_0 import PublicPlayerMetadataType0  # noqa: PLC0415
        from ..models.rating import Rating  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        bot = d.pop("bot")

        ratings = []
        _ratings = d.pop("ratings")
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

        metadata = _parse_metadata(d.pop("metadata"))

        public_player = cls(
            id=id,
            name=name,
            bot=bot,
            ratings=ratings,
            metadata=metadata,
        )

        return public_player
