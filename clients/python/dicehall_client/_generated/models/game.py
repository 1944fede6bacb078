from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.mode import Mode, check_mode
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.game_metadata_type_0 import GameMetadataType0
    from ..models.game_seat import GameSeat
    from ..models.result import Result
    from ..models.tournament_round import TournamentRound
    from ..models.variant_ref import VariantRef


@attrs.define(repr=False)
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
        from ..models.game_metadata_type_0 import GameMetadataType0
        from ..models.tournament_round import TournamentRound

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["room_id"] = self.room_id
        fields["round"] = self.round
        variant = self.variant.to_dict()
        fields["variant"] = variant
        mode: str = self.mode
        fields["mode"] = mode
        fields["rated"] = self.rated
        fields["test_dice"] = self.test_dice
        finished_at = self.finished_at.isoformat()
        fields["finished_at"] = finished_at
        result = self.result.to_dict()
        fields["result"] = result
        metadata: dict[str, Any] | None
        if isinstance(self.metadata, GameMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        tournament: dict[str, Any] | None
        if isinstance(self.tournament, TournamentRound):
            tournament = self.tournament.to_dict()
        else:
            tournament = self.tournament
        fields["tournament"] = tournament
        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        fields["seats"] = seats
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.game_metadata_type_0 import GameMetadataType0
        from ..models.game_seat import GameSeat
        from ..models.result import Result
        from ..models.tournament_round import TournamentRound
        from ..models.variant_ref import VariantRef

        id = src_dict["id"]
        room_id = src_dict["room_id"]
        round_ = src_dict["round"]
        variant = VariantRef.from_dict(src_dict["variant"])

        mode = check_mode(src_dict["mode"])

        rated = src_dict["rated"]
        test_dice = src_dict["test_dice"]
        finished_at = datetime.datetime.fromisoformat(src_dict["finished_at"])

        result = Result.from_dict(src_dict["result"])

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

        metadata = _parse_metadata(src_dict["metadata"])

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

        tournament = _parse_tournament(src_dict["tournament"])

        seats = []
        _seats = src_dict["seats"]
        for seats_item_data in _seats:
            seats_item = GameSeat.from_dict(seats_item_data)

            seats.append(seats_item)

        return cls(
            id=id,
            room_id=room_id,
            round=round_,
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
