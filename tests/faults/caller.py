"""An app's user who asks any node, again and again, until one answers."""

import contextlib
import time
import uuid

import httpx

from tests.support.api import ok


class Caller:
    def __init__(self, nodes, rng, name):
        self._nodes, self._rng, self._headers = nodes, rng, {"X-API-Key": "TAVERN"}
        made = self.call("POST", "/v1/players", external_id=name)
        self.id, self._headers["Authorization"] = made["id"], f"Bearer {made['token']}"

    def call(self, method, path, may_be_too_soon=False, **body):
        headers = self._headers | {"Idempotency-Key": uuid.uuid4().hex}
        for _ in range(600):
            with contextlib.suppress(httpx.TransportError):
                http = self._rng.choice(self._nodes).http
                answer = http.request(method, path, json=body or None, headers=headers)
                if answer.status_code == 409 and may_be_too_soon:
                    return None
                if answer.status_code != 503:
                    return None if answer.status_code == 204 else ok(answer)
            time.sleep(0.1)
        raise AssertionError(f"{method} {path} was never answered.")
