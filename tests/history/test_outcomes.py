"""Wins, draws and losses, as they are stored now and as they are found in a released database."""

import pytest

from dicehall.sql.migrations.versions.format_4 import noting_outcomes
from tests.support.api import Person, ok, refused
from tests.support.governing import Key
from tests.support.history import duel, history_of, resigned_alone

PAIR, TRIPLE = [1, 1, 2, 3, 4], [1, 1, 1, 3, 4]


def hands(*throws_by_person):
    (host, *guests), throws = zip(*throws_by_person, strict=True)
    game = host.invite(*guests, auto_start=True, test_dice=throws)
    game.accept(*guests)
    for person in host, *guests:
        game.do(person, "roll"), game.send(person, "stand")
    return game.id


@pytest.mark.quick
def test_outcomes_are_the_callers_own_and_an_abandoned_round_has_none(
    serve, database, run_dicehall
):
    node = serve("--allow-test-dice")
    me, red, blue = (Person(node) for _ in range(3))
    won, drawn = duel(me, red).id, hands((me, PAIR), (red, PAIR))
    behind_a_draw = hands((red, TRIPLE), (blue, TRIPLE), (me, PAIR))
    resigned_alone(me)
    abandoned = me.invite(red, auto_start=True)
    abandoned.accept(red)
    run_dicehall(
        "admin", "close-room", abandoned.id, "--redis-url", serve.store.url, *database.flags
    )
    history_of(me, 5)

    def listed(person):
        outcomes = "win", "draw", "loss"
        return [[game["room_id"] for game in person.history(outcome=each)] for each in outcomes]

    def check():
        assert listed(me) == [[won], [drawn], [behind_a_draw]]
        assert listed(red) == [[], [behind_a_draw, drawn], [won]]
        record = ok(me.get("/v1/me/opponents"))["items"][0]
        assert [record[name] for name in ("games", "wins", "draws", "losses")] == [4, 1, 1, 1]

    check()
    moderator = Key(node, "MODERATOR")
    assert len(moderator.items("admin/games", player=red.id, outcome="draw")) == 2
    assert refused(moderator("GET", "admin/games", outcome="draw")) == (400, "invalid_request")

    as_released = "CASE WHEN opponent_id = '' THEN NULL ELSE coalesce(lead, 0) END"
    database.ask(f"UPDATE entries SET lead = {as_released}")
    assert listed(me) == [[], [], []]
    for statement in noting_outcomes("sqlite" if "sqlite" in database.url else "postgresql"):
        database.ask(statement)
    check()
