import pytest

from dicehall_engine import commands, events, replay
from dicehall_engine.steps import at_once
from dicehall_engine.strategy.advice import advise
from dicehall_engine.strategy.levels import choose_move, command_for
from dicehall_engine.strategy.positions import position_in
from dicehall_engine.strategy.review import review as review_in_steps
from tests.support.table import Table


def review(table):
    start = next(n for n, event in enumerate(table.log) if isinstance(event, events.Started))
    return at_once(review_in_steps(replay(table.log[:start]), table.log[start:]))


def best_value(room):
    return advise(position_in(room)).moves[0].value


@pytest.mark.parametrize("variant", ["yatzy", "yahtzee"])
def test_luck_is_what_the_rolls_brought_and_skill_what_the_decisions_lost(variant):
    table, luck = Table.playing(variant), [0, 0]
    while turn := table.room.turn:
        move = choose_move(table.room, ("hard", "easy")[turn.seat])
        before = table.room
        table.do(command_for(move, table.on_turn))
        if isinstance(table.log[-1], events.Rolled):
            kept = sorted(turn.dice[n] for n in move.held)
            hoped = next(
                each.value
                for each in advise(position_in(before)).moves
                if hasattr(each, "held") and sorted(turn.dice[n] for n in each.held) == kept
            )
            luck[turn.seat] += best_value(table.room) - hoped
    found = review(table)
    assert [seat.luck for seat in found.seats] == pytest.approx(luck, abs=0.001)
    assert found.seats[0].skill == 0 > found.seats[1].skill
    assert found.seats[1].skill == pytest.approx(-sum(each.loss for each in found.decisions))
    for seat in found.seats:
        total = table.room.result.totals[seat.seat]
        assert seat.expected + seat.luck + seat.skill == pytest.approx(total)


def test_a_poker_review_is_in_shares_of_the_win():
    table = Table.playing("poker-dice", players=3)
    while table.room.turn:
        table.do(command_for(choose_move(table.room, "expert"), table.on_turn))
    found = review(table)
    assert sum(seat.result for seat in found.seats) == 1
    assert [seat.skill for seat in found.seats] == [0, 0, 0]
    assert 1 / 3 < found.seats[0].expected < 1


def test_resigning_is_the_resigners_own_doing():
    table = Table.playing("yahtzee")
    table.do(commands.Resign("a"))
    quitter, winner = review(table).seats
    assert (quitter.luck, round(quitter.skill, 2)) == (0, -254.59)
    assert winner.skill == 0
