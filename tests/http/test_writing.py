"""Answers as bytes. These also notice uvicorn changing under protocol.py."""

import asyncio
import contextlib
import socket

import pytest
import uvloop

from tests.support.api import Game
from tests.support.processes import eventually
from tests.support.wire import BareServer, Wire, head


def test_an_answer_arrives_in_one_piece(node):
    with Wire(node) as wire:
        for _ in range(200):
            answer = wire.send(head("GET /healthz")).socket.recv(65536)
            assert answer.startswith(b"HTTP/1.1 200 OK\r\n")
            assert b"\r\ndate: " in answer
            assert answer.endswith(b"}")


def test_an_answer_to_head_leaves_nothing_before_the_next(node):
    with Wire(node).send(head("HEAD /v1/variants"), head("GET /healthz")) as wire:
        assert b"content-length: " in wire.until(b"\r\n\r\n")
        assert wire.answer()[0] == 200


def test_a_caller_who_asks_to_close_gets_the_answer_first(node):
    with Wire(node).send(head("GET /healthz", "Connection: close")) as wire:
        assert (wire.answer()[0], wire.headers["connection"]) == (200, "close")
        assert wire.is_closed()


def test_each_change_is_one_well_framed_chunk_of_a_stream(node):
    game = Game.started(node)
    with Wire(node).send(head(f"GET {game.path}/events")) as wire:
        assert b"transfer-encoding: chunked" in wire.until(b"\r\n\r\n")

        def chunk_with(text):
            chunk = b""
            while text not in chunk:
                size = int(wire.until(b"\r\n"), 16)
                chunk = wire.until(b"\r\n").removesuffix(b"\r\n")
                assert len(chunk) == size
            return chunk

        chunk_with(b'"type":"snapshot"')
        for _ in range(3):
            version = game.do(game.host, "roll")["version"]
            assert b'"version":%d' % version in chunk_with(b'"type":"rolled"')


def test_a_stream_over_http_1_0_has_no_chunks(node):
    game = Game.started(node)
    with Wire(node).send(f"GET {game.path}/events HTTP/1.0\r\n\r\n".encode()) as wire:
        headers = wire.until(b"\r\n\r\n")
        assert b"connection: close" in headers and b"transfer-encoding" not in headers
        body = wire.until(b'"type":"snapshot"')
        game.do(game.host, "roll")
        assert b"\r" not in body + wire.until(b'"type":"rolled"')


@pytest.mark.parametrize("sent", [b"", b"\r\n", head("GET /healthz"), b"a" * 50_000], ids=len)
def test_a_stream_is_freed_as_soon_as_its_reader_leaves(node, sent):
    game = Game.started(node)
    eventually(lambda: not node.metric("dicehall_open_streams"))
    with Wire(node).send(head(f"GET {game.path}/events")) as wire:
        wire.until(b'"type":"presence"')
        assert node.metric("dicehall_open_streams") == 1
        with contextlib.suppress(OSError):
            wire.send(sent).socket.shutdown(socket.SHUT_WR)
        eventually(lambda: not node.metric("dicehall_open_streams"), 3)


def test_giving_up_on_a_reader_who_does_not_read_cuts_them_off_with_no_error(caplog):
    async def impatient_app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(0.1):
                while True:
                    await send({"type": "http.response.body", "body": bytes(9999), "more_body": 1})

    async def never_read():
        server = BareServer(impatient_app)
        with await server.connect() as ours:
            ours.send(head("GET /"))
            async with asyncio.timeout(5):
                while server.state.connections:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    uvloop.run(never_read())
    assert not caplog.records
