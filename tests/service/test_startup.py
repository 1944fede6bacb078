import contextlib
import os
import pty
import re
import signal
import subprocess
import sys

import httpx
import psutil
import pytest

from tests.support.api import Game, Person, ok, refused
from tests.support.processes import (
    DICEHALL,
    Node,
    RedisServer,
    clean_environment,
    eventually,
    free_port,
    run,
)
from tests.support.wire import Wire, head


@pytest.fixture
def started_as_users_do(monkeypatch):
    monkeypatch.setattr(Node, "forks", False)


def embedded_servers(node):
    children = psutil.Process(node.process.pid).children(recursive=True)
    return [child for child in children if child.name() in ("redis-server", "valkey-server")]


def has_ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("redis://:hunter2@127.0.0.1:{port}", "Cannot reach Redis at 127.0.0.1:"),
        (
            "redis+sentinel://:hunter2@127.0.0.1:{port}/main?sentinel_password=hunter2",
            "Cannot reach",
        ),
        ("redis+cluster://:hunter2@127.0.0.1:{port}", "Cannot reach"),
        ("http://:hunter2@127.0.0.1:{port}", "URL is not valid"),
        ("redis://:hunter2@127.0.0.1:{port}?colour=red", "URL is not valid"),
    ],
)
def test_redis_that_cannot_be_reached_at_start_is_one_clear_line(url, reason, run_dicehall):
    done = run_dicehall(
        "serve", "--port", 0, "--redis-url", url.format(port=free_port()), check=False
    )
    (line,) = (done.stdout + done.stderr).splitlines()
    assert reason in line
    assert "hunter2" not in line


@pytest.mark.slow
@pytest.mark.usefixtures("started_as_users_do")
def test_a_port_in_use_is_one_clear_line(node, store, run_dicehall):
    done = run_dicehall(
        "serve", check=False, DICEHALL_PORT=str(node.port), DICEHALL_REDIS_URL=store.url
    )
    assert (
        done.stderr == f"Error: Cannot listen on 127.0.0.1:{node.port}: Address already in use.\n"
    )


def test_redis_that_goes_away_is_a_503_and_is_found_again(launch):
    store = launch(RedisServer, "appendfsync always")
    node = launch(Node, store.url)
    game = Game.started(node)
    with game.stream() as stream:
        stream.until("snapshot")
        store.kill()
        answer = game.send(game.host, "roll", key="k")
        assert refused(answer) == refused(node.http.get("/readyz")) == (503, "store_unavailable")
        assert answer.headers["retry-after"] == "1"
        assert ok(node.http.get("/healthz")) == {"status": "ok"}
        store.start()
        assert ok(node.http.get("/readyz")) == {"status": "ok"}
        room = game.do(game.host, "roll", key="k")
        *before, rolled = stream.until("rolled")
        assert rolled.data["dice"] == room["turn"]["dice"]
        assert [message.type for message in before].count("snapshot") <= 1


@pytest.mark.slow
@pytest.mark.usefixtures("started_as_users_do")
@pytest.mark.parametrize("source", ["path", "wheel"])
def test_the_embedded_server_is_private_and_stops_with_the_service(source, launch):
    node = launch(Node, None, **({"PATH": "/nowhere"} if source == "wheel" else {}))
    (server,) = embedded_servers(node)
    assert server.net_connections("inet") == []
    game = Game.started(node)
    room = game.do(game.host, "roll")
    assert node.stop() == 0
    assert has_ended(server)
    node.start()
    assert game.room == room


@pytest.mark.parametrize("victims", ["service", "service and guardian", "everything"])
def test_a_second_start_after_kill_9_recovers_the_embedded_server(victims, launch):
    node = launch(Node, None, "--data-dir", "a folder/" + "long" * 30)
    game = Game.started(node)
    room = game.do(game.host, "roll")
    (server,) = embedded_servers(node)
    if victims != "service":
        for process in psutil.Process(node.process.pid).children(recursive=True):
            if victims == "everything" or process != server:
                process.kill()
    node.kill()
    if victims == "service":
        eventually(lambda: has_ended(server))
    node.start()
    assert has_ended(server)
    assert game.room == room


def test_an_embedded_server_that_dies_is_started_again(launch):
    game = Game.started(node := launch(Node, None))
    room = game.do(game.host, "roll")
    embedded_servers(node)[0].kill()
    eventually(lambda: node.http.get(game.path).json() == room)


@pytest.mark.slow
@pytest.mark.usefixtures("started_as_users_do")
def test_workers_do_not_outlive_a_killed_service(launch):
    node = launch(Node, None, "--workers", 2)
    game = Game.started(node)
    family = psutil.Process(node.process.pid).children(recursive=True)
    node.kill()
    eventually(lambda: all(map(has_ended, family)))
    node.start()
    assert game.room["status"] == "playing"


def test_two_services_cannot_share_a_data_folder(launch, run_dicehall):
    node = launch(Node, None)
    done = run_dicehall("serve", "--port", 0, "--data-dir", node.folder / ".dicehall", check=False)
    assert "Another dicehall is using" in done.stderr
    assert Person(node).create().room["status"] == "lobby"


def test_logs_are_json_lines_with_a_request_id(node):
    answer = node.http.get("/v1/variants/craps", headers={"X-Request-Id": "from-the-proxy"})
    assert answer.headers["x-request-id"] == "from-the-proxy"
    (line,) = eventually(
        lambda: [line for line in node.log_lines if line.get("request_id") == "from-the-proxy"]
    )
    assert (line["route"], line["status"]) == ("/v1/variants/{variant}", 404)
    made_up = {node.http.get("/healthz").headers["x-request-id"] for _ in range(3)}
    assert len(made_up) == 3


def test_logs_on_a_terminal_are_plain_text_and_ctrl_c_is_quiet(store):
    ours, theirs = pty.openpty()
    command = [*DICEHALL, "serve", "--port", "0", "--redis-url", store.url, *store.with_database]
    with subprocess.Popen(
        command, stdout=theirs, stderr=subprocess.PIPE, env=clean_environment()
    ) as service:
        line = re.sub(r"\x1b\[\d+m", "", os.read(ours, 4096).decode())
        ok(httpx.get(re.search(r"url=(\S+)", line)[1] + "/readyz", timeout=20))
        service.send_signal(signal.SIGINT)
        assert service.communicate(timeout=20)[1] == b""
    os.close(ours)
    os.close(theirs)
    assert re.match(r"\d\d:\d\d:\d\d \[info +\] serving +url=http://127.0.0.1:\d+", line)


def test_cors_allows_any_origin_unless_a_setting_narrows_it(node, store, launch):
    def preflight(via, origin):
        asked = {"Access-Control-Request-Method": "POST", "Origin": origin}
        asked["Access-Control-Request-Headers"] = "authorization, idempotency-key"
        return via.http.options("/v1/rooms", headers=asked)

    headers = preflight(node, "https://any.example").headers
    assert headers["access-control-allow-origin"] == "*"
    assert "idempotency-key" in headers["access-control-allow-headers"]
    assert "ETag" in node.http.get("/healthz").headers["access-control-expose-headers"]

    narrow = launch(Node, store.url, DICEHALL_CORS_ORIGINS="https://a.example/, https://b.example")
    allowed = preflight(narrow, "https://a.example")
    assert allowed.headers["access-control-allow-origin"] == "https://a.example"
    other = preflight(narrow, "https://c.example")
    assert refused(other) == (403, "origin_not_allowed")
    assert "access-control-allow-origin" not in other.headers


@pytest.mark.slow
def test_where_there_is_no_fcntl_only_serve_is_refused(tmp_path):
    """As on Windows."""
    script = "import sys; sys.modules.update(fcntl=None, resource=None, uvloop=None); "
    script += "from dicehall.cli import main; main()"

    def dicehall(*arguments, **options):
        return run(sys.executable, "-c", script, *arguments, cwd=tmp_path, **options)

    assert "/v1/rooms" in dicehall("openapi").stdout
    assert "4 games" in dicehall("arena", "poker-dice", "--games", 4).stdout
    assert "Linux or macOS" in dicehall("serve", succeeds=False).stderr


@pytest.mark.slow
def test_the_file_limit_is_raised_as_far_as_it_can_be(store, launch):
    lowered = ["/bin/sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *DICEHALL]
    node = launch(Node, store.url, program=lowered)
    with contextlib.ExitStack() as stack:
        wires = [stack.enter_context(Wire(node)) for _ in range(300)]
        assert {wire.send(head("GET /healthz")).answer()[0] for wire in wires} == {200}
