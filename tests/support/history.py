"""Making games quickly, and reading them."""

import json

from tests.support.api import SOLO, Person, ok
from tests.support.processes import eventually

SHARED_WITH_A_RECORD = (
    "room_id",
    "round",
    "variant",
    "events",
    "result",
    "fairness",
    "finished_at",
)


def duel(winner, loser, variant="poker-dice"):
    """A round that the second resigns."""
    game = winner.create(variant, auto_start=True)
    game.join(loser)
    game.do(loser, "resign")
    return game


def resigned_alone(person, variant="yahtzee"):
    game = person.create(variant, seats=SOLO, auto_start=True)
    game.do(person, "resign")
    return game


def history_of(person, count, seconds=15):
    """Once it has this many games."""
    eventually(lambda: len(person.history(limit=1000)) >= count, seconds)
    games = person.history(limit=1000)
    assert len(games) == count
    return games


def whole(node, game_id):
    return ok(node.http.get(f"/v1/games/{game_id}"))


def game_of(node, record):
    """The game of a round's record, with which it must agree."""
    game = whole(node, record["game_id"])
    assert [game[name] for name in SHARED_WITH_A_RECORD] == [
        record[name] for name in SHARED_WITH_A_RECORD
    ]
    return game


def paged(person, path, between_pages=lambda: None, **params):
    items, page = [], {"next": ""}
    while page["next"] is not None:
        page = ok(person.get(path, params=params | {"after": page["next"]}))
        items += page["items"]
        between_pages()
    return items


def export_of(person):
    answer = person.get("/v1/me/export")
    assert answer.headers["content-type"] == "application/x-ndjson", answer.text
    return [json.loads(line) for line in answer.text.splitlines()]


def veteran(node):
    """Someone with more than a page of games against Blue. Only the first was played out."""
    person, blue = Person(node), Person(node, name="Blue")
    game = person.create(auto_start=True)
    game.join(blue)
    game.play_out()
    for _ in range(55):
        game.rematch()
        game.do(blue, "resign")
    history_of(person, 56)
    return person
