"""An app's user who seeks game after game, knowing only what their inbox tells them."""

import contextlib
import threading
import time

import httpx

from tests.faults.caller import Caller
from tests.support.api import Stream


class Seeker(Caller):
    def __init__(self, nodes, rng, name):
        super().__init__(nodes, rng, name)
        self.rooms, self.seek = {}, None
        self.seeks_made, self.played, self.last_finished_at = 0, [], 0
        threading.Thread(target=self._follow_inbox, daemon=True).start()

    def play(self, over):
        """Until `over` is set, which ends the wait for a match but no game."""
        while not over.is_set():
            self.call("POST", "/v1/me/seek", variant="poker-dice", pace="correspondence")
            self.seeks_made += 1
            while not (room_id := self._new_match()):
                if over.wait(0.02):
                    return
            self.finish(room_id)

    def finish(self, room_id):
        path, version = f"/v1/rooms/{room_id}", 0
        self.call("POST", f"{path}/join")
        deadline = time.monotonic() + 120
        while not (room := self.rooms.get(room_id)) or room["status"] != "finished":
            assert time.monotonic() < deadline, f"The inbox still shows {room}."
            turn = room and room["version"] >= version and room["turn"]
            if turn and room["seats"][turn["seat"]]["player_id"] == self.id:
                # The inbox may show what a failover then undoes, but nothing before a move of this
                # player's own that was acknowledged.
                move = path + ("/stand" if turn["dice"] else "/roll")
                moved = self.call("POST", move, may_be_too_soon=not version)
                version = moved["version"] if moved else version
            time.sleep(0.02)
        self.played.append(room_id)
        self.last_finished_at = time.monotonic()

    def _new_match(self):
        room_id = (self.seek or {}).get("room_id")
        return None if room_id in self.played else room_id

    def _follow_inbox(self):
        while not (http := self._rng.choice(self._nodes).http).is_closed:
            with (
                contextlib.suppress(httpx.TransportError, RuntimeError),
                http.stream("GET", "/v1/me/events", headers=self._headers) as response,
            ):
                for message in Stream(response) if response.is_success else ():
                    self._hear(**message.data)
            time.sleep(0.1)

    def _hear(self, type, room=None, room_id=None, rooms=(), invitations=(), seek=None, **_):
        if type == "inbox":
            shown = {each["id"]: each for each in (*rooms, *invitations)}
            # A room that has finished meanwhile is not in a new inbox, so a client reads it.
            for id in self.rooms.keys() - shown.keys() - set(self.played):
                shown[id] = self.call("GET", f"/v1/rooms/{id}")
            self.rooms |= shown
        elif type == "gone":
            del self.rooms[room_id]
        elif room:
            self.rooms[room["id"]] = room
        if type in ("inbox", "seek"):
            self.seek = seek
