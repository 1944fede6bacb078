"""HTTP written byte by byte, as no client library would."""

import asyncio
import json
import socket
from functools import partial
from http.client import HTTPResponse

import uvicorn
from uvicorn.server import ServerState

from dicehall.common.settings import Settings
from dicehall.node.bounds import Bounds
from dicehall.node.protocol import BoundedProtocol


def head(line, *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


class Wire:
    def __init__(self, node, source="127.0.0.1"):
        self.socket = socket.create_connection(("127.0.0.1", node.port), 20, (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def makefile(self, mode):
        """Unbuffered, so that reading one answer takes nothing of the next."""
        return self.socket.makefile(mode, buffering=0)

    def send(self, *pieces):
        for piece in pieces:
            self.socket.sendall(piece)
        return self

    def answer(self):
        response = HTTPResponse(self)
        response.begin()
        self.headers, body = response.headers, b""
        while piece := response.read(65536):
            body += piece
        return response.status, json.loads(body)

    def refusal(self):
        status, problem = self.answer()
        return status, problem.get("code")

    def until(self, ending):
        heard = b""
        while not heard.endswith(ending):
            heard += (byte := self.socket.recv(1))
            assert byte, heard
        return heard

    def is_closed(self):
        return self.socket.recv(1) == b""


class BareServer:
    """The service's protocol in this process, around any ASGI app."""

    def __init__(self, app):
        config = uvicorn.Config(app, interface="asgi3", log_config=None)
        self.state, bounds = ServerState(), Bounds(Settings())
        self._protocol = partial(
            BoundedProtocol, bounds, config=config, server_state=self.state, app_state={}
        )

    async def connect(self):
        ours, theirs = socket.socketpair()
        ours.setblocking(False)
        await asyncio.get_running_loop().connect_accepted_socket(self._protocol, theirs)
        return ours
