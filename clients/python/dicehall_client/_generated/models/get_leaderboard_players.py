from typing import Literal

GetLeaderboardPlayers = Literal["bots", "people"]

GET_LEADERBOARD_PLAYERS_VALUES: set[GetLeaderboardPlayers] = {
    "bots",
    "people",
}


def check_get_leaderboard_players(value: str) -> GetLeaderboardPlayers:
    if value in GET_LEADERBOARD_PLAYERS_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {GET_LEADERBOARD_PLAYERS_VALUES!r}"
    )
