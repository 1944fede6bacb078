from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="TournamentStanding")


@_attrs_define(repr=False)
class TournamentStanding(Model):
    """`game_ids` and `skill` are null until the end. An erased player has no id or name.

    Attributes:
        rank (int):
        player_id (None | str):
        name (None | str):
        bot (bool):
        points (float):
        tie_breaks (list[float]):
        played (int):
        withdrawn (bool):
        game_ids (list[str] | None):
        skill (float | None):
    """

    rank: int
    player_id: None | str
    name: None | str
    bot: bool
    points: float
    tie_breaks: list[float]
    played: int
    withdrawn: bool
    game_ids: list[str] | None
    skill: float | None

    def to_dict(self) -> dict[str, Any]:
        rank = self.rank

        player_id: None | str
        player_id = self.player_id

        name: None | str
        name = self.name

        bot = self.bot

        points = self.points

        tie_breaks = self.tie_breaks

        played = self.played

        withdrawn = self.withdrawn

        game_ids: list[str] | None
        if isinstance(self.game_ids, list):
            game_ids = self.game_ids

        else:
            game_ids = self.game_ids

        skill: float | None
        skill = self.skill

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "rank": rank,
                "player_id": player_id,
                "name": name,
                "bot": bot,
                "points": points,
                "tie_breaks": tie_breaks,
                "played": played,
                "withdrawn": withdrawn,
                "game_ids": game_ids,
                "skill": skill,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        rank = d.pop("rank")

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(d.pop("player_id"))

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        bot = d.pop("bot")

        points = d.pop("points")

        tie_breaks = cast(list[float], d.pop("tie_breaks"))

        played = d.pop("played")

        withdrawn = d.pop("withdrawn")

        def _parse_game_ids(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                game_ids_type_0 = cast(list[str], data)

                return game_ids_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        game_ids = _parse_game_ids(d.pop("game_ids"))

        def _parse_skill(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        skill = _parse_skill(d.pop("skill"))

        tournament_standing = cls(
            rank=rank,
            player_id=player_id,
            name=name,
            bot=bot,
            points=points,
            tie_breaks=tie_breaks,
            played=played,
            withdrawn=withdrawn,
            game_ids=game_ids,
            skill=skill,
        )

        return tournament_standing
