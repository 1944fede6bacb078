from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.roll_move import RollMove
    from ..models.score_move import ScoreMove
    from ..models.stand_move import StandMove


T = TypeVar("T", bound="Decision")


@_attrs_define(repr=False)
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
        from ..models.roll_move import RollMove  # noqa: PLC0415
        from ..models.score_move import ScoreMove  # noqa: PLC0415

        version = self.version

        seat = self.seat

        turn = self.turn

        dice = self.dice

        rolls_left = self.rolls_left

        played: dict[str, Any]
        if isinstance(self.played, RollMove):
            played = self.played.to_dict()
        elif isinstance(self.played, ScoreMove):
            played = self.played.to_dict()
        else:
            played = self.played.to_dict()

        best: dict[str, Any]
        if isinstance(self.best, RollMove):
            best = self.best.to_dict()
        elif isinstance(self.best, ScoreMove):
            best = self.best.to_dict()
        else:
            best = self.best.to_dict()

        loss = self.loss

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "version": version,
                "seat": seat,
                "turn": turn,
                "dice": dice,
                "rolls_left": rolls_left,
                "played": played,
                "best": best,
                "loss": loss,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.roll_move import RollMove  # noqa: PLC0415
        from ..models.score_move import ScoreMove  # noqa: PLC0415
        from ..models.stand_move import StandMove  # noqa: PLC0415

        d = dict(src_dict)
        version = d.pop("version")

        seat = d.pop("seat")

        turn = d.pop("turn")

        dice = cast(list[int], d.pop("dice"))

        rolls_left = d.pop("rolls_left")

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

        played = _parse_played(d.pop("played"))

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

        best = _parse_best(d.pop("best"))

        loss = d.pop("loss")

        decision = cls(
            version=version,
            seat=seat,
            turn=turn,
            dice=dice,
            rolls_left=rolls_left,
            played=played,
            best=best,
            loss=loss,
        )

        return decision
