"""Answers as bytes. These also notice uvicorn changing under direct.py."""

from tests.support.api import Game
from tests.support.wire import Wire, head


def until(wire, ending):
    heard = b""
    while not heard.endswith(ending):
        heard += (byte := wire.socket.recv(1))
        assert byte
    return heard


def test_an_answer_arrives_in_one_piece(node):
    with Wire(node) as wire:
        for _ in range(200):
            answer = wire.send(head("GET /healthz")).socket.recv(65536)
            assert answer.startswith(b"HTTP/1.1 200 OK\r\n")
            assert b"\r\ndate: " in answer
            assert answer.endswith(b"}")


def test_an_answer_to_head_leaves_nothing_before_the_next(node):
    with Wire(node).send(head("HEAD /v1/variants"), head("GET /healthz")) as wire:
        assert b"content-length: " in until(wire, b"\r\n\r\n")
        assert wire.answer()[0] == 200


def test_a_caller_who_asks_to_close_gets_the_answer_first(node):
    with Wire(node).send(head("GET /healthz", "Connection: close")) as wire:
        assert (wire.answer()[0], wire.headers["connection"]) == (200, "close")
        assert wire.is_closed()


def test_each_change_is_one_well_framed_chunk_of_a_stream(node):
    game = Game.started(node)
    with Wire(node).send(head(f"GET {game.path}/events")) as wire:
        assert b"transfer-encoding: chunked" in until(wire, b"\r\n\r\n")

        def chunk_with(text):
            chunk = b""
            while text not in chunk:
                size = int(until(wire, b"\r\n"), 16)
                chunk = until(wire, b"\r\n").removesuffix(b"\r\n")
                assert len(chunk) == size
            return chunk

        chunk_with(b'"type":"snapshot"')
        for _ in range(3):
            version = game.do(game.host, "roll")["version"]
            assert b'"version":%d' % version in chunk_with(b'"type":"rolled"')
