from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.standing_game import StandingGame


@attrs.define(repr=False)
class TournamentStanding(Model):
    """`games`, `game_ids` and `skill` are null until the end. An erased player has no id or name. `external_id` is null
    unless the caller sends the key of the player's app.

    Attributes:
        rank (int):
        player_id (None | str):
        name (None | str):
        bot (bool):
        points (float):
        tie_breaks (list[float]):
        played (int):
        withdrawn (bool):
        disqualified (bool):
        external_id (None | str):
        games (list[StandingGame] | None):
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
    disqualified: bool
    external_id: None | str
    games: list[StandingGame] | None
    game_ids: list[str] | None
    skill: float | None

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["rank"] = self.rank
        player_id: None | str
        player_id = self.player_id
        fields["player_id"] = player_id
        name: None | str
        name = self.name
        fields["name"] = name
        fields["bot"] = self.bot
        fields["points"] = self.points
        tie_breaks = self.tie_breaks

        fields["tie_breaks"] = tie_breaks
        fields["played"] = self.played
        fields["withdrawn"] = self.withdrawn
        fields["disqualified"] = self.disqualified
        external_id: None | str
        external_id = self.external_id
        fields["external_id"] = external_id
        games: list[dict[str, Any]] | None
        if isinstance(self.games, list):
            games = []
            for games_type_0_item_data in self.games:
                games_type_0_item = games_type_0_item_data.to_dict()
                games.append(games_type_0_item)

        else:
            games = self.games
        fields["games"] = games
        game_ids: list[str] | None
        if isinstance(self.game_ids, list):
            game_ids = self.game_ids

        else:
            game_ids = self.game_ids
        fields["game_ids"] = game_ids
        skill: float | None
        skill = self.skill
        fields["skill"] = skill
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.standing_game import StandingGame

        rank = src_dict["rank"]

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(src_dict["player_id"])

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        bot = src_dict["bot"]
        points = src_dict["points"]
        tie_breaks = cast(list[float], src_dict["tie_breaks"])

        played = src_dict["played"]
        withdrawn = src_dict["withdrawn"]
        disqualified = src_dict["disqualified"]

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(src_dict["external_id"])

        def _parse_games(data: object) -> list[StandingGame] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                games_type_0 = []
                _games_type_0 = data
                for games_type_0_item_data in _games_type_0:
                    games_type_0_item = StandingGame.from_dict(games_type_0_item_data)

                    games_type_0.append(games_type_0_item)

                return games_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[StandingGame] | None, data)

        games = _parse_games(src_dict["games"])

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

        game_ids = _parse_game_ids(src_dict["game_ids"])

        def _parse_skill(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        skill = _parse_skill(src_dict["skill"])

        return cls(
            rank=rank,
            player_id=player_id,
            name=name,
            bot=bot,
            points=points,
            tie_breaks=tie_breaks,
            played=played,
            withdrawn=withdrawn,
            disqualified=disqualified,
            external_id=external_id,
            games=games,
            game_ids=game_ids,
            skill=skill,
        )
