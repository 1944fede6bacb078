"""Schemathesis hooks: aim each request at a room where it could succeed, and note the answers."""

import gc
import os
import time
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import httpx
import redis
import schemathesis

from tests.support.api import SOLO, Person, ok
from tests.support.processes import eventually
from tests.support.rules import new_rules

# Schemathesis makes a great many objects, and next to no cycles.
gc.set_threshold(100_000)

NODE = SimpleNamespace(http=httpx.Client(base_url=os.environ["CONTRACT_URL"], verify=False))
ANSWERS = Path(os.environ["CONTRACT_ANSWERS"])
HOST = Person(NODE, bot=True)
KEY = "CONTRACT"


def solo(variant="yahtzee"):
    return HOST.create(variant, seats=SOLO, auto_start=True)


def rolled(variant="yahtzee"):
    game = solo(variant)
    game.do(HOST, "roll")
    return game


def finished():
    game = rolled()
    game.do(HOST, "resign")
    return game


def with_computer():
    return HOST.create(seats=[*SOLO, {"kind": "computer"}])


def someone_elses():
    return Person(NODE).create()


@cache
def deserted(name):
    """One for each operation that needs it."""
    game = Person(NODE).create(seats=[*SOLO, *[{"kind": "open"}] * 2], auto_start=True)
    game.join(), game.join(HOST)
    with redis.Redis.from_url(os.environ["CONTRACT_REDIS_URL"]) as store:
        store.delete(*store.keys(f"*{game.id}:presence"))
    time.sleep(1.1)
    return game


def invitation():
    return Person(NODE).invite(HOST)


def member():
    return Person(NODE, api_key=KEY).id


def report():
    return ok(HOST.post("/v1/reports", {"player_id": member(), "reason": "name"}))["id"]


def tournament():
    made = ok(HOST.post("/v1/tournaments", {"variant": "yatzy", "format": "same_dice"}))
    return ok(HOST.post(f"/v1/tournaments/{made['tournament']['id']}/start"))["id"]


@cache
def notice():
    HOST.invite(guest := Person(NODE)).do(guest, "decline")
    return eventually(lambda: ok(HOST.get("/v1/me/notices"))["items"])[0]["id"]


FRESH_ROOMS = {
    "decline": invitation,
    "join_room": someone_elses,
    "hide_room": finished,
    "start_round": with_computer,
    "change_seat": with_computer,
    "leave_seat": with_computer,
    "close_room": with_computer,
    "vote_rematch": finished,
    "withdraw_rematch": finished,
    "hold": rolled,
    "roll": rolled,
    "score": rolled,
    "resign": rolled,
    "stand": lambda: rolled("poker-dice"),
    "abandon": lambda: deserted("abandon"),
    "skip_turn": lambda: deserted("skip_turn"),
    "get_hint": cache(rolled),
}
CHANGING_THE_CALLER = (
    "erase_player",
    "replace_token",
    "change_player",
    "add_token",
    "set_external_id",
)
read_only_room = cache(finished)


@schemathesis.hook
def before_call(context, case, kwargs):
    name = case.operation.definition.raw["operationId"]
    if case.body is None:
        # The body `null` counts as left out, for the generated clients that send it.
        case.body = []
    if str((case.query or {}).get("wait")).isdigit() and int(case.query["wait"]) > 1:
        case.query["wait"] = 1
    if "player_id" in (case.path_parameters or {}):
        case.path_parameters["player_id"] = member()
    if "tournament_id" in (case.path_parameters or {}):
        case.path_parameters["tournament_id"] = id = tournament()
        if name == "export_tournament":
            ok(HOST.post(f"/v1/tournaments/{id}/finish"))
    if "report_id" in (case.path_parameters or {}):
        case.path_parameters["report_id"] = report()
    if isinstance(case.body, dict) and isinstance(case.body.get("player_id"), str):
        case.body["player_id"] = member()
    if name == "get_standings" and case.query.get("variant"):
        case.query["variant"] = "yatzy"
    if name == "remove_token":
        case.path_parameters["token_id"] = ok(HOST.post("/v1/me/tokens"))["token_id"]
    if name == "admin_withdraw_variant":
        case.path_parameters["variant"] = ok(HOST.post("/v1/variants", new_rules()))["id"]
    if name == "list_notices":
        notice()
    if isinstance(case.body, dict) and isinstance(case.body.get("through"), str):
        case.body["through"] = notice()
    if name == "get_seek":
        ok(HOST.post("/v1/me/seek", {"variant": "yatzy"}))
    if name in ("join_by_code", "get_room_by_code"):
        game = someone_elses()
        case.path_parameters["code"] = game.do(game.host, "code")["code"]
        if "If-Match" in (case.headers or {}):
            case.headers["If-Match"] = NODE.http.get(game.path).headers["etag"]
    if "game_id" in (case.path_parameters or {}):
        case.path_parameters["game_id"] = read_only_room().get("/rounds/1")["game_id"]
    if "room_id" in (case.path_parameters or {}):
        game = FRESH_ROOMS.get(name, read_only_room)()
        case.path_parameters["room_id"] = game.id
        if "If-Match" in (case.headers or {}):
            case.headers["If-Match"] = NODE.http.get(game.path).headers["etag"]
        if isinstance(case.body, dict) and isinstance(case.body.get("invite"), str):
            case.body["invite"] = game.access["invite"]


@schemathesis.auth(refresh_interval=None)
class Tokens:
    def get(self, case, context):
        return HOST.token

    def set(self, case, token, context):
        if case.operation.definition.raw["operationId"] in CHANGING_THE_CALLER:
            token = Person(NODE).token
        case.headers["Authorization"] = f"Bearer {token}"
        if any("apiKey" in each for each in case.operation.definition.raw["security"]):
            case.headers["X-API-Key"] = KEY


@schemathesis.hook
def after_call(context, case, response):
    with ANSWERS.open("a") as answers:
        print(case.operation.definition.raw["operationId"], response.status_code, file=answers)
