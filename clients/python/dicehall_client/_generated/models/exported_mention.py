from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ExportedMention(Model):
    """Something of the player's in a game in which they had no seat, as when they only hosted.

    Attributes:
        game_id (str):
        field (str):
        text (str):
    """

    game_id: str
    field: str
    text: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["game_id"] = self.game_id
        fields["field"] = self.field
        fields["text"] = self.text
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        game_id = src_dict["game_id"]
        field = src_dict["field"]
        text = src_dict["text"]
        return cls(
            game_id=game_id,
            field=field,
            text=text,
        )
