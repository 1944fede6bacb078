"""What the routes of tournaments share."""

from typing import Annotated

from dicehall.http import sample
from dicehall.http.paths import in_path
from dicehall.http.problems import DATABASE_PROBLEMS
from dicehall_engine.variants import get_variant

from .shapes import Tournament
from .terms import CreateTournamentRequest, tournament_for

TOURNAMENT = "/v1/tournaments/{tournament_id:str}"
TournamentId = Annotated[str, in_path("The tournament's id.", sample.TOURNAMENT_ID)]
PROBLEMS = ("tournament_not_found", *DATABASE_PROBLEMS)


def sample_tournament() -> Tournament:
    asked = CreateTournamentRequest(variant="yatzy", format="swiss", name="Friday")
    return tournament_for(asked, get_variant("yatzy"), sample.TOURNAMENT_ID, sample.HOST, b"")
