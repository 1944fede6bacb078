"""Users who play whole games. Start them with `make load`."""

import contextlib
import ipaddress
import random
import time
import uuid
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from locust import FastHttpUser, events, task
from locust.env import Environment

from load.inbox import Inbox
from load.servers import API_KEY
from load.watcher import MissedEvent, Watcher

Json = dict[str, Any]

VARIANTS = ("yatzy", "yahtzee", "poker-dice")
LEVELS = ("easy", "medium", "hard", "expert")
RECONNECT_CHANCE = 0.03
ENTRANTS = 3


@events.init_command_line_parser.add_listener  # type: ignore[untyped-decorator]
def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--think-ms", type=int, default=200, help="The mean pause before a move.")


@events.init.add_listener  # type: ignore[untyped-decorator]
def require_loopback(environment: Environment, **_: Any) -> None:
    with contextlib.suppress(ValueError):
        if ipaddress.ip_address(urlsplit(environment.host or "").hostname or "").is_loopback:
            return
    raise SystemExit("The load goes only to a loopback address, such as http://127.0.0.1:8000.")


class Refused(Exception):
    """A request failed, which locust has already counted."""


class Player(FastHttpUser):
    abstract = True

    def post(self, name: str, path: str, token: str = "", **body: Any) -> Json:
        headers = {"Idempotency-Key": uuid.uuid4().hex, "X-API-Key": API_KEY}
        headers["Authorization"] = f"Bearer {token}"
        response = self.client.post(path, name=name, json=body, headers=headers)
        if response.status_code not in (200, 201):
            raise Refused
        answer: Json = response.json()
        return answer

    def command(self, room: Json, token: str, action: str, **body: Any) -> Json:
        return self.post(action, f"/v1/rooms/{room['id']}/{action}", token, **body)

    def new_token(self) -> str:
        return str(self.post("new player", "/v1/players")["token"])

    def think(self) -> None:
        time.sleep(random.uniform(0, 2) * self.environment.parsed_options.think_ms / 1000)

    def move(self, room: Json, token: str) -> Json:
        turn = room["turn"]
        if turn["dice"] is None:
            return self.command(room, token, "roll")
        if turn["rolls_left"] and random.random() < 0.85:
            return self.command(room, token, "roll", held=random.sample(range(5), 2))
        if turn["choices"]:
            best = max(turn["choices"], key=lambda choice: choice["points"])
            return self.command(room, token, "score", category=best["category"])
        return self.command(room, token, "stand")

    def report(self, name: str, seconds: float, fault: Exception | None = None) -> None:
        self.environment.events.request.fire(
            request_type="stream",
            name=name,
            response_time=1000 * seconds,
            response_length=0,
            exception=fault,
        )

    @contextlib.contextmanager
    def game(self, name: str) -> Iterator[list[Watcher]]:
        watchers: list[Watcher] = []
        began = time.perf_counter()
        try:
            yield watchers
            self.report(name, time.perf_counter() - began)
        except MissedEvent as fault:
            self.report("missed event", 0, fault)
        except Refused:
            time.sleep(1)
        finally:
            for watcher in watchers:
                watcher.close()


class Friends(Player):
    """Two people with open streams, up to two spectators, and now and then a lost connection."""

    weight = 3

    @task
    def play(self) -> None:
        with self.game("whole game between friends") as watchers:
            tokens = self.new_token(), self.new_token()
            made = self.post("new room", "/v1/rooms", tokens[0], variant=random.choice(VARIANTS))
            joined = self.command(made["room"], tokens[1], "join", invite=made["access"]["invite"])
            urls = [made["access"]["events_url"], joined["access"]["events_url"]]
            urls += [urls[0].partition("?")[0]] * random.randint(0, 2)
            watchers.extend(map(Watcher, urls))
            room = self.command(made["room"], tokens[0], "start")
            while room["turn"]:
                room = self.seen_move(room, tokens[room["turn"]["seat"]], watchers)

    def seen_move(self, room: Json, token: str, watchers: list[Watcher]) -> Json:
        self.think()
        opponent = watchers[1 - room["turn"]["seat"]]
        cut = random.choice(watchers) if random.random() < RECONNECT_CHANCE else None
        if cut:
            cut.close()
        sent_at = time.perf_counter()
        room = self.move(room, token)
        if cut:
            cut.connect()
        for watcher in watchers:
            watcher.wait_for(room["version"])
        if cut:
            self.report("move seen after reconnecting", cut.arrived_at - sent_at)
        else:
            self.report("move seen by the opponent", opponent.arrived_at - sent_at)
        return room


class AgainstTheComputer(Player):
    @task
    def play(self) -> None:
        with self.game("whole game against the computer") as watchers:
            token = self.new_token()
            made = self.post(
                "new room",
                "/v1/rooms",
                token,
                variant=random.choice(VARIANTS),
                seats=[
                    {"kind": "player"},
                    {"kind": "computer", "difficulty": random.choice(LEVELS)},
                ],
                computer_delay_ms=self.environment.parsed_options.think_ms,
                auto_start=True,
            )
            watchers.append(watcher := Watcher(made["access"]["events_url"]))
            watcher.wait_for(made["room"]["version"])
            while turn := (room := watcher.room)["turn"]:
                if turn["seat"] == 0:
                    self.think()
                    self.move(room, token)
                watcher.wait_for(room["version"] + 1)


class Seeker(Player):
    """Seeks a stranger, or soon the computer, and plays by what the inbox shows."""

    weight = 2

    @task
    def play(self) -> None:
        with self.game("whole matched game"):
            token = self.new_token()
            with contextlib.closing(Inbox(self.host or "", token)) as inbox:
                began, variant = time.perf_counter(), random.choice(VARIANTS)
                self.post("seek", "/v1/me/seek", token, variant=variant, computer_after_seconds=3)
                invitation = inbox.next_room()
                self.report("match found", time.perf_counter() - began)
                joined = self.command(invitation, token, "join")
                self.play_from(inbox, joined["room"], token, *joined["access"]["seats"])

    def play_from(self, inbox: Inbox, room: Json, token: str, seat: int) -> None:
        while room["status"] in ("lobby", "playing"):
            if room["turn"] and room["turn"]["seat"] == seat:
                self.think()
                sent_at, version = time.perf_counter(), self.move(room, token)["version"]
                room = inbox.next_room(version)
                self.report("move seen in the inbox", time.perf_counter() - sent_at)
            else:
                room = inbox.next_room(room["version"] + 1)


class Club(Player):
    """Organises a small round robin, and plays for all its entrants."""

    @task
    def play(self) -> None:
        with self.game("whole tournament"):
            organiser, tokens = self.new_token(), {}
            terms = {"variant": "poker-dice", "format": "round_robin", "entry": "anyone"}
            made = self.post(
                "new tournament", "/v1/tournaments", organiser, pause_seconds=0, **terms
            )
            path = f"/v1/tournaments/{made['tournament']['id']}"
            for _ in range(ENTRANTS):
                player = self.post("new player", "/v1/players")
                tokens[player["id"]] = player["token"]
                self.post("enter", f"{path}/join", player["token"])
            self.post("start tournament", f"{path}/start", organiser)
            while self.get("tournament", path)["status"] == "playing":
                for pairing in self.get("pairings", f"{path}/pairings")["items"]:
                    if pairing["status"] == "waiting":
                        self.play_room(
                            pairing["room_id"], [tokens[id] for id in pairing["players"]]
                        )
                self.get("standings", f"{path}/standings")
                time.sleep(1)

    def get(self, name: str, path: str) -> Json:
        response = self.client.get(path, name=name)
        if response.status_code != 200:
            raise Refused
        answer: Json = response.json()
        return answer

    def play_room(self, room_id: str, tokens: list[str]) -> None:
        for token in tokens:
            room = self.command({"id": room_id}, token, "join")["room"]
        while room["turn"]:
            self.think()
            room = self.move(room, tokens[room["turn"]["seat"]])
