import random

import pytest

from dicehall_engine import PlayerSeat, commands, load_rules, review
from dicehall_engine.room import DIFFICULTIES
from dicehall_engine.rules.creation import ComputerSeat
from dicehall_engine.steps import at_once
from dicehall_engine.strategy import arena
from dicehall_engine.strategy.advice import RollMove, ScoreMove
from dicehall_engine.strategy.contest import _Contest, _Progress
from dicehall_engine.strategy.levels import choose_move, computer_command
from dicehall_engine.strategy.sheet_model import model_of
from dicehall_engine.strategy.solutions import solution_of
from dicehall_engine.variants import get_variant
from tests.support.rules import random_rules
from tests.support.sheets import random_sheet
from tests.support.table import Table

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def all_but(table, *left, **points):
    return {box: points.get(box, 0) for box in table.room.rules.box_ids if box not in left}


def computer_first(variant, level, **settings):
    return Table(variant, seats=[ComputerSeat(level), PlayerSeat()], auto_start=True, **settings)


def command_in(room):
    return at_once(computer_command(room, solution_of(room.rules)))


def play_out(table):
    while table.room.turn:
        if table.on_turn is None:
            table.do(command_in(table.room))
        else:
            table.play_turn()


@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize("variant", ["yatzy", "yahtzee", "poker-dice", "yacht", "maxi-yatzy"])
def test_every_level_finishes_a_crowded_game_and_shows_its_holds(variant, level):
    table = Table(variant, seats=[PlayerSeat(), *[ComputerSeat(level)] * 3], auto_start=True)
    play_out(table)
    assert table.room.result.reason == "completed"
    for earlier, event in zip(table.log, table.log[1:], strict=False):
        if getattr(event, "roll", 1) > 1:
            assert event.held == earlier.held


@pytest.mark.parametrize("seed", range(20))
def test_all_levels_play_random_rules_and_hard_loses_nothing(seed):
    rules = load_rules(random_rules(random.Random(seed), range(1, 8)))
    table = Table(rules, seats=[PlayerSeat(), *map(ComputerSeat, DIFFICULTIES)], auto_start=True)
    play_out(table)
    seats = review(table.log).seats
    assert seats[3].skill == 0
    assert all(
        each.expected + each.luck + each.skill == pytest.approx(each.result) for each in seats
    )


@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize("variant", ["yatzy", "yahtzee"])
def test_every_level_finishes_with_only_five_alike_left(variant, level):
    for seed in range(5):
        table = computer_first(variant, level, seed=seed)
        table.fill(all_but(table, variant))
        play_out(table)
        assert variant in table.room.sheets[0].boxes


@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize("yahtzee", [0, 50])
@pytest.mark.parametrize("left", [UPPER, UPPER[:2]])
def test_every_level_places_a_joker_with_only_upper_boxes_left(level, yahtzee, left):
    table = computer_first("yahtzee", level)
    table.fill(all_but(table, *left, yahtzee=yahtzee))
    table.show(6, 6, 6, 6, 6, rolls_used=3)
    table.do(command_in(table.room))
    scored = table.log[-1]
    assert (scored.points, scored.bonus) == (30 if "sixes" in left else 0, 2 * yahtzee)
    play_out(table)
    assert len(table.room.sheets[0].boxes) == 13


@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize("dice", [(1, 1, 1, 1, 1), (2, 2, 2, 1, 1), (1, 2, 3, 4, 5)])
def test_every_level_has_a_legal_move_with_a_made_hand_that_is_losing(level, dice):
    table = Table("poker-dice", seats=[PlayerSeat(), ComputerSeat(level)], auto_start=True)
    table.stand_on(6, 6, 6, 6, 6, rolls_used=3)
    table.show(*dice)
    play_out(table)
    assert table.room.result.places[0] == 1


def last_turn(own_total, rival_total, dice):
    table = Table.playing("yatzy")
    table.fill(all_but(table, "chance", ones=own_total))
    table.fill(all_but(table, chance=rival_total), seat=1)
    table.show(*dice, rolls_used=2)
    return table.room


def test_the_expert_takes_a_risk_when_behind():
    room = last_turn(0, 25, (5, 5, 5, 5, 4))
    assert isinstance(choose_move(room, "hard"), ScoreMove)
    assert choose_move(room, "expert").held == (0, 1, 2, 3)


def test_the_expert_takes_none_when_ahead():
    room = last_turn(0, 26, (6, 6, 6, 6, 3))
    assert isinstance(choose_move(room, "hard"), RollMove)
    assert isinstance(choose_move(room, "expert"), ScoreMove)


def test_the_expert_gives_little_away_on_the_word_of_an_estimate():
    rules, experts = get_variant("maxi-yatzy"), [arena.level("expert")] * 2
    games = [arena.play_game(rules, experts, arena.secret_for(1, pair)) for pair in range(6)]
    decisions = [each.decision for game in games for each in game.decisions]
    assert 0 < sum(each.loss for each in decisions if each.turn <= 15) < 12


def test_a_computer_only_rolls_what_it_has_shown_as_held():
    table = computer_first("yahtzee", "hard")
    table.show(6, 6, 6, 6, 1)
    assert command_in(table.room) == commands.Hold(None, (0, 1, 2, 3))
    table.do(command_in(table.room))
    assert command_in(table.room) == commands.Roll(None, (0, 1, 2, 3))


@pytest.mark.parametrize("seed", range(4))
def test_the_expert_knows_the_exact_chance_of_each_total_of_a_rival(seed):
    rng = random.Random(seed)
    rules = get_variant(rng.choice(["yatzy", "yahtzee"]))
    model, sheet = model_of(rules), random_sheet(rules, rng, rules.turns - 2)
    contest, rival = _Contest(model, solution_of(rules)), (model.state_of(sheet), sheet.total, 0)
    chances = at_once(contest._chances_of_totals(model.states_of(rival[0]), _Progress(*rival)))
    assert chances.sum() == pytest.approx(1)
    mean = chances @ range(len(chances))
    assert mean == pytest.approx(contest._final_total(_Progress(*rival))[0], abs=1e-3)
