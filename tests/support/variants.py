"""Making and publishing variants as a bare HTTP caller."""

import secrets

from tests.support.api import ok
from tests.support.processes import eventually
from tests.support.rules import new_rules


def make(person, rules=None):
    return ok(person.post("/v1/variants", rules or new_rules()))["id"]


def publish(moderator, rules=None, id=None):
    id = id or f"house-{secrets.token_hex(6)}"
    return ok(moderator("PUT", f"admin/variants/{id}", rules or new_rules()))["id"]


def described(node, id, **params):
    return ok(node.http.get(f"/v1/variants/{id}", params=params))


def solved(node, id):
    eventually(lambda: described(node, id)["solver"]["status"] == "ready", 120)
    return described(node, id)["solver"]
