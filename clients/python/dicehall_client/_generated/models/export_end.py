from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ExportEnd")


@_attrs_define(repr=False)
class ExportEnd(Model):
    """The last line. An export without it was cut short.

    Attributes:
        type (Literal['end']):
        games (int):
    """

    type: Literal["end"]
    games: int

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        games = self.games

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "games": games,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = cast(Literal["end"], d.pop("type"))
        if type != "end":
            raise ValueError(f"type must match const 'end', got '{type}'")

        games = d.pop("games")

        export_end = cls(
            type=type,
            games=games,
        )

        return export_end
