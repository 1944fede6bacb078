import ast
import re

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from dicehall.app.contract.document import STATUS_OF
from tests.support.api import Game, Person, ok
from tests.support.openapi import SPEC, TEXT, validate
from tests.support.processes import ROOT

OPERATIONS = [operation for methods in SPEC["paths"].values() for operation in methods.values()]
WEBHOOKS = [each["post"] for each in SPEC["webhooks"].values()]
STATUS_OF_CLASS = {
    "Malformed": 400,
    "Unauthenticated": 401,
    "Forbidden": 403,
    "Unknown": 404,
    "Illegal": 409,
    "Gone": 410,
    "Stale": 412,
    "OverQuota": 429,
    "Unavailable": 503,
}


def test_the_exported_document_is_not_stale(run_dicehall, node):
    assert run_dicehall("openapi").stdout == TEXT, "Run `make client`."
    assert ok(node.http.get("/openapi.json")) == SPEC


def test_the_document_is_valid_openapi():
    assert list(OpenAPIV31SpecValidator(SPEC).iter_errors()) == []


@pytest.mark.parametrize("operation", OPERATIONS + WEBHOOKS, ids=lambda each: each["operationId"])
def test_every_operation_has_a_summary_and_examples_that_fit(operation):
    assert operation["summary"]
    assert operation in WEBHOOKS or operation["description"]
    for holder in [operation.get("requestBody", {}), *operation["responses"].values()]:
        for content in holder.get("content", {}).values():
            validate(content["example"], content["schema"])


def test_every_error_that_the_source_raises_is_documented_under_its_status():
    raised = set()
    for path in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("service/**/*.py")]:
        for call in ast.walk(ast.parse(path.read_text())):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
            if name in STATUS_OF_CLASS and isinstance(call.args[0], ast.Constant):
                raised.add((STATUS_OF_CLASS[name], call.args[0].value))
    documented = {
        (int(status), code)
        for operation in OPERATIONS
        for status, answer in operation["responses"].items()
        for code in re.findall(r"^- `(\w+)`", answer["description"], re.MULTILINE)
    }
    assert len(raised) > 40
    assert raised <= documented <= {(status, code) for code, status in STATUS_OF.items()}


def test_every_kind_of_message_from_a_real_stream_fits_its_schema(node):
    messages = []
    for variant in ("yahtzee", "poker-dice"):
        invitee, absent = Person(node), Person(node, name="Green")
        game = Person(node).invite(invitee, absent, variant=variant, turn_seconds=5)
        with game.stream(after="0") as stream:
            messages += stream.until("snapshot")
            game.do(invitee, "decline")
            guest = game.join(seed="s")
            ok(guest.request("PATCH", f"{game.path}/seats/1", {"name": "Blue"}))
            assert game.send(guest, "reactions", reaction="nice").is_success
            game.do(game.host, "start", drop_open_seats=True)
            game.do(game.host, "roll")
            game.do(game.host, "hold", held=[0])
            if variant == "poker-dice":
                messages += stream.until("timed_out")
            game.play_out()
            game.do(guest, "rematch")
            ok(guest.request("DELETE", f"{game.path}/rematch"))
            game.rematch()
            ok(guest.request("DELETE", f"{game.path}/seats/1"))
            ok(game.host.request("DELETE", game.path))
            messages += stream.until("closed")
    with game.stream(after="999") as stream:
        messages.append(next(stream))

    validate_every_kind("Message", messages)


def test_every_kind_of_message_from_a_real_inbox_fits_its_schema(node):
    with (me := Person(node)).inbox() as inbox:
        messages = inbox.until("inbox")
        seek = ok(me.post("/v1/me/seek", {"variant": "yatzy", "computer_after_seconds": 0}))
        messages += [next(inbox), next(inbox)]
        (seat,) = Game.with_id(me, seek["room_id"]).do(me, "join")["access"]["seats"]
        messages += inbox.until("room")
        ok(me.request("DELETE", f"/v1/rooms/{seek['room_id']}/seats/{seat}"))
        messages += inbox.until("gone")
        me.invite(guest := Person(node)).do(guest, "decline")
        messages += inbox.until("notice")
        ok(me.post("/v1/me/notices/read", {"through": messages[-1].data["notice"]["id"]}))
        messages += inbox.until("notices_read")
    validate_every_kind("InboxMessage", messages)


def validate_every_kind(name, messages):
    union = SPEC["components"]["schemas"][name]["discriminator"]
    assert {message.type for message in messages} == set(union["mapping"])
    for message in messages:
        validate(message.data, {"$ref": union["mapping"][message.data[union["propertyName"]]]})
