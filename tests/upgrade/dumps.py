"""Stored data as plain commands, which any Redis can load, and as SQL.

`python -m tests.upgrade.dumps` fills a Redis and each kind of database, and dumps them under the
number of today's stored format. Do that at a release. A released dump is never made again.
"""

import json
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from dicehall.core.jobs.queues import Job
from dicehall.storage.formats import FORMAT
from tests.support.api import Game, Person, ok
from tests.support.databases import Postgres, Sqlite
from tests.support.everything import furnish
from tests.support.governing import KEY_FLAGS
from tests.support.history import duel, history_of, whole
from tests.support.processes import Node, RedisServer, eventually
from tests.support.receiver import Receiver, app_flags
from tests.support.traces import traces
from tests.upgrade.interface import FOLDER

VARIANTS = ("yatzy", "yahtzee", "poker-dice")


def dump_path(format, database):
    """Formats 1 and 2 had no database."""
    kind = database.url.partition(":")[0]
    return FOLDER / (f"format-{format}.json" if format < 3 else f"format-{format}-{kind}.json")


def made_at(recorded):
    """On a later day, its turns would have timed out and its tournaments ended."""
    return datetime.fromisoformat(recorded["games"][-1]["finished_at"]) + timedelta(seconds=1)


def load(client, commands):
    for words in commands:
        client.execute_command(*(word.encode("latin-1") for word in words))


def dump(client, pattern="*"):
    for key in sorted(client.keys(pattern)):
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


def leave_games_waiting(node, store, database):
    """One in the backlog and one in its outbox. Gives their ids, and the commands that do it."""
    red, blue, zoe = Person(node), Person(node), Person(node, name="Zoë")
    mentioning = red.create(auto_start=True)
    mentioning.join(zoe)
    ok(red.request("PATCH", f"{mentioning.path}/seats/0", {"name": "Red"}))
    zoe.request("DELETE", "/v1/me")
    eventually(lambda: not traces(store.client, zoe.id) and zoe.id not in database.text())
    game_ids = [history_of(red, 1)[0]["id"]]
    eventually(lambda: not store.client.keys("*{history}:games"))
    node.stop()
    dumps = {"commands": list(dump(store.client)), "database": database.dump()}
    node.start()

    with database.stalled() if isinstance(database, Sqlite) else database.server.stalled():
        game_ids.append(duel(red, blue).get("/rounds/1")["game_id"])
        eventually(lambda: store.client.keys("*{history}:games"))
        waiting = list(dump(store.client, "*{history}*"))
        # A backlog of the wrong type keeps the next one in its outbox.
        store.client.set("dicehall:{history}:games", "blocked")
        game_ids.append((last := duel(red, blue)).get("/rounds/1")["game_id"])
        waiting += dump(store.client, "*:history")
        waiting.append(["ZADD", Job("history", last.id).queue, "0", Job("history", last.id).name])
        store.client.delete(*store.client.keys("*{history}*"))
    load(store.client, waiting[:3])
    history_of(blue, 2, 60)
    return dumps | {"waiting": waiting, "games": [whole(node, id) for id in game_ids]}


def record(folder, database):
    with (
        RedisServer(folder / "redis") as store,
        Receiver(folder, status=500) as receiver,
        Node(
            folder / "node",
            store.url,
            *(*app_flags(tavern=receiver), *KEY_FLAGS, *database.flags, "--pack-after-seconds", 1),
        ) as node,
    ):
        recorded = {"hall": play_in_the_hall(node), "everything": furnish(node)} | play(node)
        finished = [each["room"]["id"] for each in recorded["rooms"] if each["stage"] == "finished"]
        eventually(lambda: all(map(store.packed_rounds, finished)))
        return recorded | leave_games_waiting(node, store, database)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres(Path(scratch, "server")) as postgres:
        for database in (Sqlite(Path(scratch, "history.sqlite")), postgres.new_database()):
            path = dump_path(FORMAT, database)
            recorded = record(Path(scratch, path.stem), database)
            path.write_text(json.dumps(recorded, separators=(",", ":")) + "\n")
