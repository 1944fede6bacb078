from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.result import Result


T = TypeVar("T", bound="FinishedWebhookData")


@_attrs_define(repr=False)
class FinishedWebhookData(Model):
    """The player whose round has ended, their room, its result, and the seats that they had.

    Attributes:
        player_id (str):
        external_id (None | str):
        room_id (str):
        round (int):
        version (int):
        result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
        seats (list[int]):
    """

    player_id: str
    external_id: None | str
    room_id: str
    round: int
    version: int
    result: Result
    seats: list[int]

    def to_dict(self) -> dict[str, Any]:
        player_id = self.player_id

        external_id: None | str
        external_id = self.external_id

        room_id = self.room_id

        round = self.round

        version = self.version

        result = self.result.to_dict()

        seats = self.seats

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "external_id": external_id,
                "room_id": room_id,
                "round": round,
                "version": version,
                "result": result,
                "seats": seats,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.result import Result  # noqa: PLC0415

        d = dict(src_dict)
        player_id = d.pop("player_id")

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

        room_id = d.pop("room_id")

        round = d.pop("round")

        version = d.pop("version")

        result = Result.from_dict(d.pop("result"))

        seats = cast(list[int], d.pop("seats"))

        finished_webhook_data = cls(
            player_id=player_id,
            external_id=external_id,
            room_id=room_id,
            round=round,
            version=version,
            result=result,
            seats=seats,
        )

        return finished_webhook_data
