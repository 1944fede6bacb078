"""Skipping an absent person, taking a vote back, and the tally of a table whose people change."""

import pytest

from dicehall_engine import commands, replay
from dicehall_engine.commands import Join, Leave, Rematch, Resign, Skip, WithdrawRematch
from dicehall_engine.rules.creation import ComputerSeat, OpenSeat, PlayerSeat
from tests.support.table import Table

NOBODY = {}


def test_a_skip_ends_the_turn_as_a_clock_would_and_the_third_resigns():
    table = Table.playing(players=3)
    for expected in (*[["timed_out", "rolled", "scored"]] * 2, ["timed_out", "resigned"]):
        table.wait(59)
        assert table.refusal(Skip("c"), NOBODY) == "player_not_gone"
        table.wait(1)
        assert table.do(Skip("c"), NOBODY) == expected
        assert table.log[-len(expected)].skipped_by == 2
        # Two friends who tap at once must not skip the next person too.
        assert table.refusal(Skip("c"), NOBODY) == "player_not_gone"
        table.play_turn(), table.play_turn()
    table.wait(60)
    assert table.refusal(Skip("c"), NOBODY) == "player_not_gone"
    table.play_out()
    assert (table.room.result.reason, table.room.result.places[0]) == ("completed", 3)
    assert replay(table.log) == table.room


def test_only_another_who_plays_on_can_skip_and_only_someone_who_has_gone():
    table = Table.playing(players=4)
    table.do(Resign("d"))
    table.wait(60)
    assert table.refusal(Skip("e"), NOBODY) == "not_seated"
    for player, presence in ("a", NOBODY), ("d", NOBODY), ("b", {"a": table.now}):
        assert table.refusal(Skip(player), presence) == "player_not_gone"
    assert table.do(Skip("b"), NOBODY)[0] == "timed_out"


@pytest.mark.parametrize(
    "settings",
    [
        {"turn_seconds": 600},
        {"pace": "correspondence"},
        {"seats": [PlayerSeat(), OpenSeat(), ComputerSeat()]},
        {"seats": [PlayerSeat(), OpenSeat(), PlayerSeat()]},
    ],
)
def test_there_is_no_skipping_with_a_clock_or_with_two_people(settings):
    table = Table(**{"seats": [PlayerSeat(), OpenSeat(), OpenSeat()]} | settings, auto_start=True)
    for player in "bc"[: len(table.room.open_seats)]:
        table.do(Join(player))
    table.wait(60)
    assert table.refusal(Skip("b"), NOBODY) == "player_not_gone"


@pytest.mark.parametrize("agree", [True, False])
def test_a_vote_that_is_taken_back_is_no_vote_and_moves_no_date(agree):
    table = Table.playing()
    assert table.refusal(WithdrawRematch("a")) == "round_in_progress"
    table.do(Resign("a"))
    finished_at = table.now
    table.wait(3600)
    table.do(Rematch("a", agree))
    assert table.do(WithdrawRematch("a")) == ["rematch_withdrawn"]
    assert table.do(WithdrawRematch("a")) == [] and table.room.seats[0].wants_rematch is None
    assert table.do(Rematch("b")) == ["rematch_voted"]
    assert table.room.finished_at == finished_at
    assert table.do(Rematch("a"))[-1] == "started" and not table.room.finished_at


@pytest.mark.parametrize("seating", [Join("b"), commands.ChangeSeat("a", 1, kind="computer")])
def test_the_tally_starts_afresh_for_everyone_when_a_seat_is_taken(seating):
    table = Table.playing("poker-dice")
    table.stand_on(1, 1, 2, 3, 4), table.stand_on(1, 1, 2, 3, 4)
    for loser in "ab":
        table.do(Rematch("a")), table.do(Rematch("b")), table.do(Resign(loser))
    assert ([seat.wins for seat in table.room.seats], table.room.draws) == ([1, 1], 1)
    table.do(Leave("b", 1)), table.do(seating)
    assert ([seat.wins for seat in table.room.seats], table.room.draws) == ([0, 0], 0)
