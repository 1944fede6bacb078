"""Stored data as plain commands, which any Redis can load, and as SQL.

`python -m tests.upgrade.dumps FILE` plays some games and dumps them, for a new stored format.
A released dump is never made again.
"""

import json
import sys
import tempfile
from pathlib import Path

from dicehall.core.jobs.queues import Job
from tests.support.api import Game, Person, ok
from tests.support.databases import Postgres, Sqlite
from tests.support.history import duel, history_of, whole
from tests.support.processes import Node, RedisServer, eventually
from tests.support.receiver import Receiver, app_flags
from tests.support.tournaments import Contest
from tests.support.traces import traces

VARIANTS = ("yatzy", "yahtzee", "poker-dice")


def as_recorded(now, then):
    """`now`, without any fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_recorded(now[name], then[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_recorded, now, then))
    return now


def load(client, commands):
    for words in commands:
        client.execute_command(*(word.encode("latin-1") for word in words))


def dump(client):
    for key in sorted(client.keys()):
        match client.type(key):
            case b"hash":
                words = [
                    b"HSET",
                    key,
                    *(part for pair in client.hgetall(key).items() for part in pair),
                ]
            case b"list":
                words = [b"RPUSH", key, *client.lrange(key, 0, -1)]
            case b"zset":
                members = client.zrange(key, 0, -1, withscores=True)
                words = [
                    b"ZADD",
                    key,
                    *(part for name, at in members for part in (repr(at).encode(), name)),
                ]
            case _:
                words = [b"SET", key, client.get(key)]
        yield [word.decode("latin-1") for word in words]


def play(node):
    host, guest, games = Person(node), Person(node), []
    for variant in VARIANTS:
        for stage in ("lobby", "mid-turn", "finished"):
            game = host.create(variant)
            noted = {"stage": stage, "invite": game.access["invite"]}
            if stage != "lobby":
                game.join(guest, name="Åsa", seed="guest")
                game.do(host, "start")
                noted["first_roll"] = game.do(host, "roll", key="first roll")
                game.do(host, "hold", held=[1, 2])
            if stage == "finished":
                game.play_out()
            games.append(noted | {"room": game.room})
    eventually(lambda: ok(host.get("/v1/me/stats"))["rounds"] == len(VARIANTS))
    seats = [{"kind": "computer", "difficulty": "hard"}, {"kind": "player"}]
    waiting = guest.create(seats=seats, computer_delay_ms=10_000, auto_start=True)
    eventually(lambda: len(ok(guest.get("/v1/me/rooms"))["items"]) == 7)
    return {
        "players": [{"id": each.id, "token": each.token} for each in (host, guest)],
        "stats": ok(host.get("/v1/me/stats")),
        "rooms": games,
        "computer_on_turn": waiting.id,
    }


def play_in_the_hall(node):
    """The app's receiver must be failing, so that its webhooks wait."""
    user, bot = Person(node, api_key="TAVERN", external_id="7", name="Åsa"), Person(node, bot=True)
    for _ in range(10):
        (match := Game.matched(user, bot, opponents="anyone")).accept(user, bot)
        match.do(bot, "resign")
    invitation = bot.invite(
        user, variant="yatzy", pace="correspondence", options={"order": "forced"}
    )
    board = eventually(lambda: ok(node.http.get("/v1/leaderboards/poker-dice"))["items"])
    return {
        "device_token": ok(user.post("/v1/me/tokens", {"label": "Tablet"}))["token"],
        "leaderboard": board,
        "invitation": invitation.room,
        "seek": ok(user.post("/v1/me/seek", {"variant": "yatzy", "pace": "correspondence"})),
    }


def record_tournaments(node):
    """What only the database holds. Gives answers, by their paths."""
    finished, waiting = Contest.started(node, 0, "same_dice", "yatzy"), Contest(Person(node))
    for person in (red := Person(node), blue := Person(node)):
        waiting.enter(person), finished.enter(person)
    game = finished.play(red)
    for _ in range(9):
        game.step(game.room)
    game.do(red, "resign")
    eventually(lambda: finished.standings()[0]["played"])
    finished.organiser.request("DELETE", finished.path)
    ok(red.post("/v1/reports", {"player_id": blue.id, "reason": "other", "note": "Å"}))
    parts = [each.path + part for each in (finished, waiting) for part in ("", "/standings")]
    parts += [f"{finished.path}/pairings", "/v1/daily/yatzy?date=2026-01-31"]
    return {path: ok(node.http.get(path)) for path in parts}


def record_history(folder, store, node, recorded):
    """Both kinds of database, and the commands that leave two more games on their way to one."""
    host, zoe = Person(node, recorded["players"][0]["token"]), Person(node, name="Zoë")
    listed, red, blue = history_of(host, len(VARIANTS)), Person(node), Person(node)
    mentioning = red.create(auto_start=True)
    mentioning.join(zoe)
    ok(red.request("PATCH", f"{mentioning.path}/seats/0", {"name": "Red"}))
    zoe.request("DELETE", "/v1/me")
    eventually(lambda: not traces(store.client, zoe.id))
    sqlite, game_ids = Sqlite(folder / "history.sqlite"), [each["id"] for each in listed]
    game_ids.append(history_of(red, 1)[0]["id"])
    with (
        Postgres(folder / "postgres") as server,
        Node(folder / "other", store.url, *(postgres := server.new_database()).flags) as other,
    ):
        eventually(lambda: postgres.count("games") == sqlite.count("games"))
        answers = {
            "Sqlite": record_tournaments(node),
            "PostgresDatabase": record_tournaments(other),
        }
        databases = {type(each).__name__: each.dump() for each in (sqlite, postgres)}

    with sqlite.stalled():
        game_ids.append(duel(red, blue).get("/rounds/1")["game_id"])
        eventually(lambda: store.client.keys("*{history}:games"))
        waiting = [words for words in dump(store.client) if "{history}" in words[1]]
        # A backlog of the wrong type keeps the next one in its outbox.
        store.client.set("dicehall:{history}:games", "blocked")
        game_ids.append((last := duel(red, blue)).get("/rounds/1")["game_id"])
        waiting += [words for words in dump(store.client) if words[1].endswith(":history")]
        waiting.append(["ZADD", Job("history", last.id).queue, "0", Job("history", last.id).name])
        store.client.delete(*store.client.keys("*{history}*"))
    load(store.client, waiting[:3])
    history_of(blue, 2)
    people = tuple(f"{{{each.id}}}:player" for each in (red, blue))
    waiting += [words for words in dump(store.client) if words[1].endswith(people)]
    games = [whole(node, game_id) for game_id in game_ids]
    return {
        "databases": databases,
        "answers": answers,
        "waiting": waiting,
        "games": games,
        "listed": listed,
    }


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        RedisServer((folder := Path(scratch)) / "redis") as store,
        Receiver(folder, status=500) as receiver,
        Node(
            folder / "node",
            store.url,
            *(*app_flags(tavern=receiver), *Sqlite(folder / "history.sqlite").flags),
            *("--pack-after-seconds", 1),
        ) as node,
    ):
        hall = play_in_the_hall(node)
        recorded = play(node) | {"hall": hall}
        finished = [each["room"]["id"] for each in recorded["rooms"] if each["stage"] == "finished"]
        eventually(lambda: all(map(store.packed_rounds, finished)))
        node.stop()
        recorded["commands"] = list(dump(store.client))
        recorded["history"] = record_history(folder, store, node.start(), recorded)
    Path(sys.argv[1]).write_text(json.dumps(recorded, separators=(",", ":")) + "\n")
