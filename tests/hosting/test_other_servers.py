"""The application under stock ASGI servers, started as the guide says."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.support.api import Game, Person, ok, refused
from tests.support.dice import check_dice
from tests.support.processes import ROOT, Node, RedisServer, clean_environment, eventually, run

GUIDE = (ROOT / "docs/operating/other-servers.md").read_text()


def command_for(server, port):
    (line,) = re.findall(rf"^{server} .*create_app.*$", GUIDE, re.MULTILINE)
    return [Path(sys.executable).with_name(server), *shlex.split(line)[1:], "--port", port]


class Stock(Node):
    def __init__(self, folder, server, **environment):
        super().__init__(folder, None, **environment)
        self.command = command_for(server, self.port)


@pytest.mark.parametrize("server", ["uvicorn", pytest.param("granian", marks=pytest.mark.slow)])
def test_a_whole_game_is_played_with_streams(server, store, launch):
    settings = {"DICEHALL_REDIS_URL": store.url, "DICEHALL_MAX_BODY_BYTES": "500"}
    node = launch(Stock, server, DICEHALL_DATABASE_URL=store.with_database[1], **settings)
    game = Game.started(
        node,
        seats=[{"kind": "player"}, {"kind": "open"}, {"kind": "computer"}],
        computer_delay_ms=0,
    )
    assert game.access["link"].endswith(game.access["invite"])
    commitment = game.room["fairness"]["commitment"]
    with game.stream(url=game.access["events_url"]) as stream, game.guest.inbox() as inbox:
        version = next(stream).data["version"]
        room = game.play_out()
        versions = [each.data["version"] for each in stream.until("finished") if each.id]
        assert versions == list(range(version + 1, room["version"] + 1))
        assert any(each.data.get("room") == room for each in inbox)
    assert check_dice(game.get("/rounds/1"), commitment) >= 39
    eventually(lambda: node.metric("dicehall_open_streams") == 0)
    assert ok(game.host.get("/v1/me/stats"))["rounds"] == 1
    assert refused(Person(node).post("/v1/rooms", {"variant": "x" * 500})) == (
        413,
        "body_too_large",
    )
    assert refused(node.http.get("/v2")) == (404, "not_found")
    assert node.http.head(game.path).content == b""
    assert all(node.http.get(path).is_success for path in ("/play", "/play/main.js", "/docs"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("redis", "settings", "cause"),
    [
        (None, {}, "Set DICEHALL_REDIS_URL"),
        (None, {"DICEHALL_ROUNDS_KEPT": "0"}, "DICEHALL_ROUNDS_KEPT"),
        ("appendonly no", {}, "appendonly yes"),
    ],
)
def test_it_does_not_start_where_serve_would_not(redis, settings, cause, launch):
    url = {"DICEHALL_REDIS_URL": launch(RedisServer, redis).url} if redis else {}
    env = clean_environment(**url, **settings)
    done = run(*command_for("uvicorn", 0), env=env, succeeds=False, timeout=60)
    assert cause in done.stdout + done.stderr
