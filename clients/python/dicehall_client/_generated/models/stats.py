from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.stats_hands_type_0 import StatsHandsType0


@attrs.define(repr=False)
class Stats(Model):
    """A player's finished rounds. Scores are of full sheets; `hands` is for Poker Dice.

    Attributes:
        rounds (int):
        wins (int):
        draws (int):
        best_score (int | None):
        mean_score (float | None):
        hands (None | StatsHandsType0):
    """

    rounds: int
    wins: int
    draws: int
    best_score: int | None
    mean_score: float | None
    hands: None | StatsHandsType0

    def to_dict(self) -> dict[str, Any]:
        from ..models.stats_hands_type_0 import StatsHandsType0

        fields: dict[str, Any] = {}
        fields["rounds"] = self.rounds
        fields["wins"] = self.wins
        fields["draws"] = self.draws
        best_score: int | None
        best_score = self.best_score
        fields["best_score"] = best_score
        mean_score: float | None
        mean_score = self.mean_score
        fields["mean_score"] = mean_score
        hands: dict[str, Any] | None
        if isinstance(self.hands, StatsHandsType0):
            hands = self.hands.to_dict()
        else:
            hands = self.hands
        fields["hands"] = hands
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.stats_hands_type_0 import StatsHandsType0

        rounds = src_dict["rounds"]
        wins = src_dict["wins"]
        draws = src_dict["draws"]

        def _parse_best_score(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        best_score = _parse_best_score(src_dict["best_score"])

        def _parse_mean_score(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        mean_score = _parse_mean_score(src_dict["mean_score"])

        def _parse_hands(data: object) -> None | StatsHandsType0:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                hands_type_0 = StatsHandsType0.from_dict(data)

                return hands_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StatsHandsType0, data)

        hands = _parse_hands(src_dict["hands"])

        return cls(
            rounds=rounds,
            wins=wins,
            draws=draws,
            best_score=best_score,
            mean_score=mean_score,
            hands=hands,
        )
