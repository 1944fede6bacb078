from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.mode import Mode, check_mode

if TYPE_CHECKING:
    from ..models.exported_stats_hands_type_0 import ExportedStatsHandsType0


T = TypeVar("T", bound="ExportedStats")


@_attrs_define(repr=False)
class ExportedStats(Model):
    """Statistics of one variant in one mode.

    Attributes:
        rounds (int):
        wins (int):
        draws (int):
        best_score (int | None):
        mean_score (float | None):
        hands (ExportedStatsHandsType0 | None):
        variant (str):
        mode (Mode):
    """

    rounds: int
    wins: int
    draws: int
    best_score: int | None
    mean_score: float | None
    hands: ExportedStatsHandsType0 | None
    variant: str
    mode: Mode

    def to_dict(self) -> dict[str, Any]:
        from ..models.exported_stats_hands_type_0 import ExportedStatsHandsType0  # noqa: PLC0415

        rounds = self.rounds

        wins = self.wins

        draws = self.draws

        best_score: int | None
        best_score = self.best_score

        mean_score: float | None
        mean_score = self.mean_score

        hands: dict[str, Any] | None
        if isinstance(self.hands, ExportedStatsHandsType0):
            hands = self.hands.to_dict()
        else:
            hands = self.hands

        variant = self.variant

        mode: str = self.mode

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "rounds": rounds,
                "wins": wins,
                "draws": draws,
                "best_score": best_score,
                "mean_score": mean_score,
                "hands": hands,
                "variant": variant,
                "mode": mode,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.exported_stats_hands_type_0 import ExportedStatsHandsType0  # noqa: PLC0415

        d = dict(src_dict)
        rounds = d.pop("rounds")

        wins = d.pop("wins")

        draws = d.pop("draws")

        def _parse_best_score(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        best_score = _parse_best_score(d.pop("best_score"))

        def _parse_mean_score(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        mean_score = _parse_mean_score(d.pop("mean_score"))

        def _parse_hands(data: object) -> ExportedStatsHandsType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                hands_type_0 = ExportedStatsHandsType0.from_dict(data)

                return hands_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ExportedStatsHandsType0 | None, data)

        hands = _parse_hands(d.pop("hands"))

        variant = d.pop("variant")

        mode = check_mode(d.pop("mode"))

        exported_stats = cls(
            rounds=rounds,
            wins=wins,
            draws=draws,
            best_score=best_score,
            mean_score=mean_score,
            hands=hands,
            variant=variant,
            mode=mode,
        )

        return exported_stats
