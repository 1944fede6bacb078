"""Either store is restored to a random earlier time, amid tournaments, bans and erasures."""

import contextlib
import random
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.faults.test_tournaments import keep_playing
from tests.faults.troubles import FULL, SEED
from tests.support.api import Person, refused
from tests.support.backups import back_up_database, back_up_redis
from tests.support.governing import Key
from tests.support.history import duel
from tests.support.processes import eventually
from tests.support.tournaments import Contest

pytestmark = pytest.mark.slow
RESTORES, ROUNDS = (6, 7) if FULL else (2, 3)
PLAYERS = ROUNDS + 2


def keep_attempting(contest, person, nodes, over, chance, seen):
    """Plays short games on the same dice. `seen` gets the total of each attempt that ended."""
    while not over.wait(0.3):
        with contextlib.suppress(httpx.TransportError):
            via = chance.choice(nodes)
            begun = person.post(f"{contest.path}/play", {"invite": contest.invite}, via=via)
            if room := begun.json().get("room"):
                path = f"/v1/rooms/{room['id']}"
                person.post(f"{path}/roll", via=via)
                person.post(f"{path}/score", {"category": "chance"}, via=via)
                if result := person.post(f"{path}/resign", via=via).json().get("result"):
                    seen[person.id, room["tournament"]["round"]].append(result["totals"][0])


@pytest.mark.parametrize(
    "database", ["sqlite", "postgresql"] if FULL else ["sqlite"], indirect=True
)
def test_all_that_the_other_store_knew_still_holds(serve, database):
    nodes, chance = [serve("--no-rate-limit") for _ in range(2)], random.Random(SEED)
    node, redis, over, seen = nodes[0], serve.store.client, threading.Event(), defaultdict(list)
    moderator = Key(node, "MODERATOR")
    swiss = Contest.started(node, PLAYERS, rounds=ROUNDS, pause_seconds=4 if FULL else 0)
    alone = Contest(Person(node), "same_dice", "yatzy", rounds=100)
    alone.send(alone.organiser, "start")
    erased = [Person(node, name=f"Zoe {number}") for number in range(RESTORES)]
    banned = [Person(node) for _ in range(RESTORES)]
    for pair in zip(erased, banned, strict=True):
        duel(*pair)

    def count_notes(kind):
        return database.ask(f"SELECT count(*) FROM notes WHERE kind = '{kind}'")[0][0]

    def is_settled():
        """The other store can only repair what has reached it."""
        pending = [f"*:room:*:{consumer}" for consumer in ("history", "tournaments")]
        return not any(map(redis.keys, ["*{history}*", "*{stores}:repair", *pending]))

    def restore_one(number, is_playing):
        restore = back_up_redis(serve.store) if number % 2 else back_up_database(database)
        time.sleep(chance.uniform(0, 3 if FULL else 1))
        assert erased[number].request("DELETE", "/v1/me").status_code == 204
        moderator.ban(banned[number])
        time.sleep(chance.uniform(0, 2 if FULL else 0))
        eventually(lambda: count_notes("erasure") == count_notes("ban") == number + 1, 30)
        with is_playing.paused():
            eventually(is_settled, 30)
            games = set(database.ask("SELECT id FROM games"))
            results = decided(swiss)
            stopped = nodes if chance.random() < 0.5 or number % 2 else []
            [each.kill() for each in stopped]
            restore()
            [each.start() for each in stopped]
            eventually(lambda: games <= set(database.ask("SELECT id FROM games")), 30)
            eventually(lambda: is_settled() and results.items() <= decided(swiss).items(), 30)

    with ThreadPoolExecutor(PLAYERS + 3) as pool:
        pausing = Pausing(over)
        playing = [
            pool.submit(keep_playing, each, nodes, pausing, chance)
            for each in swiss.people.values()
        ]
        playing += [
            pool.submit(keep_attempting, alone, Person(node), nodes, pausing, chance, seen)
            for _ in range(3)
        ]
        pausing.players = len(playing)
        try:
            for number in range(RESTORES):
                restore_one(number, pausing)
            eventually(lambda: node.http.get(swiss.path).json().get("status") == "finished", 120)
        finally:
            over.set()
        [each.result() for each in playing]

    assert seen and [attempt for attempt, totals in seen.items() if len(totals) > 1] == []
    points = Counter()
    for (player, _), (total,) in seen.items():
        points[player] += total
    eventually(lambda: {row["player_id"]: row["points"] for row in alone.standings()} == points)
    for round in range(1, ROUNDS + 1):
        seated = [player for each in swiss.pairings(round) for player in each["players"]]
        assert sorted(seated) == sorted(swiss.people)
    assert {refused(each.get("/v1/me")) for each in erased} == {(401, "invalid_token")}
    assert {refused(each.post("/v1/rooms", {"variant": "yatzy"}))[1] for each in banned} == {
        "banned"
    }
    eventually(lambda: "Zoe" not in database.text(), 30)


def decided(contest):
    """Each result so far. There are none while the database is away."""
    pages = (contest.node.http.get(f"{contest.path}/pairings?round={n + 1}") for n in range(ROUNDS))
    return {
        (each["round"], *each["players"]): each["points"]
        for page in pages
        for each in page.json().get("items", [])
        if each["points"]
    }


class Pausing:
    """Stands for the event that ends play, and can also hold every player between two moves."""

    def __init__(self, over):
        self._over, self._is_paused, self._waiting = over, False, set()
        self.players = 0

    def wait(self, seconds):
        self._waiting.add(thread := threading.current_thread())
        while not self._over.wait(seconds) and self._is_paused:
            pass
        self._waiting.discard(thread)
        return self._over.is_set()

    @contextlib.contextmanager
    def paused(self):
        self._is_paused = True
        try:
            eventually(lambda: len(self._waiting) == self.players, 60)
            yield
        finally:
            self._is_paused = False
