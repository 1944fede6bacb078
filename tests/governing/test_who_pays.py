"""Every row of docs/operating/route-quotas.md, by real requests."""

import contextlib
import re
import time
from itertools import filterfalse

import pytest

from dicehall.core.limits.quotas import _name_of
from dicehall.sql.schema import metadata
from tests.support.api import refused
from tests.support.processes import ROOT, eventually
from tests.support.scenes import ROUTES, Scene
from tests.support.tournaments import Contest

COUNTERS = {
    "`--players-per-hour`": "players",
    "`--rooms-per-hour`": "rooms",
    "`--memory-kib-per-room`": "memory",
    "`--variants-per-hour`": "variants",
    "A tenth of `--rooms-per-hour`": "tournaments",
    "The key's admin actions": "actions",
}
PAYERS = "127.0.0.1", _name_of(b"TAVERN"), _name_of(b"MODERATOR")
HOUR_MS = 3_600_000
# What a node writes by itself, whether or not it is asked anything.
BOOKKEEPING = re.compile(rb":(due|jobs|noted-through)$|:surveyed:|\{stores\}")


def rows_in(section):
    """Each route, with its row's last cell."""
    return [
        (route, line.split("|")[-2].strip())
        for line in section.splitlines()
        if line.startswith("|")
        for route in re.findall(r"`([A-Z]+ /\S*)`", line)
    ]


CHARGED, PREPAID, FREE = map(
    rows_in, (ROOT / "docs/operating/route-quotas.md").read_text().split("\n## ")[1:]
)


@contextlib.contextmanager
def used_up(node, *counters):
    keys = [f"dicehall:quota:{counter}:{payer}" for counter in counters for payer in PAYERS]
    for key in keys:
        node.store.client.set(key, 10**9, px=HOUR_MS)
    yield
    node.store.client.delete(*keys)


def lasting(node):
    """Once no job is due: the size of each table, and of each key that outlives an hour."""
    client = node.store.client

    def each(keys, command, *arguments):
        pipeline = client.pipeline(transaction=False)
        for key in keys:
            pipeline.execute_command(command(key), key, *arguments)
        return dict(zip(keys, pipeline.execute(), strict=True))

    def queues():
        return [*client.keys("dicehall:{*}:due"), *client.keys("dicehall:{*}:jobs")]

    def is_quiet():
        now_ms = 1000 * time.time()
        jobs = each(queues(), lambda _: "ZRANGE", 0, -1, "WITHSCORES")
        # A job that is being done has a time that ends in a half.
        is_busy = any(
            ms <= now_ms or ms % 1 for own in jobs.values() for ms in map(float, own[1::2])
        )
        return not (is_busy or client.keys("*{history}:games"))

    eventually(is_quiet, 40)
    lives = each(list(filterfalse(BOOKKEEPING.search, client.keys())), lambda _: "PTTL")
    kinds = each([key for key, ms in lives.items() if ms == -1 or ms > HOUR_MS], lambda _: "TYPE")
    measure = {b"hash": "HVALS", b"list": "LLEN", b"zset": "ZCARD", b"string": "STRLEN"}
    sizes = each(list(kinds), lambda key: measure.get(kinds[key], "EXISTS"))
    sizes = {
        key: sum(map(len, size)) if kinds[key] == b"hash" else size for key, size in sizes.items()
    }
    return sizes | {table: node.database.count(table) for table in metadata.tables}


def grown(node, act):
    before = lasting(node)
    act()
    return {name for name, size in lasting(node).items() if size > before.get(name, 0)}


def test_every_route_is_in_one_table():
    assert sorted(route for route, _ in CHARGED + PREPAID + FREE) == sorted(ROUTES)


@pytest.mark.parametrize(
    ("route", "quota"), [(route, each) for route, cell in CHARGED for each in cell.split(", ")]
)
def test_a_route_that_is_charged_is_refused_past_its_quota(hall, route, quota):
    scene = Scene(hall)
    # A room is paid a little ahead, so its first few small changes are free.
    for _ in range(40):
        send = scene.request_for(route)
        with used_up(hall, COUNTERS[quota]):
            answer = send()
        if not answer.is_success:
            break
    assert refused(answer) == (429, "rate_limited")
    assert send().is_success


@pytest.mark.parametrize("route", dict(PREPAID))
def test_a_route_that_was_paid_for_needs_no_quota_and_cannot_go_on_storing(hall, route):
    send = Scene(hall).request_for(route)
    with used_up(hall, *COUNTERS.values()):
        assert (answer := send()).is_success, answer.text
        # A turn has three rolls.
        send(), send()
        assert grown(hall, lambda: [send() for _ in range(3)]) == set()


@pytest.mark.parametrize("route", dict(FREE))
def test_a_route_that_stores_nothing_leaves_nothing(hall, route):
    send, answers = Scene(hall).request_for(route), []
    assert grown(hall, lambda: answers.append(send())) == set()
    assert answers[0].is_success, answers[0].text


def test_the_measure_sees_what_a_route_stores(hall):
    scene = Scene(hall)
    assert "reports" in grown(hall, scene.request_for("POST /reports"))
    assert grown(hall, scene.request_for("PATCH /me"))


def test_renames_on_the_same_dice_are_charged_and_play_goes_on(hall):
    contest = Contest.started(hall, 1, "same_dice", "yatzy")
    game = contest.play(*contest.people.values())
    with used_up(hall, "memory"):
        for number in range(40):
            answer = game.host.request("PATCH", f"{game.path}/seats/0", {"name": f"{number:040}"})
            if not answer.is_success:
                break
        assert refused(answer) == (429, "rate_limited")
        assert game.play_out()["result"]["reason"] == "completed"


def test_no_quota_keeps_a_player_from_their_seat_in_a_tournament(hall):
    ((game, *players),) = Contest.started(hall, 2).games(1)
    with used_up(hall, *COUNTERS.values()):
        assert game.accept(*players)["status"] == "playing"
