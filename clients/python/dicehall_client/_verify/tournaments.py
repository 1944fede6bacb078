"""Checking that a tournament's points follow from its games."""

from collections.abc import Iterable, Mapping

from .. import models
from .checks import Fields, insist
from .record import verify_round


def check_game(
    tournament: models.Tournament, pairing: models.Pairing, game: Fields, commitment: str | None
) -> None:
    is_same_dice = tournament.format == "same_dice"
    verify_round(game, (commitment or tournament.commitment) if is_same_dice else None)
    insist(
        game["tournament"] == {"id": tournament.id, "round": pairing.round}
        and [seat["player_id"] for seat in game["seats"]] == pairing.players
        and game["fairness"]["scheme"] == (2 if is_same_dice else 1),
        f"A game of round {pairing.round} is not the one that was paired.",
    )
    result = game["result"]
    share = 0 if result["reason"] == "abandoned" else 1 / result["places"].count(1)
    due = result["totals"] if is_same_dice else [share * (each == 1) for each in result["places"]]
    insist(pairing.points == due, f"A game of round {pairing.round} should have given {due}.")


def check_table(
    tournament: models.Tournament,
    rows: Iterable[models.TournamentStanding],
    points: Mapping[str | None, float],
) -> None:
    insist(tournament.status in ("finished", "cancelled"), "The tournament has not ended.")
    for row in rows:
        due = points.get(row.player_id, 0)
        insist(not row.player_id or row.points == due, f"Rank {row.rank} should have {due} points.")
