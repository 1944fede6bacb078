"""A loopback TCP proxy that can lose, delay, change or cut what passes through it."""

import contextlib
import socket
import threading


class Cut(Exception):
    """Raised by a hook to drop the connection, and with it the data in hand."""


class Proxy:
    """`on_request` and `on_answer` see each chunk, and a dict that is the connection's own.

    If they return bytes, those go on in its place.
    """

    def __init__(self, port, on_request=None, on_answer=None):
        self.target = ("127.0.0.1", port)
        self._hooks = (on_request, on_answer)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _close(*self._sockets)

    def drop_connections(self):
        _close(*self._sockets[1:])

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server, notes = socket.create_connection(self.target), {}
                for each in (client, server):
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._sockets += [client, server]
                for ends, hook in zip(
                    [(client, server), (server, client)], self._hooks, strict=True
                ):
                    threading.Thread(target=_pump, args=(*ends, hook, notes), daemon=True).start()


def _pump(source, sink, hook, notes):
    with contextlib.suppress(OSError, Cut):
        while data := source.recv(65536):
            changed = hook and hook(data, notes)
            sink.sendall(changed if isinstance(changed, bytes) else data)
    _close(source, sink)


def _close(*sockets):
    for each in sockets:
        with contextlib.suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
