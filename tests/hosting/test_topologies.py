import pytest
from redis.crc import key_slot

from tests.support.api import Game, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.topologies import PASSWORD, Cluster, Sentinel, Single, command


@pytest.mark.parametrize("kind", [Single, Sentinel, Cluster])
def test_games_are_played_and_followed_with_passwords_and_tls(kind, launch):
    topology = launch(kind, secured=True)
    node = launch(Node, topology.url)
    for _ in range(25):
        game = Game.started(node, "poker-dice")
        with game.stream(url=game.access["events_url"]) as stream:
            stream.until("snapshot")
            room = game.play_out()
            assert stream.until("finished")[-1].data["room"] == room
    eventually(lambda: ok(game.guest.get("/v1/me/stats"))["rounds"] == 1)
    assert all(server.client.info("keyspace") for server in topology.primaries)
    assert node.metric("dicehall_redis_errors_total") == 0
    assert [line for line in node.log_lines if line["level"] != "info"] == []
    assert PASSWORD not in node.output


def test_a_wrong_password_or_an_unknown_certificate_is_one_clear_line(launch, run_dicehall):
    url = launch(Single, secured=True).url
    for wrong, reason in [
        (url.replace(":p%40", ":x%40"), "password"),
        (url.split("?")[0], "certif"),
    ]:
        (line,) = run_dicehall(
            "serve", "--port", 0, "--redis-url", wrong, check=False
        ).stderr.splitlines()
        assert reason in line


def test_a_room_is_played_while_its_slot_migrates_but_its_round_ends_after(launch, run_dicehall):
    cluster = launch(Cluster)
    game = Game.started(launch(Node, cluster.url))
    source = next(each for each in cluster.primaries if each.client.keys(f"*:room:{game.id}"))
    target = next(each for each in cluster.primaries if each is not source)
    slot = key_slot(source.client.keys(f"*:room:{game.id}")[0])
    source_id, target_id = (command(each, "CLUSTER", "MYID") for each in (source, target))
    with game.stream(after="3") as stream:
        command(target, "CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        command(source, "CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        keys = command(source, "CLUSTER", "GETKEYSINSLOT", slot, 100)
        source.client.migrate("127.0.0.1", target.port, keys, 0, 5000)
        assert game.room["version"] == 3
        room = game.do(game.host, "roll")
        assert refused(game.send(game.host, "resign", key="k")) == (503, "store_unavailable")
        for server in (target, source):
            command(server, "CLUSTER", "SETSLOT", slot, "NODE", target_id)
        assert game.do(game.host, "resign", key="k")["status"] == "finished"
        assert stream.until("rolled")[-1].data["dice"] == room["turn"]["dice"]
    plain = run_dicehall("serve", "--port", 0, "--redis-url", source.url, check=False)
    assert "redis+cluster://" in plain.stderr


def test_settings_that_would_lose_rooms_are_warned_of_at_start(launch):
    store = launch(RedisServer, "appendonly no", "maxmemory-policy volatile-lru")
    warnings = [
        line["event"] for line in launch(Node, store.url).log_lines if line["level"] == "warning"
    ]
    assert len(warnings) == 2
    assert "volatile-lru" in warnings[0] and "appendonly yes" in warnings[1]
