"""Calling as an app or a moderator."""

import json

from tests.support.api import Game, Person, ok

KEYS = {
    "TAVERN": {"app": "tavern"},
    "INN": {"app": "inn"},
    "PLAIN": {},
    "MODERATOR": {"moderator": True},
}
KEY_FLAGS = "--api-keys", json.dumps(KEYS)


class Key:
    def __init__(self, node, key):
        self.node, self.key = node, key

    def __call__(self, method, path, body=None, **params):
        return self.node.http.request(
            method, f"/v1/{path}", json=body, params=params or None, headers={"X-API-Key": self.key}
        )

    def items(self, path, **params):
        return ok(self("GET", path, **params))["items"]

    def member(self, **profile):
        return Person(self.node, api_key=self.key, **profile)

    def ban(self, person, **terms):
        return ok(self("PUT", f"admin/players/{person.id}/ban", {"reason": "Rude."} | terms))


def rated_game(*players, variant="poker-dice"):
    game = Game.matched(*players, variant=variant, opponents="anyone")
    assert game.accept(*players)["rated"]
    return game


def board(node, variant="poker-dice"):
    rows = ok(node.http.get(f"/v1/leaderboards/{variant}"))["items"]
    return [row["player_id"] for row in rows]
