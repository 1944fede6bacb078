import pytest
from msgspec.structs import replace

from dicehall_engine import advise, commands, events, replay
from dicehall_engine.steps import at_once
from dicehall_engine.strategy.advice import StandMove
from dicehall_engine.strategy.levels import choose_move, command_for
from dicehall_engine.strategy.review import review_in_steps
from dicehall_engine.strategy.solutions import solution_of
from tests.support.table import Table


def review(table):
    start = next(n for n, event in enumerate(table.log) if isinstance(event, events.Started))
    return at_once(
        review_in_steps(replay(table.log[:start]), table.log[start:], solution_of(table.room.rules))
    )


def best_value(room):
    return advise(room)[0].value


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
                for each in advise(before)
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
    assert (winner.luck, winner.skill) == (0, 0)


@pytest.mark.parametrize("variant", ["yahtzee", "poker-dice"])
@pytest.mark.parametrize("resigner", ["a", "b"])
def test_a_round_that_ends_early_has_only_the_luck_of_its_throws(variant, resigner):
    table = Table.playing(variant)
    hoped = best_value(table.room)
    table.do(commands.Roll("a"))
    brought = best_value(table.room) - hoped
    table.do(commands.Resign(resigner))
    seats = review(table).seats
    assert abs(brought) > 0.01 and [each.luck for each in seats] == pytest.approx([brought, 0])
    quitter = seats["ab".index(resigner)]
    assert quitter.expected + quitter.luck + quitter.skill == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("variant", ["yatzy", "poker-dice"])
def test_the_sum_holds_when_others_complete_the_round_that_one_resigned(variant):
    table = Table.playing(variant, players=3)
    table.do(commands.Roll("a"))
    table.do(commands.Resign("a"))
    while table.room.turn:
        table.do(command_for(choose_move(table.room, "easy"), table.on_turn))
    for seat in review(table).seats:
        assert seat.expected + seat.luck + seat.skill == pytest.approx(seat.result)


def test_a_solo_hand_is_judged_by_its_strength():
    table = Table.playing("poker-dice", players=1)
    table.do(commands.Roll("a"))
    table.log[-1] = replace(table.log[-1], dice=(6,) * 5)
    table.room = replay(table.log)
    stand, *rolls = advise(table.room)
    assert stand == StandMove(1) and all(0 < each.value < 1 for each in rolls)
    table.do(commands.Roll("a", ()))
    table.do(commands.Stand("a"))
    found = review(table)
    (seat,), thrown_away = found.seats, found.decisions[0]
    assert thrown_away.best == stand and thrown_away.loss > 0.2
    assert seat.result == table.room.hands[0].strength / 252
    assert seat.expected + seat.luck + seat.skill == pytest.approx(seat.result)
