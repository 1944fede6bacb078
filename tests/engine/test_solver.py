"""The solver as the engine offers it."""

import random
from datetime import UTC, datetime
from itertools import product
from statistics import fmean

import msgspec
import pytest
from msgspec.structs import replace

from dicehall_engine import (
    ComputerSeat,
    PlayerSeat,
    Refusal,
    Roll,
    Score,
    advise,
    computer_move,
    create_room,
    decide,
    replay,
    review,
    suppose,
)
from dicehall_engine.events import Event, Rolled
from tests.support.api import SOLO, Person, ok

NOW, VARIANTS = datetime(2026, 1, 1, tzinfo=UTC), ["yatzy", "yahtzee", "poker-dice"]


def started(variant, seed=1, **settings):
    settings = {"seats": [PlayerSeat(), ComputerSeat()], "auto_start": True} | settings
    secret = random.Random(seed).randbytes(32)
    return create_room("r", host="me", variant=variant, now=NOW, secret=secret, **settings)


@pytest.mark.parametrize(("variant", "level"), list(product(VARIANTS, ["easy", "Expert"])))
def test_supposing_the_real_dice_gives_the_real_room_without_its_secret(variant, level):
    change = started(variant)
    while (room := change.room).turn:
        command = computer_move(room, level)
        change = decide(room, command, now=NOW, secret=change.secret, fresh_secret=bytes(32))
        dice = next((event.dice for event in change.events if isinstance(event, Rolled)), None)
        assert suppose(room, command, dice) == replace(change.room, fairness=room.fairness)
    assert room.result.reason == "completed"


def test_a_moves_value_is_the_mean_of_what_could_follow():
    room = suppose(started("yatzy").room, Roll("me"), [1, 2, 2, 6, 6])
    (move,) = (each for each in advise(room) if getattr(each, "held", None) == (1, 2, 3))
    following = [suppose(room, move, [a, 1, 1, 1, b]) for a, b in product(range(1, 7), repeat=2)]
    assert {each.turn.dice[1:4] for each in following} == {(2, 2, 6)}
    assert fmean(advise(each)[0].value for each in following) == pytest.approx(move.value)


def test_a_supposed_roll_sees_no_dice_that_are_to_come():
    room = started("yatzy", test_dice=[[6] * 5]).room
    assert suppose(room, Roll("me"), [1, 2, 3, 4, 5]).turn.dice == (1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (lambda change: suppose(change.room, Roll("me")), "invalid_dice"),
        (lambda change: suppose(change.room, Roll("me"), [1, 2, 7]), "invalid_dice"),
        (lambda change: suppose(change.room, Score("me", "chance")), "must_roll_first"),
        (lambda change: computer_move(change.room, "godlike"), "unknown_difficulty"),
        (lambda change: advise(replay(change.events[:1])), "not_playing"),
        (lambda change: review(change.events), "round_in_progress"),
        (lambda change: review(change.events[1:]), "invalid_request"),
    ],
)
def test_what_cannot_be_answered_is_refused(ask, code):
    with pytest.raises(Refusal) as refusal:
        ask(started("yahtzee"))
    assert refusal.value.code == code


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_routes_give_what_the_functions_do(variant, node):
    game = Person(node).create(variant, seats=SOLO * 2, auto_start=True)
    game.do(game.host, "resign"), game.rematch(), game.do(game.host, "roll")

    def log():
        return msgspec.convert(game.log, list[Event])

    def plain(value):
        return msgspec.json.decode(msgspec.json.encode(value))

    assert plain(advise(replay(log()))) == ok(game.host.get(f"{game.path}/hint"))["moves"]
    game.play_out(), game.rematch()
    assert plain(review(log())) == game.get("/rounds/2/review")
