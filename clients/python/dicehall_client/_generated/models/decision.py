from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.roll_move import RollMove
    from ..models.score_move import ScoreMove
    from ..models.stand_move import StandMove


@attrs.define(repr=False)
class Decision(Model):
    """The move behind the event with this `version`. `loss` is its value below the best move's.

    Attributes:
        version (int):
        seat (int):
        turn (int):
        dice (list[int]):
        rolls_left (int):
        played (RollMove | ScoreMove | StandMove):
        best (RollMove | ScoreMove | StandMove):
        loss (float):
    """

    version: int
    seat: int
    turn: int
    dice: list[int]
    rolls_left: int
    played: RollMove | ScoreMove | StandMove
    best: RollMove | ScoreMove | StandMove
    loss: float

    def to_dict(self) -> dict[str, Any]:
        from ..models.roll_move import RollMove
        from ..models.score_move import ScoreMove

        fields: dict[str, Any] = {}
        fields["version"] = self.version
        fields["seat"] = self.seat
        fields["turn"] = self.turn
        dice = self.dice

        fields["dice"] = dice
        fields["rolls_left"] = self.rolls_left
        played: dict[str, Any]
        if isinstance(self.played, RollMove):
            played = self.played.to_dict()
        elif isinstance(self.played, ScoreMove):
            played = self.played.to_dict()
        else:
            played = self.played.to_dict()

        fields["played"] = played
        best: dict[str, Any]
        if isinstance(self.best, RollMove):
            best = self.best.to_dict()
        elif isinstance(self.best, ScoreMove):
            best = self.best.to_dict()
        else:
            best = self.best.to_dict()

        fields["best"] = best
        fields["loss"] = self.loss
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.roll_move import RollMove
        from ..models.score_move import ScoreMove
        from ..models.stand_move import StandMove

        version = src_dict["version"]
        seat = src_dict["seat"]
        turn = src_dict["turn"]
        dice = cast(list[int], src_dict["dice"])

        rolls_left = src_dict["rolls_left"]

        def _parse_played(data: object) -> RollMove | ScoreMove | StandMove:
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_0 = RollMove.from_dict(data)

                return componentsschemas_move_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_1 = ScoreMove.from_dict(data)

                return componentsschemas_move_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            componentsschemas_move_type_2 = StandMove.from_dict(data)

            return componentsschemas_move_type_2

        played = _parse_played(src_dict["played"])

        def _parse_best(data: object) -> RollMove | ScoreMove | StandMove:
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_0 = RollMove.from_dict(data)

                return componentsschemas_move_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_1 = ScoreMove.from_dict(data)

                return componentsschemas_move_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            componentsschemas_move_type_2 = StandMove.from_dict(data)

            return componentsschemas_move_type_2

        best = _parse_best(src_dict["best"])

        loss = src_dict["loss"]
        return cls(
            version=version,
            seat=seat,
            turn=turn,
            dice=dice,
            rolls_left=rolls_left,
            played=played,
            best=best,
            loss=loss,
        )
