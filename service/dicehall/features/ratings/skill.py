"""How a round changes its players' ratings."""

from collections.abc import Sequence

from msgspec import Struct
from openskill.models import BradleyTerryFull

PROVISIONAL_ROUNDS = 10

# Dice say little about skill, so ratings start surer and drift less than the model's defaults.
_MODEL = BradleyTerryFull(sigma=2, tau=0.02)
_FIRST_RATING = 1500
# With this, a gap between two ratings gives about the same odds as in Elo's system.
POINTS_PER_UNIT = 30


class Skill(Struct, frozen=True):
    """The model's estimate, `mu`, and its doubt of that, `sigma`."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rounds: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        return round(_FIRST_RATING + POINTS_PER_UNIT * (self.mu - _MODEL.mu))

    @property
    def is_provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


def after_round(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    has_winner = places.count(1) == 1
    # The model counts a duel with each opponent, but all of those hang on one player's own dice.
    opponents = len(skills) - 1
    return [
        Skill(
            mu=old.mu + (new.mu - old.mu) / opponents,
            sigma=old.sigma + (new.sigma - old.sigma) / opponents,
            rounds=old.rounds + 1,
            wins=old.wins + (has_winner and place == 1),
        )
        for old, (new,), place in zip(skills, rated, places, strict=True)
    ]
