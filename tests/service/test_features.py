import sys

from tests.support.api import Game, ok
from tests.support.processes import ROOT, Node, RedisServer, eventually


def test_a_new_consumer_that_fails_holds_up_only_itself_and_loses_nothing(launch):
    store, program = launch(RedisServer), [sys.executable, ROOT / "tests/support/second_feature.py"]
    store.client.set("podium", "of the wrong type")
    game = Game.started(launch(Node, store.url, program=program))
    game.do(game.host, "resign")
    eventually(lambda: ok(game.guest.get("/v1/me/stats"))["wins"] == 1)
    eventually(lambda: game.node.metric("dicehall_redis_errors_total"))
    game.node.kill()

    store.client.delete("podium")
    launch(Node, store.url)  # A node that does not know the consumer must leave its work alone.
    game.node.start()
    assert eventually(lambda: store.client.get("ceremony"), 60) == b"gold:medal"
    assert store.client.hget("podium", game.id) == b"(2, 1)"
    eventually(lambda: not store.client.keys("*:podium"))
    assert game.get("/podium") == [store.client.hget("podium", game.id).decode()]
