"""A tournament's table as the cells of a spreadsheet."""

from collections.abc import AsyncGenerator

from dicehall.http.csv_response import Cell

from .table_reader import TableReader

_SKILL_DIGITS = 3


async def rows(table: TableReader) -> AsyncGenerator[list[list[Cell]], None]:
    """The header, and then a few rows at a time."""
    shown = table.tournament
    who = ["rank", "name", *(["external_id"] if table.app else []), "player_id", "bot", "points"]
    ties = [] if shown.is_same_dice else ["tie_break_1", "tie_break_2"]
    state = ["played", "withdrawn", "disqualified"]
    rounds = range(1, (shown.rounds or 0) + 1)
    yield [[*who, *ties, "skill", *state, *(f"round_{each}" for each in rounds)]]
    async for some in table.whole():
        yield [
            [
                *(getattr(row, name) for name in who),
                *row.tie_breaks,
                None if row.skill is None else round(row.skill, _SKILL_DIGITS),
                *(getattr(row, name) for name in state),
                *map({each.round: each.points for each in results}.get, rounds),
            ]
            for row, results in some
        ]
