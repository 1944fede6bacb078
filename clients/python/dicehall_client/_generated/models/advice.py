from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.choice import Choice
    from ..models.roll_move import RollMove
    from ..models.score_move import ScoreMove
    from ..models.stand_move import StandMove


@attrs.define(repr=False)
class Advice(Model):
    """The legal boxes and all moves, best first. A move's `value` is the expected final total on a sheet, and the expected
    share of the win in Poker Dice. With no rival there, it is the expected strength of the hand, where the best hand
    has 1. Values are estimates unless it is `exact`.

    Attributes:
        choices (list[Choice]):
        moves (list[RollMove | ScoreMove | StandMove]):
        exact (bool):
    """

    choices: list[Choice]
    moves: list[RollMove | ScoreMove | StandMove]
    exact: bool

    def to_dict(self) -> dict[str, Any]:
        from ..models.roll_move import RollMove
        from ..models.score_move import ScoreMove

        fields: dict[str, Any] = {}
        choices = []
        for choices_item_data in self.choices:
            choices_item = choices_item_data.to_dict()
            choices.append(choices_item)

        fields["choices"] = choices
        moves = []
        for moves_item_data in self.moves:
            moves_item: dict[str, Any]
            if isinstance(moves_item_data, RollMove):
                moves_item = moves_item_data.to_dict()
            elif isinstance(moves_item_data, ScoreMove):
                moves_item = moves_item_data.to_dict()
            else:
                moves_item = moves_item_data.to_dict()

            moves.append(moves_item)

        fields["moves"] = moves
        fields["exact"] = self.exact
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.choice import Choice
        from ..models.roll_move import RollMove
        from ..models.score_move import ScoreMove
        from ..models.stand_move import StandMove

        choices = []
        _choices = src_dict["choices"]
        for choices_item_data in _choices:
            choices_item = Choice.from_dict(choices_item_data)

            choices.append(choices_item)

        moves = []
        _moves = src_dict["moves"]
        for moves_item_data in _moves:

            def _parse_moves_item(data: object) -> RollMove | ScoreMove | StandMove:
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

            moves_item = _parse_moves_item(moves_item_data)

            moves.append(moves_item)

        exact = src_dict["exact"]
        return cls(
            choices=choices,
            moves=moves,
            exact=exact,
        )
