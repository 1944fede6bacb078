"""What the service asks of a connection. These also notice uvicorn changing under protocol.py."""

import contextlib
import json
import select
import socket
import time

import pytest

from tests.support.api import Game, Person, ok, refused
from tests.support.processes import Node
from tests.support.wire import Wire, head

H2C = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABkAAQCAAAA")
WEBSOCKET = ("Connection: upgrade", "Upgrade: websocket")
HELD = b'{"held":[0,1]}'


@pytest.fixture
def game(node):
    game = Game.started(node)
    game.do(game.host, "roll")
    return game


@pytest.fixture(scope="module")
def impatient(tmp_path_factory, store):
    flags = ["--request-seconds", 1, "--keep-alive-seconds", 3]
    with Node(tmp_path_factory.mktemp("node"), store.url, *flags) as started:
        yield started


def command(game, action, *headers):
    return head(f"POST {game.path}/{action}", f"Authorization: Bearer {game.host.token}", *headers)


def sized(game, action, body, *headers):
    return command(game, action, f"Content-Length: {len(body)}", *headers) + body


def chunked(game, action, body, *headers):
    chunks = b"".join(b"1\r\n%c\r\n" % byte for byte in body) + b"0\r\n\r\n"
    return command(game, action, "Transfer-Encoding: chunked", *headers) + chunks


@pytest.mark.parametrize("offer", [H2C, WEBSOCKET, ()], ids=["h2c", "websocket", "none"])
@pytest.mark.parametrize("framing", [sized, chunked])
@pytest.mark.parametrize("piece_size", [10_000, 1])
def test_the_body_is_read_whatever_upgrade_is_offered(game, offer, framing, piece_size):
    request = framing(game, "roll", HELD, *offer)
    with Wire(game.node) as wire:
        wire.send(*(request[at : at + piece_size] for at in range(0, len(request), piece_size)))
        status, room = wire.answer()
        assert (status, room["turn"]["held"]) == (200, [0, 1])
        assert wire.send(head(f"GET {game.path}", *offer)).answer() == (200, room)


def test_a_body_that_waits_for_100_continue_is_read(game):
    request = sized(game, "roll", HELD, "Expect: 100-continue", *H2C)
    with Wire(game.node) as wire:
        assert wire.send(request.removesuffix(HELD)).socket.recv(99).startswith(b"HTTP/1.1 100")
        assert wire.send(HELD).answer()[1]["turn"]["held"] == [0, 1]


def test_pipelined_requests_are_answered_in_order(game):
    bodies = [json.dumps({"held": [number % 5]}).encode() for number in range(30)]
    requests = [(sized, chunked)[n % 2](game, "hold", body) for n, body in enumerate(bodies)]
    with Wire(game.node).send(b"\r\n".join(requests)) as wire:
        held = [wire.answer()[1]["turn"]["held"] for _ in requests]
    assert held == [[number % 5] for number in range(30)]


def test_a_body_with_no_length_is_not_taken_for_no_body(game):
    before = game.room
    with Wire(game.node).send(command(game, "roll") + HELD) as wire:
        status, problem = wire.answer()
    assert (status, "Content-Length" in problem["detail"]) == (400, True)
    assert game.room == before


@pytest.mark.parametrize("framing", [sized, chunked])
def test_a_request_that_is_cut_short_does_nothing(game, framing):
    before = game.room
    with Wire(game.node).send(framing(game, "roll", b"{} ")[:-1]) as wire:
        wire.socket.shutdown(socket.SHUT_WR)
        assert wire.is_closed()
    assert game.room == before


def test_a_trailer_does_not_pass_for_a_header(node):
    me, other = Person(node, name="Me"), Person(node, name="Other")
    sent = head("PATCH /v1/me", f"Authorization: Bearer {me.token}", "Transfer-Encoding: chunked")
    sent += f'e\r\n{{"name":"New"}}\r\n0\r\nAuthorization: Bearer {other.token}\r\n\r\n'.encode()
    with Wire(node).send(sent) as wire:
        assert wire.answer()[0] == 200
    assert [ok(each.get("/v1/me"))["name"] for each in (me, other)] == ["New", "Other"]


def test_a_caller_who_has_closed_their_half_gets_every_answer(game):
    with Wire(game.node).send(sized(game, "hold", HELD) + sized(game, "roll", HELD)) as wire:
        wire.socket.shutdown(socket.SHUT_WR)
        assert [wire.answer()[1]["turn"]["rolls_left"] for _ in range(2)] == [2, 1]
        assert wire.is_closed()


def test_http_1_0_needs_no_host_and_is_not_told_to_continue(node):
    sent = b"POST /v1/players HTTP/1.0\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n"
    with Wire(node).send(sent) as wire:
        assert not select.select([wire.socket], [], [], 0.2)[0]
        assert wire.send(b"{}").answer()[0] == 201


def test_a_body_that_is_too_large_is_not_asked_for(node):
    logged = len(node.output)
    sent = head("POST /v1/players", "Expect: 100-continue", "Content-Length: 99999999")
    with Wire(node).send(sent) as wire:
        assert wire.until(b"\r\n").startswith(b"HTTP/1.1 413")
        ok(node.http.get("/healthz"))
    assert '"level":"error"' not in node.output[logged:]


@pytest.mark.parametrize(
    ("beginning", "filler", "refusal"),
    [
        (b"GET /healthz?", b"a", (414, "url_too_long")),
        (b"GET /healthz HTTP/1.1\r\nX-Long: ", b"a", (431, "headers_too_large")),
        (b"GET /healthz HTTP/1.1\r\n", b"a", (431, "headers_too_large")),
        (b"GET /healthz HTTP/1.1\r\n", b"a:b\r\n", (431, "headers_too_large")),
        (head("GET /healthz", "Content-Length: 99999999"), b"", (413, "body_too_large")),
        (
            head("GET /healthz", "Transfer-Encoding: chunked"),
            b"1\r\na\r\n",
            (413, "body_too_large"),
        ),
        (head("GET /", "Transfer-Encoding: chunked") + b"1;", b"a", (413, "body_too_large")),
        (head("GET /", "Transfer-Encoding: chunked") + b"0\r\nX: ", b"a", (413, "body_too_large")),
        (b"\x16\x03\x01\x02\x00", b"", (400, "invalid_request")),
        (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", b"", (400, "invalid_request")),
        (head("CONNECT localhost:80"), b"", (400, "invalid_request")),
        (b"GET /healthz HTTP/1.1\r\n\r\n", b"", (400, "invalid_request")),
        (head("GET /healthz", "Host: other"), b"", (400, "invalid_request")),
        (head("GET /healthz", "Transfer-Encoding: gzip, chunked"), b"", (400, "invalid_request")),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_request_past_a_limit_is_refused_before_it_ends(node, beginning, filler, refusal):
    with Wire(node).send(beginning, filler * 40_000) as wire:
        assert wire.refusal() == refusal
        assert wire.headers["access-control-allow-origin"] == "*"
        assert wire.is_closed()


def test_a_request_within_the_limits_is_answered(node):
    ok(node.http.get(f"/healthz?{'a' * 8000}", headers={"Cookie": "c" * 30_000}))
    assert refused(node.http.get(f"/healthz?{'a' * 8200}")) == (414, "url_too_long")


@pytest.mark.parametrize("sent", [5, 60, -1], ids=["url", "headers", "body"])
def test_a_request_that_stops_half_way_is_refused(impatient, sent):
    request = head("POST /v1/players", "Content-Length: 2") + b"{}"
    with Wire(impatient) as fresh, Wire(impatient) as reused:
        assert reused.send(request).answer()[0] == 201
        for wire in (fresh.send(request[:sent]), reused.send(request[:sent])):
            assert wire.refusal() == (408, "request_timeout")
            assert wire.is_closed()


def test_trickling_buys_no_more_time(impatient):
    with Wire(impatient).send(b"GET /healthz HTTP/1.1\r\nX-Slow: ") as wire:
        for _ in range(150):
            if select.select([wire.send(b"a").socket], [], [], 0.1)[0]:
                break
        else:
            pytest.fail("The request is still being waited for.")
        assert wire.refusal() == (408, "request_timeout")


def test_silent_and_idle_connections_are_closed_but_a_stream_is_not(impatient):
    game = Game.started(impatient)
    with Wire(impatient) as silent, Wire(impatient) as idle, game.stream() as stream:
        assert idle.send(head("GET /healthz")).answer()[0] == 200
        assert silent.is_closed()
        time.sleep(0.5)
        assert idle.send(head("GET /healthz")).answer()[0] == 200
        assert idle.send(b"\r\n").is_closed()
        game.do(game.host, "roll")
        assert stream.until("rolled")


def test_one_address_may_leave_only_so_many_requests_unfinished(store, launch):
    node = launch(Node, store.url, "--requests-waiting", 3)
    with contextlib.ExitStack() as stack:
        wires = [stack.enter_context(Wire(node)).send(b"GET /heal") for _ in range(4)]
        (last,), _, _ = select.select([wire.socket for wire in wires], [], [], 15)
        assert next(each for each in wires if each.socket is last).refusal()[0] == 429
        neighbour = stack.enter_context(Wire(node, "127.0.0.2")).send(b"GET /heal")
        assert neighbour.send(b"thz HTTP/1.1\r\nHost: a\r\n\r\n").answer()[0] == 200


def test_a_caller_who_is_told_to_try_later_is_made_to_rest_but_a_proxy_is_not(store, launch):
    node = launch(Node, store.url, "--players-per-hour", 1, "--trusted-proxies", "127.0.0.32")

    def seconds_for(refusals, source):
        with Wire(node, source) as wire:
            assert wire.send(head("POST /v1/players")).answer()[0] == 201
            began = time.monotonic()
            wire.send(head("POST /v1/players") * refusals)
            assert {wire.answer()[0] for _ in range(refusals)} == {429}
            return time.monotonic() - began

    shortest_rest = 0.1
    assert seconds_for(4, "127.0.0.31") > 3 * shortest_rest
    assert seconds_for(101, "127.0.0.32") < 100 * shortest_rest
