import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.proxy import Cut, Proxy

VARIANTS = ("yatzy", "yahtzee", "poker-dice")


def saved(person, **filters):
    return ok(person.get("/v1/me/rooms", params=filters))["items"]


def stats(person, **filters):
    return ok(person.get("/v1/me/stats", params=filters))


def test_six_games_are_resumed_with_their_dice_and_holds_after_a_restart(launch):
    node = launch(Node, None)
    person, rooms = Person(node), []
    for variant in VARIANTS:
        for second in ("player", "computer"):
            game = person.create(variant, seats=[*SOLO, {"kind": second}], auto_start=True)
            game.do(person, "roll")
            rooms.insert(0, game.do(person, "hold", held=[1, 3]))
    node.kill()
    node.start()

    eventually(lambda: saved(person) == rooms)
    (room,) = saved(person, variant="Poker Dice", mode="computer", status="playing")
    turn = ok(person.post(f"/v1/rooms/{room['id']}/roll"))["turn"]
    assert turn["dice"][1::2] == room["turn"]["dice"][1::2]
    assert saved(person, status="finished") == []

    first = ok(person.get("/v1/me/rooms?limit=4"))
    rest = ok(person.get("/v1/me/rooms", params={"after": first["next"]}))
    assert (first["items"] + rest["items"], rest["next"]) == (saved(person), None)


def test_a_room_leaves_the_list_with_its_player_or_when_closed(node):
    game = Game.started(node)
    eventually(lambda: saved(game.guest) and saved(game.host))
    ok(game.guest.request("DELETE", f"{game.path}/seats/1"))
    closed = ok(game.host.request("DELETE", game.path))
    assert saved(game.guest) == saved(game.host) == []
    assert saved(game.host, status="closed") == [closed]
    eventually(lambda: stats(game.guest)["rounds"] == stats(game.host)["wins"] == 1)
    assert (stats(game.guest)["wins"], stats(game.host)["mean_score"]) == (0, None)


def test_statistics_count_each_round_once_and_every_hand(node):
    person = Person(node)
    sheets = person.create("yatzy", seats=SOLO * 2, auto_start=True).play_out()
    poker, hands = person.create("poker-dice", seats=SOLO * 3, auto_start=True), Counter()
    for _ in range(3):
        hands.update(hand["hand"] for hand in poker.play_out()["hands"])
        poker.rematch()
    poker.do(person, "roll")
    hands[poker.do(person, "stand", key="k")["hands"][0]["hand"]] += 1
    poker.do(person, "stand", key="k")

    eventually(lambda: +Counter(stats(person)["hands"]) == hands and stats(person)["rounds"] == 4)
    totals = sheets["result"]["totals"]
    assert stats(person, variant="yatzy", mode="local") == {
        "rounds": 1,
        "wins": 1 - sheets["draws"],
        "draws": sheets["draws"],
        "best_score": max(totals),
        "mean_score": sum(totals) / 2,
        "hands": None,
    }
    assert len(stats(person, variant="poker-dice")["hands"]) == 8
    assert stats(person, mode="online")["rounds"] == 0


@pytest.mark.parametrize("killed", ["before filing", "after filing"])
def test_a_round_counts_once_though_its_node_is_killed(killed, launch):
    store, reached = launch(RedisServer), threading.Event()

    def on_request(data, notes):
        notes["filing"] = b"\r\nrounds\r\n" in data and b":noted:" in data
        if killed == "before filing":
            stall(data, notes)

    def stall(data, notes):
        if notes.get("filing"):
            reached.set()
            doomed.kill()
            raise Cut

    with Proxy(store.port, on_request, stall) as proxy:
        doomed = launch(Node, f"redis://127.0.0.1:{proxy.port}")
        game = Person(doomed).create("poker-dice", seats=SOLO, auto_start=True)
        eventually(lambda: saved(game.host))
        game.play_out()
        assert reached.wait(10)
    assert store.client.keys("*:outbox")
    game.host.node = launch(Node, store.url)
    eventually(lambda: not store.client.keys("*:outbox") and not store.client.keys("*:due"))
    assert (stats(game.host)["rounds"], sum(stats(game.host)["hands"].values())) == (1, 1)


def test_a_page_of_saved_games_loads_only_its_own_rooms(launch):
    store = launch(RedisServer)
    person = Person(launch(Node, store.url))
    ids = [person.create().id for _ in range(20)]
    eventually(lambda: not store.client.keys("*:outbox"))
    with store.client.monitor() as monitor:
        assert [room["id"] for room in saved(person, limit=2)] == ids[:-3:-1]
        store.client.echo("done")
        seen = iter(lambda: monitor.next_command()["command"], "ECHO done")
        assert sum(" record " in command for command in seen) == 2


@pytest.mark.slow
def test_a_burst_of_rooms_is_unlisted_together_and_not_room_by_room(launch):
    store = launch(RedisServer)
    person = Person(launch(Node, store.url, "--rooms-listed", 5, "--background-percent", 1))
    with store.client.monitor() as monitor, ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda _: person.create(), range(200)))
        eventually(lambda: not store.client.keys("*:outbox"))
        (listing,) = store.client.keys(f"*{person.id}*:rooms")
        eventually(lambda: store.client.zcard(listing) == 5)
        store.client.echo("done")
        seen = iter(lambda: monitor.next_command()["command"], "ECHO done")
        assert (
            0
            < sum(command == f"ZRANGE {listing.decode()} 0 -1 WITHSCORES" for command in seen)
            < 100
        )


def test_a_running_round_is_never_unlisted(launch):
    node = launch(Node, launch(RedisServer).url, "--rooms-listed", 3)
    person = Person(node)
    running = [person.create(seats=SOLO, auto_start=True).id for _ in range(5)]
    lobbies = [person.create().id for _ in range(10)]
    eventually(lambda: person.listed("/v1/me/rooms") == (running + lobbies[-3:])[::-1])
    assert person.listed("/v1/me/rooms", turn="mine") == running[::-1]
    with person.inbox() as inbox:
        assert {room["id"] for room in next(inbox).data["rooms"]} >= set(running)


def test_past_so_many_running_rounds_nothing_can_start_another(store, launch):
    person = Person(node := launch(Node, store.url, "--running-rounds", 2))
    body = {"variant": "yatzy", "seats": SOLO, "auto_start": True}
    lobby, foreign = person.create(seats=SOLO), Person(node).create()
    first, second = (Game(person, ok(person.post("/v1/rooms", body, key=key))) for key in "ab")
    eventually(lambda: not store.client.keys(f"*{second.id}:outbox"))
    for answer in (
        person.post("/v1/rooms", body),
        person.post("/v1/me/seek", {"variant": "yatzy"}),
        lobby.send(person, "start"),
        foreign.send(person, "join", invite=foreign.access["invite"]),
    ):
        assert refused(answer) == (429, "too_many_rounds")
    assert ok(person.post("/v1/rooms", body, key="b"))["room"]["id"] == second.id
    assert first.do(person, "join", key="again") and first.do(person, "resign")
    eventually(lambda: lobby.send(person, "start").is_success)


def commands_sent(store, action):
    """Without ZRANGE, of which the sweep for jobs sends up to 512 a second whatever is asked."""

    def so_far():
        stats = store.client.info("commandstats")
        return sum(each["calls"] for name, each in stats.items() if name != "cmdstat_zrange")

    before = so_far()
    action()
    return so_far() - before


def every_page(person, limit):
    ids, page = [], {"next": ""}
    while page["next"] is not None:
        page = ok(person.get("/v1/me/rooms", params={"after": page["next"], "limit": limit}))
        ids += [room["id"] for room in page["items"]]
    return ids


@pytest.mark.slow
def test_reading_all_pages_and_erasing_cost_no_more_for_each_room_as_they_grow(launch):
    store, reading, erasing = launch(RedisServer), [], []
    node = launch(Node, store.url)
    for count in (60, 600):
        person = Person(node)
        with ThreadPoolExecutor(8) as pool:
            games = list(
                pool.map(lambda _, p=person: p.create(seats=SOLO, auto_start=True), range(count))
            )
        for game in games[::7]:
            game.do(person, "roll")
        eventually(lambda: not store.client.keys("*:outbox"))
        reading.append(commands_sent(store, partial(every_page, person, 20)) / count)
        assert every_page(person, 20) == person.listed("/v1/me/rooms", limit=1000)
        erasing.append(commands_sent(store, partial(person.request, "DELETE", "/v1/me")) / count)
    assert reading[1] < 1.4 * reading[0] and erasing[1] < 1.4 * erasing[0]


def test_a_room_that_has_expired_is_forgotten_by_its_players_lists(store, launch):
    person = Person(launch(Node, store.url))
    gone, kept = (person.create(seats=SOLO, auto_start=True) for _ in range(2))
    lists = eventually(
        lambda: len(saved(person)) == 2 and store.client.keys(f"*{person.id}*:noted-rooms")
    )
    store.client.delete(*store.client.keys(f"*:room:{gone.id}*"))
    store.client.zadd(lists[0], {gone.id: 1, kept.id: 1})
    new = person.create()
    for name, ids in (("noted-rooms", {kept.id, new.id}), ("running", {kept.id})):
        key, ids = lists[0].replace(b"noted-rooms", name.encode()), set(map(str.encode, ids))
        eventually(lambda key=key, ids=ids: set(store.client.zrange(key, 0, -1)) == ids)
