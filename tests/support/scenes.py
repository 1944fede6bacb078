"""A request that succeeds, for any operation of the OpenAPI document."""

import re
import time
import uuid
from datetime import datetime
from functools import cached_property

from tests.support.api import SOLO, Person, ok
from tests.support.governing import Key
from tests.support.history import duel, history_of
from tests.support.notices import told
from tests.support.openapi import SPEC
from tests.support.processes import eventually
from tests.support.rules import written
from tests.support.tournaments import Contest

ROUTES = {
    f"{method.upper()} {path.removeprefix('/v1')}": (method.upper(), path, operation["operationId"])
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}


class Scene:
    """A player, and whatever a route needs of theirs, which is made when it is first asked for.

    A method with an operation's name prepares for it and gives its body, where more is needed.
    """

    def __init__(self, node, me=None):
        self.node, self.app, self.query = node, Key(node, "TAVERN"), {}
        self.me, self.other = me or self.app.member(), self.app.member()
        self.caller, self.player_id = self.me, self.other.id
        self.key = "TAVERN"
        self.variant, self.round, self.seat = "yatzy", 1, 0

    def request_for(self, route, prepare=None):
        """A function that sends it. `prepare` stands in for the operation's own method."""
        method, path, name = ROUTES[route]
        body = (prepare or getattr(self, name, lambda: None))()
        path = re.sub(r"{(\w+)}", lambda part: str(getattr(self, part[1])), path)
        has_key = any(each in path for each in ("/admin/", "/external-id"))

        def send():
            headers = {"Authorization": f"Bearer {self.caller.token}"}
            headers |= {"Idempotency-Key": uuid.uuid4().hex}
            # After a 429, a connection's next request would be held up.
            headers |= {"Connection": "close"}
            headers |= {"X-API-Key": self.key} if has_key else {}
            sending = {"json": body, "params": self.query, "headers": headers}
            with self.node.http.stream(method, path, **sending) as answer:
                if answer.headers.get("content-type", "").startswith("text/event-stream"):
                    next(answer.iter_lines())
                else:
                    answer.read()
            if name == "replace_token":
                self.me.token = ok(answer)["token"]
            return answer

        return send

    @cached_property
    def game(self):
        game = self.me.create("yatzy", seats=SOLO, auto_start=True)
        game.do(self.me, "roll")
        return game

    @cached_property
    def lobby(self):
        return self.me.create(seats=[*SOLO, *[{"kind": "open"}] * 7])

    @cached_property
    def contest(self):
        contest = Contest(self.me, "same_dice", "yatzy", rounds=20, entry="anyone")
        contest.enter(self.other)
        return contest

    @cached_property
    def game_id(self):
        self.game.do(self.me, "resign")
        return history_of(self.me, 1)[0]["id"]

    room_id = property(lambda self: self.game.id)
    tournament_id = property(lambda self: self.contest.id)
    token_id = property(lambda self: ok(self.me.post("/v1/me/tokens"))["token_id"])
    report_id = property(lambda self: ok(self.me.post("/v1/reports", self.report_player()))["id"])
    code = property(lambda self: self.lobby.do(self.me, "code")["code"])

    def create_room(self):
        return {"variant": "yatzy"}

    def seek(self):
        return {"variant": "yatzy", "pool": uuid.uuid4().hex, "pace": "correspondence"}

    def get_seek(self):
        ok(self.me.post("/v1/me/seek", self.seek()))

    end_seek = get_seek

    def join_by_code(self):
        self.caller = Person(self.node)

    def join_room(self):
        self.caller, self.game = Person(self.node), self.lobby
        return {"invite": self.lobby.access["invite"]}

    def get_round(self):
        self.game.send(self.me, "resign")

    vote_rematch = review_round = hide_room = get_round

    def hold(self):
        return {"held": [] if self.game.room["turn"]["held"] else [0]}

    def change_seat(self):
        return {"name": uuid.uuid4().hex}

    def start_round(self):
        self.game = self.me.create(seats=SOLO)

    def score(self):
        return {"category": "chance"}

    def stand(self):
        self.game = self.me.create("poker-dice", seats=SOLO, auto_start=True)
        self.game.do(self.me, "roll")

    def withdraw_rematch(self):
        self.game = duel(self.me, self.other) if len(self.game.people) == 1 else self.game
        self.game.do(self.me, "rematch")

    def abandon(self):
        self.game = self.other.create(seats=[*SOLO, *[{"kind": "open"}] * 2], auto_start=True)
        self.game.join(self.me), self.game.join()
        for key in self.node.store.client.keys(f"*{self.game.id}*presence*"):
            self.node.store.client.delete(key)
        allowed_at = datetime.fromisoformat(self.game.get("/absence")["can_abandon_at"])
        eventually(lambda: time.time() > allowed_at.timestamp())

    skip_turn = abandon

    def read_notices(self):
        self.me.invite(self.other).do(self.other, "decline")
        return {"through": told(self.me, "invitation_declined")["id"]}

    def decline(self):
        self.game = self.other.invite(self.me)

    def react(self):
        return {"reaction": "nice"}

    def get_advice(self):
        return {"dice": [1, 2, 3, 4, 5], "rolls_left": 1}

    def get_standings(self):
        self.query = {"variant": "yatzy"}

    def look_up_players(self):
        self.query = {"ids": self.me.id}

    def get_daily(self):
        self.query = {"date": "2020-02-02"}

    def create_tournament(self):
        return {"variant": "yatzy", "format": "swiss"}

    def play_tournament(self):
        self.me.post(f"{self.contest.path}/start")
        self.caller = Person(self.node)

    def join_tournament(self):
        self.contest = Contest(self.other, entry="anyone")

    def withdraw(self):
        self.caller = self.other

    def change_tournament(self):
        return {"description": "Bring a pencil."}

    def finish_tournament(self):
        self.contest = Contest(self.me, "same_dice", "yatzy")
        ok(self.me.post(f"{self.contest.path}/start"))

    def export_tournament(self):
        self.finish_tournament()
        ok(self.me.post(f"{self.contest.path}/finish"))

    def change_player(self):
        return {"name": "Red", "metadata": {"avatar": "fox"}}

    admin_change_player = change_player

    def set_external_id(self):
        return {"external_id": self.me.id}

    def add_token(self):
        for _ in range(20):
            ok(self.me.post("/v1/me/tokens"))

    def report_player(self):
        return {"player_id": self.other.id, "reason": "name"}

    def admin_change_report(self):
        return {"status": "closed"}

    def create_variant(self):
        return written("yatzy") | {"name": uuid.uuid4().hex}

    def admin_publish_variant(self):
        self.key, self.variant = "MODERATOR", uuid.uuid4().hex
        return self.create_variant()

    def admin_withdraw_variant(self):
        rules = self.admin_publish_variant()
        ok(Key(self.node, self.key)("PUT", f"admin/variants/{self.variant}", rules))

    def admin_ban(self):
        return {"reason": "Rude."}

    def admin_lift_ban(self):
        self.app.ban(self.other)
