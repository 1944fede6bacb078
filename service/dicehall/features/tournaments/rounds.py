"""Choosing who plays whom in a round."""

from anyio import to_process

from dicehall_engine.tournaments.pairing import Pair, round_robin, swiss
from dicehall_engine.tournaments.standings import Meeting

from .entries import Entrant
from .shapes import Tournament
from .standings import scores

# Pairing more would hold up other people's moves, even from a thread.
_MOST_PAIRED_HERE = 60


async def pair(
    shown: Tournament, round: int, players: list[Entrant], meetings: list[Meeting], idle: set[int]
) -> list[Pair]:
    """`idle` has those who need a game. In a round robin, one who has withdrawn forfeits theirs."""
    playing = {each.number for each in players if each.number in idle and not each.withdrawn}
    if shown.format == "round_robin":
        pairs = round_robin([each.number for each in players], round)
        return [each for each in pairs if set(each) <= (idle if len(each) == 2 else playing)]
    table = scores(shown, players, meetings)
    points = {each.player: each.points for each in table if each.player in playing}
    if len(points) <= _MOST_PAIRED_HERE:
        return swiss(points, meetings) if points else []
    return await to_process.run_sync(swiss, points, meetings, cancellable=True)
