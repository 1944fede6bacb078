from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.mode import Mode, check_mode

if TYPE_CHECKING:
    from ..models.game_metadata_type_0 import GameMetadataType0
    from ..models.game_seat import GameSeat
    from ..models.result import Result
    from ..models.tournament_round import TournamentRound
    from ..models.variant_ref import VariantRef


T = TypeVar("T", bound="Game")


@_attrs_define(repr=False)
class Game(Model):
    """A finished round, kept beyond its room. Anyone who knows its id can read it.

    Attributes:
        id (str):
        room_id (str):
        round (int):
        variant (VariantRef): The rules of a room, fixed when it is made.
        mode (Mode):
        rated (bool):
        test_dice (bool):
        finished_at (datetime.datetime):
        result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
        metadata (GameMetadataType0 | None):
        tournament (None | TournamentRound):
        seats (list[GameSeat]):
    """

    id: str
    room_id: str
    round: int
    variant: VariantRef
    mode: Mode
    rated: bool
    test_dice: bool
    finished_at: datetime.datetime
    result: Result
    metadata: GameMetadataType0 | None
    tournament: None | TournamentRound
    seats: list[GameSeat]

    def to_dict(self) -> dict[str, Any]:
        from ..models.game_metadata_type_0 import GameMetadataType0  # noqa: PLC0415
        from ..models.tournament_round import TournamentRound  # noqa: PLC0415

        id = self.id

        room_id = self.room_id

        round = self.round

        variant = self.variant.to_dict()

        mode: str = self.mode

        rated = self.rated

        test_dice = self.test_dice

        finished_at = self.finished_at.isoformat()

        result = self.result.to_dict()

        metadata: dict[str, Any] | None
        if isinstance(self.metadata, GameMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        tournament: dict[str, Any] | None
        if isinstance(self.tournament, TournamentRound):
            tournament = self.tournament.to_dict()
        else:
            tournament = self.tournament

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "room_id": room_id,
                "round": round,
                "variant": variant,
                "mode": mode,
                "rated": rated,
                "test_dice": test_dice,
                "finished_at": finished_at,
                "result": result,
                "metadata": metadata,
                "tournament": tournament,
                "seats": seats,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.game_metadata_type_0 import GameMetadataType0  # noqa: PLC0415
        from ..models.game_seat import GameSeat  # noqa: PLC0415
        from ..models.result import Result  # noqa: PLC0415
        from ..models.tournament_round import TournamentRound  # noqa: PLC0415
        from ..models.variant_ref import VariantRef  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        room_id = d.pop("room_id")

        round = d.pop("round")

        variant = VariantRef.from_dict(d.pop("variant"))

        mode = check_mode(d.pop("mode"))

        rated = d.pop("rated")

        test_dice = d.pop("test_dice")

        finished_at = datetime.datetime.fromisoformat(d.pop("finished_at"))

        result = Result.from_dict(d.pop("result"))

        def _parse_metadata(data: object) -> GameMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = GameMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GameMetadataType0 | None, data)

        metadata = _parse_metadata(d.pop("metadata"))

        def _parse_tournament(data: object) -> None | TournamentRound:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                tournament_type_0 = TournamentRound.from_dict(data)

                return tournament_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TournamentRound, data)

        tournament = _parse_tournament(d.pop("tournament"))

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = GameSeat.from_dict(seats_item_data)

            seats.append(seats_item)

        game = cls(
            id=id,
            room_id=room_id,
            round=round,
            variant=variant,
            mode=mode,
            rated=rated,
            test_dice=test_dice,
            finished_at=finished_at,
            result=result,
            metadata=metadata,
            tournament=tournament,
            seats=seats,
        )

        return game
