import contextlib
import json
import signal
import socket
import time
from http.client import HTTPConnection

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually, free_port
from tests.support.receiver import SECRET, Receiver, app_flags


def sample(url, name, **labels):
    families = text_string_to_metric_families(httpx.get(url, verify=False).text)
    found = (each for family in families for each in family.samples if each.name == name)
    return sum(each.value for each in found if labels.items() <= each.labels.items())


@pytest.mark.parametrize("private", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_metrics_add_up_over_workers(private, store, launch):
    port = free_port()
    node = launch(Node, store.url, "--workers", 2, *(["--metrics-port", port] if private else []))
    url = f"http://127.0.0.1:{port if private else node.port}/metrics"
    assert node.http.get("/metrics").status_code == (404 if private else 200)
    children = psutil.Process(node.process.pid).children()
    workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
    node.http.headers["Connection"] = "close"
    game = Game.started(node)
    with contextlib.ExitStack() as streams:
        # With one worker stopped, the other must take the connection.
        for paused in workers:
            eventually(lambda: all(len(each.net_connections("tcp")) > 1 for each in workers))
            paused.suspend()
            try:
                streams.enter_context(game.stream())
                game.do(game.host, "roll")
            finally:
                paused.resume()
        route = "/v1/rooms/{room_id}/roll"
        assert sample(url, "dicehall_requests_total", route=route, status="200") == 2
        assert sample(url, "dicehall_request_seconds_count", route=route) == 2
        assert sample(url, "dicehall_moves_total") == sample(url, "dicehall_open_streams") == 2
        workers[0].kill()
        eventually(lambda: not psutil.pid_exists(workers[0].pid))
        assert sample(url, "dicehall_open_streams") == 1
        assert sample(url, "dicehall_moves_total") == 2


@pytest.mark.slow
def test_a_worker_may_be_slow_to_start_and_its_death_is_logged(store, tmp_path):
    def workers():
        children = psutil.Process(node.process.pid).children()
        return [child for child in children if "--multiprocessing-fork" in child.cmdline()]

    with contextlib.ExitStack() as stack:
        node = stack.push(Node(tmp_path, store.url, *store.with_database, "--workers", 2).spawn())
        slow = eventually(workers, 60)[0]
        slow.suspend()
        # uvicorn's own limit is 5 seconds.
        time.sleep(6.5)
        slow.resume()
        eventually(lambda: len(slow.net_connections("tcp")) > 1, 60)
        slow.kill()
        (line,) = eventually(lambda: [each for each in node.log_lines if "exit_code" in each], 60)
        assert (line["level"], line["pid"], line["exit_code"]) == ("warning", slow.pid, -9)
        eventually(lambda: len(workers()) == 2)


def test_on_the_public_port_metrics_are_for_this_machine_only(node, store, launch):
    behind_a_proxy = launch(Node, store.url, "--trusted-proxies", "127.0.0.1")
    for each in (node, behind_a_proxy):
        assert each.http.get("/metrics").status_code == 200
        for caller in ("203.0.113.1", "127.0.0.1"):
            answer = each.http.get("/metrics", headers={"X-Forwarded-For": caller})
            assert refused(answer) == (404, "not_found")


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_another_programs_metrics_folder_is_left_alone(workers, store, launch, tmp_path):
    elsewhere = str(tmp_path / "no such folder")
    node = launch(Node, store.url, "--workers", workers, PROMETHEUS_MULTIPROC_DIR=elsewhere)
    Person(node)
    assert sample(f"{node.url}/metrics", "dicehall_requests_total", route="/v1/players") == 1


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_on_sigterm_a_node_hands_its_streams_over_and_exits(workers, node, store, launch):
    leaving = launch(Node, store.url, "--drain-seconds", 4, "--workers", workers)
    game = Game.started(leaving)
    with game.stream(url=game.access["events_url"]) as stream:
        cursor = next(stream).id
        leaving.process.terminate()
        assert {message.type for message in stream} == {"presence"}
    if workers == 1:
        assert refused(leaving.http.get("/readyz")) == (503, "shutting_down")
    game.do(game.host, "roll", via=leaving)
    assert leaving.process.wait(20) == 0
    with game.stream(via=node, after=cursor) as stream:
        assert next(stream).type == "rolled"


def test_a_request_that_outlasts_the_shutdown_is_told_to_try_again(store, launch):
    game = Game.started(launch(Node, store.url))
    with contextlib.closing(HTTPConnection("127.0.0.1", game.node.port, timeout=30)) as slow:
        slow.putrequest("POST", f"{game.path}/roll")
        slow.putheader("Authorization", f"Bearer {game.host.token}")
        slow.putheader("Content-Length", 2)
        slow.endheaders(b"{")
        assert game.room["version"] == 3
        assert game.node.stop(signal.SIGTERM) == 0
        answer = slow.getresponse()
        assert (answer.status, answer.getheader("Retry-After")) == (503, "1")
        assert json.load(answer)["code"] == "shutting_down"


@pytest.mark.slow
def test_a_reader_that_never_reads_is_dropped_and_holds_nobody_up(store, launch):
    node = launch(Node, store.url, "--no-rate-limit")
    seats = [{"kind": "player", "name": "🎲" * 40}] * 8
    game = Person(node).create(seats=seats, auto_start=True)
    game.do(game.host, "roll")
    with socket.socket() as stuck, game.stream() as attentive:
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(("127.0.0.1", node.port))
        stuck.sendall(f"GET {game.path}/events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        attentive.until("snapshot")
        for number in range(10_000):
            version = game.do(game.host, "hold", held=[number % 5])["version"]
            assert attentive.next_event().data["version"] == version
            if number % 100 == 0 and node.metric("dicehall_slow_readers_total"):
                break
        assert node.metric("dicehall_slow_readers_total") == 1
        assert node.metric("dicehall_open_streams") == 1
        assert node.stop(signal.SIGTERM) == 0


def test_the_admin_commands(launch, run_dicehall):
    node = launch(Node, None)
    game, other = Game.started(node), Game.started(node)

    def admin(*arguments, **options):
        return run_dicehall("admin", *arguments, "--data-dir", node.folder / ".dicehall", **options)

    assert json.loads(admin("show-room", game.id).stdout) == game.room
    with game.stream() as stream:
        admin("close-room", game.id)
        assert stream.until("closed")[-1].data["room"]["result"]["reason"] == "abandoned"
    eventually(lambda: ok(game.host.get("/v1/me/stats"))["rounds"] == 1)
    admin("delete-player", other.guest.id)
    assert other.room["result"]["winner"] == 0
    eventually(lambda: other.guest.get("/v1/me").status_code == 401)
    assert "no such room" in admin("show-room", "nothing", check=False).stderr
    assert "no such player" in admin("delete-player", other.guest.id, check=False).stderr
    assert "--redis-url" in run_dicehall("admin", "show-room", game.id, check=False).stderr


def test_admin_commands_act_with_the_services_settings(launch, run_dicehall):
    store, receiver, year = launch(RedisServer), launch(Receiver), 365 * 24 * 3600

    def admin(*arguments, **options):
        return run_dicehall("admin", *arguments, "--redis-url", store.url, **options)

    assert "Start one" in admin("webhooks", check=False).stderr
    node = launch(Node, store.url, "--room-ttl-seconds", year, *app_flags(tavern=receiver))
    shared = store.client.get("dicehall:settings").decode()
    assert not any(secret in shared for secret in (SECRET, "TAVERN", "://"))

    node.http.headers["X-API-Key"] = "TAVERN"
    closed, left = Game.started(node), Game.started(node)
    admin("close-room", closed.id)
    eventually(lambda: [news["room_id"] for news in receiver.taken("finished")] == [closed.id] * 2)
    admin("delete-player", left.guest.id)
    (key,) = store.client.keys(f"*:room:{left.id}")
    assert store.client.ttl(key) > year - 60
