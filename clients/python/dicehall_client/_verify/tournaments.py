"""Checking that a tournament's points follow from its games."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from .. import models
from .._words import counted
from .checks import Fields, insist
from .record import verify_round


def points_from(tournament: models.Tournament, game: Fields, commitment: str | None) -> list[float]:
    """Check one of the tournament's games, and give what it is worth to each seat."""
    is_same_dice = tournament.format == "same_dice"
    verify_round(game, (commitment or tournament.commitment) if is_same_dice else None)
    insist(
        (game["tournament"] or {}).get("id") == tournament.id
        and game["fairness"]["scheme"] == (2 if is_same_dice else 1),
        "A game is not one of this tournament's.",
    )
    insist(
        game["variant"] == tournament.variant.to_dict(),
        "A game had other rules than its tournament.",
    )
    result = game["result"]
    share = 0 if result["reason"] == "abandoned" else 1 / result["places"].count(1)
    return result["totals"] if is_same_dice else [share * (each == 1) for each in result["places"]]


def check_game(
    tournament: models.Tournament, pairing: models.Pairing, game: Fields, commitment: str | None
) -> None:
    due = points_from(tournament, game, commitment)
    insist(
        game["tournament"]["round"] == pairing.round
        and [seat["player_id"] for seat in game["seats"]] == pairing.players,
        f"A game of round {pairing.round} is not the one that was paired.",
    )
    insist(pairing.points == due, f"A game of round {pairing.round} should have given {due}.")


def check_table(
    tournament: models.Tournament,
    rows: Iterable[models.TournamentStanding],
    points: Mapping[str | None, float],
) -> None:
    insist(tournament.status in ("finished", "cancelled"), "The tournament has not ended.")
    for row in rows:
        due = points.get(row.player_id, 0)
        complaint = f"Rank {row.rank} should have {counted(due, 'point')}."
        insist(not row.player_id or row.points == due, complaint)


class ExportCheck:
    """Takes a tournament's export a line at a time. Its rows come before its games."""

    def __init__(self, first: Fields, commitment: str | None) -> None:
        self._tournament = models.Tournament.from_dict(first)
        self._commitment = commitment
        self._places: list[tuple[int, bool, float]] = []
        self.awaited: dict[str, list[tuple[str | None, int, float]]] = {}
        """For each game that is still to come: who says they got what from it, in which round."""

    def row(self, row: Fields) -> None:
        points = {each["round"]: each["points"] for each in row["results"]}
        due, played = sum(points.values()), {each["round"] for each in row["games"]}
        insist(row["points"] == due, f"Rank {row['rank']:d} should have {counted(due, 'point')}.")
        allowed = (0,) if self._tournament.format == "same_dice" else (0, 1)
        for each in row["results"]:
            is_unplayed = each["status"] in ("bye", "forfeit") and each["points"] in allowed
            complaint = f"Rank {row['rank']:d} has no game for round {each['round']:d}."
            insist(each["round"] in played or is_unplayed, complaint)
        for each in row["games"]:
            claim = row["player_id"], each["round"], points[each["round"]]
            self.awaited.setdefault(each["game_id"], []).append(claim)
        self._places.append((row["rank"], row["disqualified"], -row["points"]))

    def game(self, game: Fields) -> None:
        due = points_from(self._tournament, game, self._commitment)
        seats = zip(game["seats"], due, strict=True)
        got = [(seat["player_id"], game["tournament"]["round"], own) for seat, own in seats]
        claims = self.awaited.pop(game["id"], None)
        insist(claims, "It is in no row of the table, or in the file twice.")
        insist(set(claims or ()) <= set(got), f"The table should have {due} for it.")

    def end(self, line: Fields) -> None:
        insist(line["rows"] == len(self._places) == self._tournament.players, "A row is missing.")
        for (rank, *merit), (next_rank, *next_merit) in pairwise(self._places):
            is_in_order = merit <= next_merit and rank + (merit < next_merit) <= next_rank
            # All who are disqualified share a rank.
            insist(is_in_order or (merit[0] and next_merit[0]), f"Rank {rank:d} is out of order.")
