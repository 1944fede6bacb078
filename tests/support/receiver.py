"""An app's webhook receiver on loopback, which checks each request with the standard's library."""

import base64
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

SECRET = "whsec_" + base64.b64encode(b"a secret that only tests know of").decode()


class Delivery(NamedTuple):
    id: str
    type: str
    data: dict
    status: int | None
    at: float
    body: bytes
    headers: dict


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder, status=204, headers=(), tls=None):
        """While `status` is None, it does not answer. A body that it promises never comes."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.status, self.deliveries, self.stopping = status, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.headers = {"location": "/elsewhere", **dict(headers)}
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)

    def taken(self, type=None):
        """The data of each webhook that was accepted, once for each id."""
        accepted = [each for each in self.deliveries if each.status == 204]
        return list({each.id: each.data for each in accepted if type in (None, each.type)}.values())

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A node that is killed leaves requests half sent."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        news, status = Webhook(SECRET).verify(body, dict(self.headers)), self.server.status
        id, headers = self.headers["webhook-id"], dict(self.headers)
        self.server.deliveries.append(
            Delivery(id, news["type"], news["data"], status, time.time(), body, headers)
        )
        if status is None:
            while self.server.status is None and not self.server.stopping.wait(0.05):
                pass
            return
        self.send_response(status)
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        if "content-length" in self.server.headers:
            self.server.stopping.wait()

    def log_message(self, *_):
        pass


def app_flags(events=None, /, **receivers):
    """Each app's API key is its name in capitals."""
    keys = {app.upper(): {"app": app} for app in receivers}
    wanted = {"events": events} if events else {}
    hooks = {
        app: {"url": each.url, "secret": SECRET, **wanted}
        for app, each in receivers.items()
        if each
    }
    return "--api-keys", json.dumps(keys), "--webhooks", json.dumps(hooks)
