"""The queries that read only a part of history give what reading all of it would."""

import asyncio
import random
from itertools import product

from sqlalchemy import insert

from dicehall.common import ids
from dicehall.features.history import reading
from dicehall.features.history.indexing import EVERYONE
from dicehall.features.history.reading import Filter
from dicehall.features.history.tables import ANYONE, entries, games, seats
from dicehall.sql.database import Unguarded

ME, *OTHERS = (ids.new_id() for _ in range(31))


def random_games(rng):
    """With runs against one rival, and many that end in the same millisecond."""
    return [
        {
            "game": number,
            "finished_ms": number // 4,
            "opponent": OTHERS[0] if number // 20 % 3 == 1 else rng.choice(OTHERS),
            "variant": rng.choice(["yatzy", "yahtzee"]),
            "mode": rng.choice(["online", "local"]),
            "rated": rng.random() < 0.5,
        }
        for number in range(1, 150)
    ]


def store(connection, played):
    rows = [{"number": each["game"], "id": ids.new_id()} for each in played]
    connection.execute(insert(games).values(finished_ms=0, hints=False, facts=""), rows)
    rows = [
        {"game": each["game"], "seat": seat, "player_id": player}
        for each in played
        for seat, player in enumerate([ME, each["opponent"]])
    ]
    connection.execute(insert(seats).values(kind="player", bot=False), rows)
    rows = [
        {name: value for name, value in each.items() if name != "opponent"}
        | {"player_id": owner, "opponent_id": opponent, "lead": 1}
        for each in played
        for owner, opponent in [(ME, ANYONE), (ME, each["opponent"]), (EVERYONE, ANYONE)]
    ]
    connection.execute(insert(entries), rows)


def check_opponents(connection, played):
    for variant, count in product([None, "yatzy"], [1, 2, 5]):
        own = [each for each in played if variant in (None, each["variant"])]
        last = {each["opponent"]: each["finished_ms"] for each in own}
        expected = [
            (id, at_ms, sum(each["opponent"] == id for each in own))
            for at_ms, id in sorted(((at_ms, id) for id, at_ms in last.items()), reverse=True)
        ]
        found, after = [], None
        while page := reading.meetings(connection, Filter(ME, variant=variant), after, count):
            found += (each[:3] for each in page)
            after = page[-1].last_ms, page[-1].opponent
        assert found == expected


def check_everyones_games(connection, played):
    for values in product([None, "yatzy"], [None, "local", "solo"], [None, True, False]):
        asked = dict(zip(["variant", "mode", "rated"], values, strict=True))
        expected = [
            (each["finished_ms"], each["game"])
            for each in reversed(played)
            if all(value in (None, each[name]) for name, value in asked.items())
        ]
        wanted = Filter(EVERYONE, **asked)
        first = reading.sort_keys(connection, wanted, "latest", None, 7)
        second = first and reading.sort_keys(connection, wanted, "latest", first[-1], 7)
        assert first + second == expected[:14]


def test_pages_of_opponents_and_of_everyones_games_miss_nothing(database):
    async def run():
        played, opened = random_games(random.Random(1)), Unguarded(database.url)
        await opened.migrate()
        async with opened.writing.connection() as connection:
            for step in (store, check_opponents, check_everyones_games):
                await connection.run_sync(step, played)
        for lane in (opened.reading, opened.writing):
            await lane.engine.dispose()

    asyncio.run(run())
