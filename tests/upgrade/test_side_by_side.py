"""Nodes of the first release and of this one, on one Redis."""

import itertools
import sys

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.dice import check_dice
from tests.support.processes import Node, RedisServer, clean_environment, eventually, run
from tests.upgrade.dumps import as_recorded

OPEN, COMPUTER = {"kind": "open"}, {"kind": "computer", "difficulty": "hard"}
OUTDATED = (503, "node_outdated")


@pytest.fixture
def start(launch, first_release):
    store = launch(RedisServer)

    def start(*flags):
        return store, launch(Node, store.url, **first_release), launch(Node, store.url, *flags)

    return start


class Balancer:
    """Sends requests to each node in turn, and tries again after `node_outdated`."""

    def __init__(self, *nodes):
        self._nodes, self.http, self.retries = itertools.cycle(nodes), self, 0

    def request(self, *arguments, **options):
        while (answer := next(self._nodes).http.request(*arguments, **options)).status_code == 503:
            assert refused(answer) == OUTDATED
            self.retries += 1
        return answer

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)


def test_games_are_finished_and_counted_once_whichever_node_is_asked(start):
    store, old, new = start("--pack-after-seconds", 1)
    host = Person(both := Balancer(old, new))
    for variant in ("yatzy", "yahtzee", "poker-dice"):
        game = host.create(
            variant, variant_version=1, seats=[*SOLO, OPEN, COMPUTER], computer_delay_ms=0
        )
        commitment = game.room["fairness"]["commitment"]
        game.join(name="Åsa", seed="guest")
        game.do(host, "start")
        with game.stream(via=old, after="0") as stream:
            game.play_out()
            log = game.log
            seen = [each.data for each in stream.until("finished") if each.id]
        assert [each["version"] for each in seen if each["type"] != "snapshot"] == list(
            range(1, len(log) + 1)
        )
        # Packing begins once a round has ended on a new node, and takes in the earlier ones.
        game.rematch()
        for person in game.people.values():
            game.do(person, "resign", via=new)
        eventually(lambda game=game: store.packed_rounds(game.id) == [1, 2])
        for part in ("", "/log", "/rounds", "/rounds/1", "/rounds/1/review", "/events"):
            assert refused(old.http.get(game.path + part)) == OUTDATED
        assert game.log[: len(log)] == log and check_dice(game.get("/rounds/1"), commitment)
        game.rematch()
        assert game.play_out()["round"] == 3
    eventually(lambda: not store.client.keys("*:outbox"))
    assert [ok(host.get("/v1/me/stats", via=node))["rounds"] for node in (old, new)] == [9, 9]
    assert len(ok(host.get("/v1/me/rooms"))["items"]) == 3
    assert both.retries > 10


@pytest.mark.parametrize("first_asked", ["old", "new"])
def test_every_request_repeated_across_the_upgrade_gets_its_first_answer(first_asked, start):
    _, *nodes = start()
    first, second = nodes if first_asked == "old" else nodes[::-1]
    host, guest, sent = Person(first), Person(first), []

    def send(person, method, path, **body):
        sent.append((person, method, path, body))
        answers.append(ok(person.request(method, path, body, key=str(len(sent)))))
        return answers[-1]

    answers = []
    for variant in ("yahtzee", "poker-dice"):
        seats = [{"kind": "player", "name": "Åsa"}, OPEN, OPEN, COMPUTER]
        # The old node cannot repeat what the new one made in a later version of the rules.
        rules = {"variant": variant} | ({"variant_version": 1} if first_asked == "new" else {})
        send(host, "POST", "/v1/rooms", **rules, seats=seats, hints=True, turn_seconds=600)
        made = send(host, "POST", "/v1/rooms", **rules)
        room = f"/v1/rooms/{made['room']['id']}"
        send(guest, "POST", f"{room}/join", invite=made["access"]["invite"], seed="s")
        send(guest, "PATCH", f"{room}/seats/1", name="Blue")
        send(host, "POST", f"{room}/start", seed="t", expected_version=3)
        send(host, "POST", f"{room}/roll")
        send(host, "POST", f"{room}/hold", held=[1])
        send(host, "POST", f"{room}/roll", held=[0, 1])
        if variant == "yahtzee":
            send(host, "POST", f"{room}/score", category="chance")
        else:
            send(host, "POST", f"{room}/stand")
        send(guest, "POST", f"{room}/resign")
        send(guest, "POST", f"{room}/rematch", agree=False)
        send(guest, "DELETE", f"{room}/seats/1")
        send(host, "DELETE", room)
    for key, ((person, method, path, body), answer) in enumerate(
        zip(sent, answers, strict=True), 1
    ):
        again = ok(person.request(method, path, body, key=str(key), via=second))
        older, newer = (answer, again) if first_asked == "old" else (again, answer)
        older, newer = older.get("room", older), newer.get("room", newer)
        assert as_recorded(newer, older) == older


def test_a_handover_that_the_old_node_cannot_replay_is_kept_from_it(start):
    _, old, new = start()
    game = Person(new).create(variant_version=1, seats=[OPEN, OPEN])
    guest = game.join(via=old)
    assert game.host.request("DELETE", "/v1/me").is_success
    assert refused(guest.request("DELETE", game.path, via=old)) == OUTDATED
    assert game.room["host_player_id"] == guest.id


def test_nothing_new_is_served_or_erased_by_the_old_node(start):
    _, old, new = start("--allow-test-dice")
    plain, named, bot = Person(new), Person(new, name="Red"), Person(new, bot=True)
    ok((two_devices := Person(old)).post("/v1/me/tokens", via=new))
    for person in (named, bot, two_devices):
        assert refused(person.get("/v1/me", via=old)) == OUTDATED
    joined = plain.create("poker-dice")
    joined.join(bot)
    for game in (
        joined,
        plain.invite(named),
        plain.create("yatzy"),
        plain.create("poker-dice", pace="correspondence"),
        plain.create("poker-dice", test_dice=[]),
        Game.matched(plain, named),
    ):
        assert refused(old.http.get(game.path)) == OUTDATED


def test_each_finishes_the_work_that_the_other_left(start):
    _, old, new = start()
    for leaving, staying in ((old, new), (new, old)):
        game = Person(leaving).create(variant_version=1, seats=[COMPUTER, *SOLO], auto_start=True)
        leaving.kill()
        game.node = staying
        eventually(lambda game=game: game.room["turn"]["seat"] == 1, 30)
        leaving.start()


def test_with_packing_off_an_operator_can_go_back(start):
    store, old, new = start("--pack-after-seconds", 0)
    game = Game.started(new, "poker-dice")
    room = game.play_out()
    eventually(lambda: not store.client.keys("*:jobs"))
    new.stop()
    game.node = old
    assert as_recorded(room, game.room) == game.room
    game.rematch()
    assert game.play_out()["round"] == 2
    eventually(lambda: ok(game.host.get("/v1/me/stats", via=old))["rounds"] == 2)


RELEASED_CLIENT = """
import sys, time
from dicehall_client import Client, run_bot, simple_strategy

link = sys.argv[1]
with Client(link.partition("/play")[0]) as client:
    room = client.room(link.split("room=")[1].split("&")[0])
    print(run_bot(simple_strategy, link, rounds=2).rounds)
    time.sleep(3)
    print(room.verify(1) > 0, len(room.review(1).seats), room.refresh().status)
"""


def test_the_released_client_plays_and_verifies_on_this_service(launch, first_release, tmp_path):
    node = launch(Node, None, "--pack-after-seconds", 1)
    game = Person(node).create(seats=[OPEN, COMPUTER], auto_start=True, computer_delay_ms=0)
    env = clean_environment(**first_release)
    played = run(sys.executable, "-c", RELEASED_CLIENT, game.access["link"], env=env, cwd=tmp_path)
    assert played.stdout.split() == ["2", "True", "2", "finished"]
