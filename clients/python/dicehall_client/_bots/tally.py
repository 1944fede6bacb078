"""How a bot's rounds went."""

from dataclasses import dataclass

from .. import models
from .._names import seat_names


@dataclass(frozen=True)
class Tally:
    """A bot's rounds. One with no rival, or an abandoned one, counts in `rounds` alone."""

    rounds: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.rounds + other.rounds,
            self.wins + other.wins,
            self.draws + other.draws,
            self.losses + other.losses,
        )

    def __str__(self) -> str:
        return f"{self.rounds} played: {self.wins} won, {self.draws} drawn, {self.losses} lost"


def tally_of(result: models.Result, seats: list[int]) -> Tally:
    if result.reason == "abandoned" or len(result.places) == len(seats):
        return Tally(rounds=1)
    first = any(result.places[seat] == 1 for seat in seats)
    won = result.winner in seats
    return Tally(1, int(won), int(first and not won), int(not first))


def line_for(room: models.Room, result: models.Result, seats: list[int]) -> str:
    """Such as: `ID round 1, yatzy against Sam: won, 231 to 180 (completed)`."""
    tally, names = tally_of(result, seats), seat_names(room)
    others = [seat for seat in range(len(names)) if seat not in seats]
    game = room.variant.id
    if others:
        game += f" against {', '.join(names[seat] for seat in others)}"
    outcome = "won" if tally.wins else "lost" if tally.losses else "drew" if tally.draws else "over"
    if totals := result.totals:
        outcome += f", {' to '.join(str(totals[seat]) for seat in (*seats, *others))}"
    return f"{room.id} round {(room.tournament or room).round}, {game}: {outcome} ({result.reason})"
