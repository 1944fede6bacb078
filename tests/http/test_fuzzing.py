"""The service's reading of requests against h11's. FUZZ_CONNECTIONS makes it a longer run."""

import asyncio
import contextlib
import logging
import os
import random
import socket
from functools import partial
from itertools import pairwise

import h11
import uvloop

from tests.support.wire import BareServer

CONNECTIONS = int(os.environ.get("FUZZ_CONNECTIONS", 3000))

METHODS = [b"GET", b"POST", b"PATCH", b"DELETE", b"HEAD", b"OPTIONS"]
TARGETS = [b"/", b"/v1/me", b"/a%20b?c=d&e", b"http://localhost/a?b", b"http://localhost", b"*"]
HEADERS = [
    b"Authorization: Bearer a",
    b"X-Empty:",
    b"X-Spaced: \t a  b \t",
    b"X-Latin: \xe5",
    b"Expect: 100-continue",
    b"Connection: keep-alive",
    b"Connection: Upgrade\r\nUpgrade: h2c",
    b"Upgrade: websocket",
]
BODIES = [b"", b"{}", b"\r\n\r\n", b"0\r\n\r\n", b"GET /inner HTTP/1.1\r\nHost: a\r\n\r\n"]
ODD_LINES = [
    *(b"Content-Length: " + size for size in (b"0", b"2", b"+2", b"2, 2", b"0x2", b"", b"9" * 30)),
    *(
        b"Transfer-Encoding:" + coding
        for coding in (b"chunked", b"gzip, chunked", b"identity", b"", b"\tCHUNKED ", b"chunked,")
    ),
    b"Content-Length : 2",
    b"Content-Length: 99999999",
    b"Host: other",
    b"Connection: close",
    b"Proxy-Connection: close",
    b" folded",
    b": nameless",
    b"CONNECT a:1 HTTP/1.1",
    b"GET / HTTP/2.0",
    b"GET /",
    b"",
]
ODD_BYTES = [*(bytes([byte]) for byte in b'\r\n\t \0\x0b\x0c\x7f\xff:;,="#?0aF-'), b"\r\n", b""]


def chunked(rng, body):
    framed = b""
    for piece in split(rng, body):
        size = rng.choice([b"%x", b"%X", b"00%x", b"%x;a=b", b'%x;a="b"']) % len(piece)
        framed += b"%b\r\n%b\r\n" % (size, piece)
    trailers = rng.choices([b"Authorization: Bearer b\r\n", b"Host: b\r\n"], k=rng.randrange(3))
    return b"".join([framed, b"0\r\n", *trailers, b"\r\n"])


def sound_request(rng):
    headers, body = [b"Host: localhost", *rng.sample(HEADERS, rng.randrange(4))], rng.choice(BODIES)
    if rng.random() < 0.4:
        headers.append(b"Transfer-Encoding: chunked")
        body = chunked(rng, body)
    elif body:
        headers.append(b"Content-Length: %d" % len(body))
    rng.shuffle(headers)
    line = b"%b %b HTTP/1.1" % (rng.choice(METHODS), rng.choice(TARGETS))
    return b"\r\n".join([line, *headers, b"", body]) + rng.choice([b"", b"", b"\r\n"])


def damaged(rng, sent):
    match rng.randrange(4):
        case 0:
            lines = sent.split(b"\r\n")
            at = rng.randrange(len(lines))
            lines[at : at + rng.randrange(2)] = [rng.choice(ODD_LINES)]
            return b"\r\n".join(lines)
        case 1:
            return sent.replace(b"HTTP/1.1", rng.choice([b"HTTP/1.0", b"RTSP/1.0", b"HTTP/0.9"]), 1)
        case 2:
            at = rng.choice([at for at, byte in enumerate(sent) if byte in b"\r\n :;"])
        case _:
            at = rng.randrange(len(sent))
    return sent[:at] + rng.choice(ODD_BYTES) + sent[at + rng.randrange(2) :]


def split(rng, data):
    cuts = sorted({0, len(data), *rng.choices(range(len(data) + 1), k=rng.choice([0, 1, 3, 20]))})
    return [data[start:end] for start, end in pairwise(cuts)]


def as_h11_reads(sent):
    """Each whole request, up to the first that it refuses or that ends the connection."""
    # h11 alone does not skip the empty lines that RFC 9112 allows before a request.
    while sent := sent.lstrip(b"\r\n"):
        connection, body = h11.Connection(h11.SERVER), b""
        connection.receive_data(sent)
        try:
            if not isinstance(head := connection.next_event(), h11.Request):
                return
            while isinstance(event := connection.next_event(), h11.Data):
                body += event.data
        except h11.RemoteProtocolError:
            return
        if not isinstance(event, h11.EndOfMessage):
            return
        path, _, query = head.target.partition(b"#")[0].partition(b"?")
        if not path.startswith((b"/", b"*")):
            path = b"/" + path.partition(b"://")[2].partition(b"/")[2]
        yield head.method, path, query, head.http_version, comparable(head.headers), body
        options = b",".join(value for name, value in head.headers if name == b"connection")
        if head.http_version == b"1.0" or b"close" in map(bytes.strip, options.lower().split(b",")):
            return
        sent = connection.trailing_data[0]


def comparable(headers):
    """h11 puts a transfer coding in lower case."""
    return [(n, value.lower() if n == b"transfer-encoding" else value) for n, value in headers]


async def noting_app(noted, scope, receive, send):
    target = scope["raw_path"], scope["query_string"]
    method, version = scope["method"].encode(), scope["http_version"].encode()
    body = (await receive())["body"]
    noted.append((method, *target, version, comparable(scope["headers"]), body))
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"{}"})


async def converse(server, pieces):
    loop = asyncio.get_running_loop()
    with await server.connect() as ours, contextlib.suppress(ConnectionError):
        for piece in pieces:
            ours.send(piece)
            await asyncio.sleep(0)
        ours.shutdown(socket.SHUT_WR)
        async with asyncio.timeout(10):
            while await loop.sock_recv(ours, 65536):
                pass


async def fuzz(caplog):
    noted = []
    server = BareServer(partial(noting_app, noted))
    for seed in range(CONNECTIONS):
        rng = random.Random(seed)
        count, faults = rng.randint(1, 3), rng.choice([0, 1, 1, 1, 2, 3])
        sent = b"".join(sound_request(rng) for _ in range(count))
        for _ in range(faults):
            sent = damaged(rng, sent)
        noted.clear()
        await converse(server, split(rng, sent))
        await asyncio.gather(*server.state.tasks)
        assert noted == list(as_h11_reads(sent))[: len(noted)], (seed, sent)
        assert faults or len(noted) == count, (seed, sent)
        assert not caplog.records, (seed, sent)


def test_only_requests_that_h11_reads_alike_reach_the_app_and_no_error_is_logged(caplog):
    caplog.set_level(logging.WARNING)
    uvloop.run(fuzz(caplog))
