"""What the routes of tournaments share."""

from typing import Annotated

from dicehall.features.history.routes import DATABASE_PROBLEMS
from dicehall.http import sample
from dicehall.http.paths import in_path
from dicehall.http.problems import declare_problems

from .shapes import Tournament
from .terms import CreateTournamentRequest, tournament_for

TOURNAMENT = "/v1/tournaments/{tournament_id:str}"
TournamentId = Annotated[str, in_path("The tournament's id.", sample.TOURNAMENT_ID)]
PROBLEMS = ("tournament_not_found", *DATABASE_PROBLEMS)

declare_problems(
    {
        403: {
            "not_organiser": "Only the tournament's organiser may do this.",
            "not_admitted": "The tournament is for an app's players, for people, or for bots.",
        },
        404: {"tournament_not_found": "There is no such tournament."},
        409: {
            "tournament_full": "The tournament has as many players as it takes.",
            "tournament_not_started": "The tournament has not started.",
            "tournament_started": "The tournament has started, and takes no more players.",
            "tournament_over": "The tournament has ended.",
            "too_few_players": "The tournament needs two players to start.",
            "not_same_dice": "Only a tournament on the same dice is played by asking.",
            "no_games_left": "The player has had all their attempts.",
        },
    }
)


def sample_tournament() -> Tournament:
    asked = CreateTournamentRequest(variant="yatzy", format="swiss", name="Friday")
    return tournament_for(asked, sample.TOURNAMENT_ID, sample.HOST, b"")
