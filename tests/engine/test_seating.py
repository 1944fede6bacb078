from datetime import timedelta

import pytest

from dicehall_engine import OpenSeat, PlayerSeat, Refusal
from dicehall_engine.commands import (
    Abandon,
    AutoStart,
    ChangeSeat,
    Close,
    Join,
    Leave,
    Rematch,
    Resign,
    Roll,
    Start,
)
from dicehall_engine.rules.creation import ComputerSeat
from tests.support.table import Table

ME, OPEN, COMPUTER = PlayerSeat(), OpenSeat(), ComputerSeat()


@pytest.mark.parametrize(
    ("seats", "mode", "hints"),
    [
        ([ME, OPEN, COMPUTER], "online", False),
        ([ME, ME, COMPUTER], "computer", True),
        ([ME, ME], "local", True),
        ([ME], "solo", True),
    ],
)
def test_the_seats_fix_the_mode(seats, mode, hints):
    room = Table(seats=seats).room
    assert (room.mode, room.hints, room.status) == (mode, hints, "lobby")


@pytest.mark.parametrize("seats", [[], [ME] * 9, [COMPUTER, COMPUTER]])
def test_impossible_seats(seats):
    with pytest.raises(Refusal, match="seat"):
        Table(seats=seats)


def test_the_host_starts_once_everyone_is_there():
    table = Table()
    assert table.refusal(Start("a")) == "seats_open"
    table.do(Join("b"))
    assert table.room.seats[1].name == "Player 2"
    assert table.refusal(Join("c")) == "room_full"
    assert table.refusal(Start("b")) == "not_host"
    assert table.refusal(Rematch("b")) == "not_playing"
    gone = {"b": table.now - timedelta(seconds=1)}
    assert table.refusal(Start("a"), gone) == "players_not_connected"
    assert table.do(Start("a"), {"b": table.now}) == ["started"]
    assert table.refusal(Start("a")) == table.refusal(Rematch("a")) == "round_in_progress"


def test_auto_start_waits_for_the_same_things():
    table = Table(seats=[ME, OPEN, OPEN], auto_start=True)
    assert table.do(Join("b")) == ["joined"]
    assert table.do(Join("c"), {"c": table.now}) == ["joined"]
    assert table.do(AutoStart(), {"b": table.now, "c": table.now}) == ["started"]
    assert Table(seats=[ME], auto_start=True).room.status == "playing"


def test_a_rematch_needs_every_person_and_the_host_cannot_force_it():
    table = Table.playing()
    table.do(Resign("a"))
    table.do(Rematch("b", agree=False))
    assert table.do(Rematch("a")) == ["rematch_voted"]
    assert [seat.wants_rematch for seat in table.room.seats] == [True, False]
    assert table.refusal(Start("a")) == "rematch_not_agreed"
    assert table.do(Rematch("b")) == ["rematch_voted", "started"]
    room = table.room
    assert (room.round, room.result, room.sheets[0].boxes) == (2, None, {})
    assert [(s.wins, s.resigned, s.wants_rematch) for s in room.seats] == [
        (0, False, None),
        (1, False, None),
    ]


def test_an_opened_seat_clears_the_votes_and_its_wins():
    table = Table.playing(players=3)
    table.do(Resign("a"))
    table.do(Resign("c"))
    table.do(Rematch("a"))
    table.do(Leave("b", 1))
    assert (table.room.status, table.room.seats[0].wants_rematch) == ("lobby", None)
    assert table.refusal(Rematch("a")) == "seats_open"
    table.do(Join("d"))
    table.do(Start("a"))
    assert (table.room.round, table.room.seats[1].wins) == (2, 0)


def test_leaving_mid_round_resigns_and_the_seat_opens_when_the_round_ends():
    table = Table.playing(players=3)
    assert table.do(Leave("a", 0)) == ["resigned", "left"]
    assert (table.room.host_player_id, table.room.seats[0].kind) == ("b", "player")
    assert table.refusal(Join("a")) == "room_full"
    assert table.refusal(Resign("a")) == "not_seated"
    table.play_out()
    assert (table.room.status, table.room.open_seats) == ("lobby", [0])
    assert table.room.result.places[0] == 3


def test_the_last_to_leave_closes_the_room():
    table = Table.playing()
    assert table.do(Leave("a", 0)) == ["resigned", "finished", "left"]
    assert table.do(Leave("b", 1)) == ["left", "closed"]
    assert table.refusal(Join("c")) == "room_closed"


def test_computers_do_not_play_on_in_a_room_that_everyone_has_left():
    table = Table(seats=[ME, COMPUTER, COMPUTER], auto_start=True)
    assert table.do(Leave("a", 0)) == ["resigned", "left", "finished", "closed"]
    assert table.room.fairness.secret is not None


def test_a_host_who_does_not_sit_keeps_the_room():
    table = Table(seats=[OPEN, OPEN])
    table.do(Join("b"))
    assert table.do(Leave("b", 0)) == ["left"]
    assert table.room.host_player_id == "a"


def test_only_the_host_removes_and_only_between_rounds():
    table = Table.playing()
    assert table.refusal(Leave("b", 0)) == "not_host"
    assert table.refusal(Leave("a", 1)) == table.refusal(Close("a")) == "round_in_progress"
    assert table.refusal(Leave("a", 2)) == "unknown_seat"
    table.do(Resign("b"))
    table.do(Leave("a", 1))
    assert table.refusal(Leave("a", 1)) == "seat_empty"
    assert table.do(Close("a")) == ["closed"]


def test_closing_mid_round_resigns_first():
    table = Table(seats=[ME, COMPUTER], auto_start=True)
    assert table.do(Close("a")) == ["resigned", "finished", "closed"]
    assert table.room.result.winner == 1


def test_on_one_device_the_seat_on_turn_resigns():
    table = Table(seats=[ME, ME, ME], auto_start=True)
    table.play_turn()
    table.do(Resign("a"))
    assert table.room.contenders == [0, 2]


def test_changing_a_seat_leaves_the_game_as_it_is():
    table = Table(seats=[ME, COMPUTER, OPEN], auto_start=True)
    table.do(Join("b"))
    table.do(Roll("a"))
    before = table.room
    assert table.refusal(ChangeSeat("b", 1, difficulty="easy")) == "not_host"
    assert table.refusal(ChangeSeat("a", 2, name="x")) == "not_your_seat"
    assert table.refusal(ChangeSeat("a", 0, difficulty="easy")) == "not_a_computer"
    table.do(ChangeSeat("a", 1, difficulty="EXPERT"))
    assert table.room.seats[1].difficulty == "expert"
    assert (table.room.turn, table.room.sheets) == (before.turn, before.sheets)


def test_abandoning_takes_ten_minutes_without_a_move_or_a_connection():
    table = Table.playing()
    table.wait(300)
    table.do(Roll("a"))
    table.wait(599)
    assert table.refusal(Abandon("b"), {}) == "player_not_gone"
    table.wait(1)
    seen_since = {"a": table.now - timedelta(seconds=599)}
    assert table.refusal(Abandon("b"), seen_since) == "player_not_gone"
    assert table.refusal(Abandon("a"), {}) == "player_not_gone"
    table.do(Abandon("b"), {})
    result = table.room.result
    assert (result.winner, result.reason, table.room.draws) == (None, "abandoned", 0)
    assert table.log[-1].abandoned_by == 1


def test_with_a_clock_a_round_cannot_be_abandoned():
    table = Table.playing(turn_seconds=259_200)
    table.wait(3600)
    assert table.refusal(Abandon("b"), {}) == "player_not_gone"
