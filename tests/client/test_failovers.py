"""A bot whose move is refused by a server that is behind, and whose next read is not."""

import asyncio

import pytest

from dicehall_client import AsyncClient, play_bot, simple_strategy
from dicehall_client._bots.sitting import Sitting
from tests.support.api import SOLO, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually


def test_a_primary_that_has_been_replaced_refuses_no_move_as_out_of_date(launch):
    old = launch(RedisServer, "repl-diskless-sync-delay 0")
    new = launch(RedisServer, f"replicaof 127.0.0.1 {old.port}")
    eventually(lambda: old.client.set("probe", 1) and old.client.wait(1, 100))
    behind = launch(Node, old.url)
    game = Person(behind).create(seats=SOLO, auto_start=True)
    new.client.replicaof("no", "one")
    ahead = launch(Node, new.url)
    room = game.do(game.host, "roll", via=ahead)
    answer = game.send(game.host, "roll", expected_version=room["version"])
    assert refused(answer) == (503, "store_unavailable")
    assert ok(ahead.http.get(game.path)) == room


@pytest.mark.parametrize("loop", ["visiting", "serving"])
def test_a_bot_blames_no_version_conflict_on_its_strategy(node, loop):
    async def play():
        async with AsyncClient(node.url) as client:
            room = await client.create_room("poker-dice", seats=["player"], auto_start=True)
            roll, skews = room.roll, [1, 1]
            room.roll = lambda held, expected_version: roll(
                held, expected_version=expected_version + (skews.pop() if skews else 0)
            )
            if loop == "visiting":
                await play_bot(simple_strategy, room)
            else:
                await Sitting(room, simple_strategy, None, print).play()
            return skews, (await room.refresh()).result.reason

    assert asyncio.run(play()) == ([], "completed")
