from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ExportedMention")


@_attrs_define(repr=False)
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
        game_id = self.game_id

        field = self.field

        text = self.text

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "game_id": game_id,
                "field": field,
                "text": text,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game_id = d.pop("game_id")

        field = d.pop("field")

        text = d.pop("text")

        exported_mention = cls(
            game_id=game_id,
            field=field,
            text=text,
        )

        return exported_mention
