"""Choosing who plays whom in a round."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from anyio import to_thread

from dicehall.sql.database import Database
from dicehall_engine.tournaments.pairing import Meeting, Pair, round_robin, swiss

from . import entries, pairings
from .entries import Entrant
from .records import Record
from .shapes import Tournament

_FORFEITS_TO_DROP_OUT = 2
_SEATS_READ_AT_ONCE = 2000


class Field(NamedTuple):
    players: list[Entrant]
    """In the order in which they entered."""
    meetings: list[tuple[int, Meeting]]
    """In order, each with its round."""

    @property
    def left(self) -> list[Entrant]:
        return [each for each in self.players if not each.withdrawn]

    def absentees(self) -> set[int]:
        """Those who have forfeited twice running since they entered. A bye is passed over."""
        first_round, in_a_row = (
            {each.number: each.first_round for each in self.left},
            Counter[int](),
        )
        for round, (players, absent) in self.meetings:
            for player in players if players[1:] else ():
                if player in first_round and round >= first_round[player]:
                    in_a_row[player] = in_a_row[player] + 1 if player in absent else 0
        return {player for player, count in in_a_row.items() if count >= _FORFEITS_TO_DROP_OUT}

    async def pair(
        self, shown: Tournament, round: int, idle: Collection[int] | None = None
    ) -> list[Pair]:
        """All, or those who are `idle`. In a round robin, one who has left is paired to forfeit."""
        everyone = [each.number for each in self.players]
        idle = set(everyone if idle is None else idle)
        playing = [each for each in self.left if each.number in idle]
        if shown.format == "round_robin":
            may_have_a_bye, pairs = {each.number for each in playing}, round_robin(everyone, round)
            return [each for each in pairs if set(each) <= (idle if each[1:] else may_have_a_bye)]
        playing.sort(key=lambda each: (each.match_points, each.tie_break, each.total), reverse=True)
        points = {each.number: each.match_points for each in playing}
        earlier, rounds_after = [each for _, each in self.meetings], (shown.rounds or 0) - round
        return await to_thread.run_sync(swiss, points, earlier, rounds_after) if points else []


async def read_field(database: Database, record: Record) -> Field:
    field = Field(await database.read(entries.listed, record.id), [])
    step = max(1, _SEATS_READ_AT_ONCE // max(1, len(field.players)))
    for first in range(1, record.paired + 1, step):
        rounds = range(first, first + step)
        field.meetings.extend(await database.read(pairings.meetings, record.id, rounds))
    return field
