import copy
import dataclasses
import json

import pytest

from dicehall.app.contract.document import document
from dicehall.app.features import operations
from tests.upgrade.interface import FOLDER, body_defaults
from tests.upgrade.narrowing import breaks

RELEASED = json.loads((FOLDER / "openapi.json").read_text())
ROLL = ("paths", "/v1/rooms/{room_id}/roll", "post")
SCHEMAS = ("components", "schemas")
GONE = object()


def changed(*path, to):
    spec = node = copy.deepcopy(RELEASED)
    for step in path[:-1]:
        node = node[step]
    if to is GONE:
        del node[path[-1]]
    else:
        node[path[-1]] = to
    return spec


def test_the_api_has_lost_and_narrowed_nothing():
    # No rules that 0.3.0 had can give so many outcomes that these are null.
    assert sorted(breaks(RELEASED, document())) == [
        f"GET /v1/variants/{{variant}}/odds 200.items[].{field} may now be null"
        for field in ("out_of", "ways")
    ]


def test_every_default_in_a_request_body_is_as_it_was():
    assert set((FOLDER / "defaults.txt").read_text().splitlines()) - body_defaults() == set()


def test_the_check_notices_another_default():
    (voting,) = (each for each in operations() if each.name == "vote_rematch")

    class Declining(voting.body, kw_only=True):
        agree: bool = False

    lost = body_defaults([voting]) - body_defaults([dataclasses.replace(voting, body=Declining)])
    assert lost == {"vote_rematch.agree = true"}


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (ROLL, GONE, "roll is gone"),
        ((*ROLL, "requestBody", "required"), True, "now needs a body"),
        ((*ROLL, "parameters", 1), GONE, "Idempotency-Key is gone"),
        ((*ROLL, "responses", "200", "headers"), GONE, "has lost ETag"),
        (("paths", "/v1/variants", "get", "security"), [{"bearer": []}], "now needs a token"),
        ((*SCHEMAS, "Turn", "properties", "dice"), GONE, "turn.dice is gone"),
        ((*SCHEMAS, "Turn", "properties", "seat", "type"), "string", "may now be string"),
        ((*SCHEMAS, "Turn", "required"), [], "no longer always there"),
        ((*SCHEMAS, "Status", "enum"), ["lobby"], "can no longer be playing"),
        ((*SCHEMAS, "Message", "oneOf", 0), GONE, "can no longer be type=snapshot"),
        ((*SCHEMAS, "HoldRequest", "properties", "held", "maxItems"), 4, "more restricted"),
        ((*SCHEMAS, "RollRequest", "required"), ["held"], "held is now required"),
        (("paths", "/v1/variants", "get", "parameters", 1, "schema", "default"), 1, "default"),
    ],
)
def test_the_check_notices_each_kind_of_break(path, value, complaint):
    assert complaint in "\n".join(breaks(RELEASED, changed(*path, to=value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ((*SCHEMAS, "Turn", "properties", "mood"), {"type": "string"}),
        ((*SCHEMAS, "RollRequest", "properties", "flair"), {"type": "boolean"}),
        ((*SCHEMAS, "HoldRequest", "properties", "held", "maxItems"), 6),
    ],
)
def test_the_check_allows_additions(path, value):
    assert breaks(RELEASED, changed(*path, to=value)) == []
