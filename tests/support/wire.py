"""HTTP written byte by byte, as no client library would."""

import json
import socket
from http.client import HTTPResponse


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

    def is_closed(self):
        return self.socket.recv(1) == b""
