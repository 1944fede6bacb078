import pytest
from redis.crc import key_slot

from tests.support.api import Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually, free_port
from tests.support.topologies import PASSWORD, Cluster, Sentinel, Single, Tls, command


@pytest.mark.parametrize("kind", [pytest.param(Single, marks=pytest.mark.slow), Sentinel, Cluster])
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


def test_a_cluster_that_announces_addresses_for_a_certificate_of_names(
    launch, run_dicehall, tmp_path
):
    tls = Tls(tmp_path, "DNS:localhost")
    lines = ["cluster-enabled yes", f"cluster-port {free_port()}", "cluster-announce-ip 127.0.0.1"]
    server = launch(RedisServer, *lines, tls=tls, ssl_check_hostname=False)
    command(server, "CLUSTER", "ADDSLOTSRANGE", 0, 16383)
    url = f"rediss+cluster://localhost:{server.port}?ssl_ca_certs={tls.certificate}"
    (line,) = run_dicehall(
        "serve", "--port", 0, "--redis-url", url, check=False
    ).stderr.splitlines()
    assert "ssl_check_hostname=false" in line and "cluster-announce-hostname" in line

    eventually(lambda: b"cluster_state:ok" in command(server, "CLUSTER", "INFO"))
    assert Person(launch(Node, f"{url}&ssl_check_hostname=false")).create()
    server.client.config_set("cluster-announce-hostname", "localhost")
    server.client.config_set("cluster-preferred-endpoint-type", "hostname")
    assert Person(launch(Node, url)).create()
