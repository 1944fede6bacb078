import pytest

from dicehall_engine import Refusal, legal_actions, legal_choices
from dicehall_engine.commands import Hold, Join, Rematch, Resign, Roll, Score, Stand, TimeOut
from dicehall_engine.room import Result
from tests.support.table import Table


@pytest.mark.parametrize(
    ("variant", "command"),
    [
        ("yatzy", Hold("a", [0])),
        ("yatzy", Roll("a", [0])),
        ("yatzy", Score("a", "chance")),
        ("poker-dice", Stand("a")),
    ],
)
def test_nothing_comes_before_the_first_roll(variant, command):
    table = Table.playing(variant)
    assert legal_actions(table.room) == ["roll"]
    assert table.refusal(command) == "must_roll_first"


def test_holds_last_until_changed_and_are_cleared_with_the_turn():
    table = Table.playing()
    table.do(Roll("a"))
    first = table.room.turn.dice
    table.do(Hold("a", [3, 0]))
    table.do(Roll("a"))
    turn = table.room.turn
    assert (turn.held, turn.dice[0], turn.dice[3]) == ((0, 3), first[0], first[3])
    table.do(Roll("a", []))
    assert table.room.turn.held == ()
    assert legal_actions(table.room) == ["score"]
    assert table.refusal(Roll("a")) == table.refusal(Hold("a", [1])) == "no_rolls_left"
    table.do(Score("a", "Full House"))
    turn = table.room.turn
    assert (turn.seat, turn.number, turn.dice, turn.held, turn.rolls_left) == (1, 1, None, (), 3)


def test_a_roll_with_all_five_held_uses_up_nothing():
    table = Table.playing()
    table.do(Roll("a"))
    table.do(Hold("a", range(5)))
    assert legal_actions(table.room) == ["hold", "score"]
    assert table.refusal(Roll("a")) == "all_dice_held"
    assert table.room.turn.rolls_left == 2


def test_each_wrong_move_has_its_own_code():
    table = Table.playing()
    table.fill({"ones": 3, "yahtzee": 50})
    table.show(4, 4, 4, 4, 4)
    assert table.refusal(Roll("b")) == "not_your_turn"
    assert table.refusal(Roll(None)) == "not_your_turn"
    assert table.refusal(Roll("z")) == "not_seated"
    assert table.refusal(Stand("a")) == "wrong_game"
    assert table.refusal(Score("a", "two_pairs")) == "unknown_category"
    assert table.refusal(Score("a", "ones")) == "category_filled"
    assert table.refusal(Score("a", "chance")) == "joker_placement"
    assert Table.playing("poker-dice").refusal(Score("a", "chance")) == "wrong_game"
    assert Table().refusal(Roll("a")) == "not_playing"
    table.do(Score("a", "fours"))
    assert table.room.sheets[0].total == 3 + 50 + 20 + 100


@pytest.mark.parametrize(("variant", "turns"), [("yatzy", 15), ("yahtzee", 13)])
def test_eight_seats_play_in_order_and_the_highest_total_wins(variant, turns):
    table = Table.playing(variant, players=8)
    order = []
    while table.room.turn:
        order.append((table.room.turn.number, table.room.turn.seat))
        table.play_turn()
    assert order == [(number, seat) for number in range(1, turns + 1) for seat in range(8)]
    result = table.room.result
    assert result.totals[result.winner] == max(result.totals)
    assert [seat.wins for seat in table.room.seats] == [n == result.winner for n in range(8)]


def test_the_first_finished_hand_sets_the_roll_limit():
    table = Table.playing("poker-dice", players=3)
    table.stand_on(6, 6, 6, 1, 2, rolls_used=2)
    assert table.room.turn.roll_limit == 2
    table.stand_on(1, 1, 2, 3, 4, rolls_used=1)
    assert (table.room.turn.roll_limit, table.room.hand_to_beat.dice) == (2, (6, 6, 6, 1, 2))
    assert table.do(Roll("c")) == ["rolled"]
    assert table.do(Roll("c")) == ["rolled", "stood", "finished"]


def test_a_resigned_leader_keeps_the_limit_but_cannot_win():
    table = Table.playing("poker-dice", players=3)
    table.stand_on(6, 6, 6, 6, 6)
    table.do(Resign("a"))
    assert (table.room.turn.roll_limit, table.room.hand_to_beat) == (1, None)
    table.play_out()
    assert table.room.result.places[0] == 3


def test_a_shared_first_place_is_a_draw_and_no_ones_win():
    table = Table.playing("poker-dice", players=3)
    for dice in [(5, 5, 1, 2, 3), (1, 1, 2, 3, 4), (3, 2, 1, 5, 5)]:
        table.stand_on(*dice)
    assert table.room.result == Result(None, (1, 3, 1), None, "completed")
    assert (table.room.draws, [seat.wins for seat in table.room.seats]) == (1, [0, 0, 0])


def test_a_solo_round_has_no_winner_and_is_no_draw():
    table = Table.playing(players=1)
    table.play_out()
    assert (table.room.result.winner, table.room.result.places, table.room.draws) == (None, (1,), 0)


def test_a_resigned_seat_is_skipped_and_the_last_one_left_wins():
    table = Table.playing(players=3)
    table.fill({"yahtzee": 50}, seat=1)
    table.do(Resign("b"))
    assert table.refusal(Resign("b")) == "already_resigned"
    assert table.refusal(Resign("a", seat=2)) == "not_your_seat"
    table.play_turn()
    assert table.room.turn.seat == 2
    assert table.do(Resign("a")) == ["resigned", "finished"]
    result = table.room.result
    assert (result.winner, result.places, result.reason) == (2, (2, 2, 1), "resigned")


@pytest.mark.parametrize(
    ("variant", "options", "leaders"),
    [
        ("yatzy", {}, [0, 0, 0, 0]),
        ("yahtzee", {"first_seat": "rotate"}, [0, 1, 2, 0]),
        ("poker-dice", {}, [0, 1, 2, 0]),
        ("poker-dice", {"first_seat": "fixed"}, [0, 0, 0, 0]),
    ],
)
def test_who_leads_each_round(variant, options, leaders):
    table = Table.playing(variant, players=3, options=options)
    for number, leader in enumerate(leaders, start=1):
        assert (table.room.round, table.room.turn.seat) == (number, leader)
        table.play_out()
        for player in "abc":
            table.do(Rematch(player))


def test_a_clock_finishes_the_turn_with_the_dice_showing():
    table = Table.playing(turn_seconds=5)
    table.show(2, 3, 4, 5, 6)
    table.wait(4.999)
    assert table.do(TimeOut()) == []
    table.wait(0.001)
    assert table.do(TimeOut()) == ["timed_out", "scored"]
    assert table.room.sheets[0].boxes == {"large_straight": 40}
    assert (table.room.turn.deadline - table.now).total_seconds() == 5


@pytest.mark.parametrize("leader_rolls", [1, 3])
def test_a_clock_rolls_and_stands_in_poker_dice(leader_rolls):
    table = Table.playing("poker-dice", players=3, turn_seconds=5)
    table.stand_on(1, 1, 2, 3, 4, rolls_used=leader_rolls)
    table.wait(5)
    assert table.do(TimeOut()) == ["timed_out", "rolled", "stood"]
    assert table.room.turn.seat == 2


def test_only_a_third_timeout_in_a_row_resigns():
    table = Table.playing(turn_seconds=5)

    def time_out():
        table.wait(5)
        return table.do(TimeOut())

    for absent in (True, True, False, True, True):
        if absent:
            assert time_out() == ["timed_out", "rolled", "scored"]
        else:
            table.play_turn()
        table.play_turn()
    assert time_out() == ["timed_out", "resigned", "finished"]
    assert (table.room.result.winner, table.room.result.reason) == (1, "timeout")
    assert legal_choices(table.room) == []


@pytest.mark.parametrize("variant", ["yahtzee", "poker-dice"])
def test_a_round_that_only_the_clock_played_has_no_winner(variant):
    table = Table.playing(variant, turn_seconds=5)
    while table.room.turn:
        table.wait(5)
        table.do(TimeOut())
    assert (table.room.result.reason, table.room.result.winner) == ("abandoned", None)
    assert (table.room.draws, [seat.wins for seat in table.room.seats]) == (0, [0, 0])


@pytest.mark.parametrize("move", [Roll("a"), Resign("c")])
def test_one_move_of_a_persons_own_makes_the_clocks_result_count(move):
    table = Table.playing(players=3, turn_seconds=5)
    table.do(move)
    while table.room.turn:
        table.wait(5)
        table.do(TimeOut())
    assert table.room.result.reason == "timeout" and table.room.result.winner is not None


def test_a_roll_in_a_lobby_that_starts_by_itself_is_told_who_is_awaited():
    table = Table(auto_start=True)
    with pytest.raises(Refusal, match="waiting for someone to join in seat 1"):
        table.do(Roll("a"))
    table.do(Join("b"), presence={})
    with pytest.raises(Refusal, match="seat 1 can be seen to be connected"):
        table.do(Roll("a"))
