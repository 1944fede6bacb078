from typing import Literal, cast

GetLeaderboardPlayers = Literal["bots", "people"]


def check_get_leaderboard_players(value: str) -> GetLeaderboardPlayers:
    return cast(GetLeaderboardPlayers, value)
