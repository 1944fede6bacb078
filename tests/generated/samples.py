"""JSON that a generated client must read or write, each with the name of its class."""

import json

from dicehall.app.contract.portable import RENAMED
from tests.support.api import SOLO, Game, Person, ok
from tests.support.openapi import SPEC
from tests.support.processes import ROOT

PORTABLE_PATH = ROOT / "openapi/openapi-3.0.json"
PORTABLE = json.loads(PORTABLE_PATH.read_text())
SCHEMAS = PORTABLE["components"]["schemas"]


def bodies_in(paths):
    for methods in paths.values():
        for operation in methods.values():
            successes = [each for status, each in operation["responses"].items() if status < "4"]
            for body in [operation.get("requestBody", {}), *successes]:
                yield from body.get("content", {}).items()


def examples():
    """Of every request, answer and webhook, so that a new route is tried with no change here."""
    found = {}
    for media_type, content in bodies_in(SPEC["paths"] | SPEC["webhooks"]):
        schema, value = content["schema"], content["example"]
        if media_type.startswith("text/csv"):
            continue
        if media_type == "text/event-stream":
            schema, value = schema["anyOf"][0], json.loads(value["data"])
        name = schema["$ref"].rpartition("/")[2]
        found[RENAMED.get(name, name)] = value
    # An object without fields gets no class.
    return [(name, value) for name, value in found.items() if SCHEMAS[name]["properties"]]


def recorded(node):
    """A real node's answers, in the states that the examples do not show."""
    seats = [*SOLO, {"kind": "computer"}]
    settings = {"seats": seats, "computer_delay_ms": 0, "metadata": {"colour": "red"}}
    game = Person(node).create("poker-dice", **settings)
    answers = [("Room", game.room), ("Problem", game.send(game.host, "roll").json())]
    game.do(game.host, "start")
    answers += [("Room", game.play_out()), ("Review", game.get("/rounds/1/review"))]
    answers += [("EventList", game.get("/log")), ("VariantList", ok(node.http.get("/v1/variants")))]

    game = Game.started(node, "poker-dice", options={"straight_beats_full_house": True})
    game.play_out()
    game.rematch()
    game.do(game.guest, "roll")
    with game.stream() as stream:
        room = game.do(game.guest, "stand")
        answers += [("Message", each.data) for each in stream.until("stood")]
    assert room["hands"][0] is None and room["hands"][1]
    answers += [("Room", room), ("EventList", game.get("/log"))]

    game = Person(node).create("yahtzee", seats=SOLO, auto_start=True)
    answers += [("Room", game.do(game.host, "roll"))]
    return [*answers, ("Advice", ok(game.host.get(f"{game.path}/hint")))]


def every_kind_of_seat():
    seats = [
        {"kind": "player", "name": "Åsa"},
        {"kind": "open", "reserved_for": "a" * 24},
        {"kind": "computer", "difficulty": "easy"},
    ]
    options = {"first_seat": "fixed", "straight_beats_full_house": True}
    return "CreateRoomRequest", {"variant": "poker-dice", "options": options, "seats": seats}


def samples(node):
    return [*examples(), *recorded(node), every_kind_of_seat()]
