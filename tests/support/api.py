"""The API as a bare HTTP caller sees it, with nothing of the Python client in between."""

import contextlib
import json
from typing import NamedTuple

SOLO = [{"kind": "player"}]


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refused(response):
    """The status and code of an error, which must have the shape that every error has."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code and problem["detail"]
    return response.status_code, problem["code"]


class Person:
    def __init__(self, node, token=None, api_key=None, **profile):
        self.node, self.id, self.token = node, None, token
        if token is None:
            headers = {"X-API-Key": api_key} if api_key else {}
            made = ok(node.http.post("/v1/players", json=profile or None, headers=headers))
            self.id, self.token = made["id"], made["token"]

    def request(self, method, path, body=None, *, key=None, via=None, headers=None, **options):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        if key:
            headers["Idempotency-Key"] = key
        return (via or self.node).http.request(method, path, json=body, headers=headers, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, body, **options)

    def create(self, variant="yahtzee", **settings):
        return Game(self, ok(self.post("/v1/rooms", {"variant": variant, **settings})))

    def invite(self, *guests, variant="poker-dice", **settings):
        seats = [*SOLO, *({"kind": "open", "reserved_for": guest.id} for guest in guests)]
        return self.create(variant, seats=seats, **settings)

    def listed(self, path, **params):
        return [room["id"] for room in ok(self.get(path, params=params))["items"]]

    def history(self, **params):
        return ok(self.get("/v1/me/history", params=params))["items"]

    @contextlib.contextmanager
    def inbox(self, via=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        with (via or self.node).http.stream("GET", "/v1/me/events", headers=headers) as response:
            assert response.status_code == 200, response.read()
            yield Stream(response)


class Game:
    def __init__(self, host, created):
        self.host, self.node = host, host.node
        self.id, self.access = created["room"]["id"], created["access"]
        self.path = f"/v1/rooms/{self.id}"
        self.people = {host.id: host}

    @classmethod
    def started(cls, node, variant="yahtzee", **settings):
        game = Person(node).create(variant, **settings)
        game.guest = game.join()
        game.do(game.host, "start")
        return game

    @classmethod
    def matched(cls, *seekers, variant="poker-dice", **terms):
        """Nobody else may be seeking on these terms. Nobody has joined yet."""
        for seeker in seekers:
            seek = ok(
                seeker.post("/v1/me/seek", {"variant": variant, "players": len(seekers), **terms})
            )
        assert seek["status"] == "matched"
        return cls.with_id(seekers[0], seek["room_id"])

    @classmethod
    def with_id(cls, person, room_id):
        return cls(person, {"room": {"id": room_id}, "access": None})

    def join(self, person=None, **body):
        person = person or Person(self.node)
        joined = self.do(person, "join", invite=self.access["invite"], **body)
        person.access = joined["access"]
        self.people[person.id] = person
        return person

    def accept(self, *invitees):
        for person in invitees:
            self.people[person.id] = person
            room = self.do(person, "join")["room"]
        return room

    def send(self, person, action, *, key=None, via=None, **body):
        return person.post(f"{self.path}/{action}", body or None, key=key, via=via or self.node)

    def do(self, person, action, **options):
        return ok(self.send(person, action, **options))

    def get(self, part="", **params):
        return ok(self.node.http.get(self.path + part, params=params))

    @property
    def room(self):
        return self.get()

    @property
    def log(self):
        return self.get("/log", limit=1000)["items"]

    def step(self, room, **options):
        """One plain move by the person on turn: two rolls, then the first box or a stand."""
        turn = room["turn"]
        person = self.people[room["seats"][turn["seat"]]["player_id"]]
        if turn["dice"] is None:
            return self.do(person, "roll", **options)
        if turn["rolls_left"] == 2:
            return self.do(person, "roll", held=[0, 1], **options)
        if turn["choices"]:
            return self.do(person, "score", category=turn["choices"][0]["category"], **options)
        return self.do(person, "stand", **options)

    def play_out(self):
        room = self.room
        while room["status"] == "playing":
            is_computer = room["seats"][room["turn"]["seat"]]["kind"] == "computer"
            room = self.room if is_computer else self.step(room)
        return room

    def rematch(self):
        for person in self.people.values():
            room = self.do(person, "rematch")
        return room

    @contextlib.contextmanager
    def stream(self, via=None, url=None, headers=None, **params):
        http = (via or self.node).http
        url = url or f"{self.path}/events"
        with http.stream("GET", url, params=params or None, headers=headers) as response:
            assert response.status_code == 200, response.read()
            yield Stream(response)


class Message(NamedTuple):
    id: str | None
    data: dict

    @property
    def type(self):
        return self.data["type"]


class Stream:
    def __init__(self, response):
        self.response = response
        self.lines = response.iter_lines()

    def __iter__(self):
        return self

    def __next__(self):
        fields = {}
        for line in self.lines:
            if line and not line.startswith(":"):
                name, _, value = line.partition(": ")
                fields[name] = value
            elif fields:
                assert set(fields) <= {"id", "data"}
                return Message(fields.get("id"), json.loads(fields["data"]))
        raise StopIteration

    def until(self, type, **facts):
        """The messages up to and including the next of this type, with these facts."""
        messages = []
        for message in self:
            messages.append(message)
            if message.type == type and facts.items() <= message.data.items():
                return messages
        raise AssertionError(f"The stream ended before {type}, after {messages}.")

    def next_event(self):
        return next(message for message in self if message.type != "presence")
