from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="TournamentRound")


@_attrs_define(repr=False)
class TournamentRound(Model):
    """The tournament that a room or a game is part of, and which of its rounds.

    Attributes:
        id (str):
        round (int):
    """

    id: str
    round: int

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        round = self.round

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "round": round,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        round = d.pop("round")

        tournament_round = cls(
            id=id,
            round=round,
        )

        return tournament_round
