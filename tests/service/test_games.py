import itertools
import sys

import msgspec
import pytest

from dicehall.common.settings import Settings
from dicehall.core.rooms.view import view
from dicehall_engine import replay
from dicehall_engine.events import Event
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.dice import check_dice
from tests.support.processes import ROOT, Node


def replayed(log):
    room = replay(msgspec.convert(log, list[Event]))
    return msgspec.json.decode(msgspec.json.encode(view(room, Settings())))


@pytest.mark.parametrize("variant", ["yatzy", "yahtzee", "poker-dice"])
def test_a_game_and_its_rematch_go_on_across_two_nodes_though_one_is_killed(
    variant, node, store, launch
):
    doomed = launch(Node, store.url)
    game = Person(node).create(variant)
    commitment = game.room["fairness"]["commitment"]
    guest = game.join(seed="guest", via=doomed)
    room = game.do(game.host, "start", seed="host")
    nodes = itertools.cycle([doomed, node])

    room = game.step(room, via=next(nodes))
    doomed.kill()
    assert game.room == room
    doomed.start()

    for number in (1, 2):
        while room["status"] == "playing":
            room = game.step(room, via=next(nodes))
        assert (room["round"], room["result"]["reason"]) == (number, "completed")
        record = game.get(f"/rounds/{number}")
        assert (record["result"], record["fairness"]) == (room["result"], room["fairness"])
        assert check_dice(record, commitment) >= 2
        assert replayed(game.log) == room
        commitment = room["fairness"]["next_commitment"]
        game.do(guest, "rematch", via=next(nodes))
        room = game.do(game.host, "rematch", via=next(nodes))

    assert game.get("/rounds/1")["fairness"]["seeds"] == ["host", "guest"]
    assert sum(seat["wins"] for seat in room["seats"]) + room["draws"] == 2
    first = game.get("/rounds", limit=1)
    rest = game.get("/rounds", after=first["next"])
    assert [each["round"] for each in first["items"] + rest["items"]] == [1, 2]
    assert rest["next"] is None
    assert refused(node.http.get(f"{game.path}/rounds/3")) == (409, "round_in_progress")
    assert refused(node.http.get(f"{game.path}/rounds/4")) == (404, "round_not_found")


@pytest.mark.slow
def test_an_old_room_keeps_its_rules_when_a_new_version_is_released(node, store, launch):
    def chance_after_a_roll(game):
        turn = game.do(game.host, "roll")["turn"]
        points = next(each["points"] for each in turn["choices"] if each["category"] == "chance")
        return points, sum(turn["dice"])

    old = Game.started(node, "yatzy", variant_version=1)
    script = ROOT / "tests/support/second_version.py"
    old.node = later = launch(Node, store.url, program=[sys.executable, script])
    for _ in range(2):
        points, total = chance_after_a_roll(old)
        assert points == total
        finished = old.play_out()
        assert replayed(old.log) == finished
        assert old.get(f"/rounds/{finished['round']}")["variant"]["version"] == 1
        old.rematch()

    new = Game.started(later, "yatzy")
    assert (new.room["variant"]["version"], chance_after_a_roll(new)[0]) == (3, 1)
    assert Person(later).create("yatzy", variant_version=1).room["variant"]["version"] == 1
    described = ok(later.http.get("/v1/variants/yatzy"))
    assert described["versions"] == [1, 2, 3]

    before = new.room
    assert refused(new.send(new.host, "roll", via=node)) == (503, "node_outdated")
    assert new.room == before


def test_eight_seats_with_several_on_one_device(node):
    game = Person(node).create("poker-dice", seats=SOLO * 3 + [{"kind": "open"}] * 5)
    guests = [game.join() for _ in range(5)]
    assert game.access["seats"] == [0, 1, 2]
    assert [guest.access["seats"] for guest in guests] == [[3], [4], [5], [6], [7]]
    game.do(game.host, "start")
    hands = game.play_out()["hands"]
    best = max(hand["strength"] for hand in hands)
    assert [place == 1 for place in game.room["result"]["places"]] == [
        hand["strength"] == best for hand in hands
    ]


def test_a_player_returns_to_their_seat_with_the_token_alone(node, other_node):
    game = Game.started(node)
    room = game.do(game.host, "roll")
    returned = game.do(Person(other_node, game.guest.token), "join")
    assert returned == {"room": room, "access": game.guest.access}
    assert ok(game.guest.get(f"{game.path}/access")) == game.guest.access
    invite = game.access["invite"]
    assert game.access["link"] == f"{node.url}/play#api={node.url}&room={game.id}&invite={invite}"


def test_removing_someone_changes_the_invite(node):
    game = Person(node).create()
    invite = game.access["invite"]
    guest = game.join(key="join")
    room = ok(game.host.request("DELETE", f"{game.path}/seats/1"))
    assert room["seats"][1]["kind"] == "open"
    assert refused(game.send(guest, "join", invite=invite)) == (403, "invalid_invite")
    assert refused(guest.get(f"{game.path}/access")) == (403, "not_seated")
    assert game.do(guest, "join", invite=invite, key="join")["access"]["invite"] == invite
    assert game.room == room
    game.access = ok(game.host.get(f"{game.path}/access"))
    assert game.join().access["seats"] == [1]


def test_a_closed_room_can_still_be_read(node):
    game = Person(node).create(seats=SOLO, auto_start=True)
    closed = ok(game.host.request("DELETE", game.path))
    assert game.room == closed
    assert [event["type"] for event in game.log[-3:]] == ["resigned", "finished", "closed"]
    assert game.get("/rounds/1")["events"][-1]["type"] == "finished"
    assert refused(game.send(game.host, "rematch")) == (409, "room_closed")


def test_polling_with_an_etag(node):
    game = Game.started(node)
    etag = node.http.get(game.path).headers["etag"]
    for sent in (etag, f"W/{etag}", f'"other", {etag}'):
        unchanged = node.http.get(game.path, headers={"If-None-Match": sent})
        assert (unchanged.status_code, unchanged.content) == (304, b"")
    rolled = game.send(game.host, "roll")
    changed = node.http.get(game.path, headers={"If-None-Match": etag})
    assert (changed.content, changed.headers["etag"]) == (rolled.content, rolled.headers["etag"])


def test_the_log_comes_in_pages(node):
    game = Game.started(node, "poker-dice")
    version = game.play_out()["version"]
    page = game.get("/log", limit=4)
    events = page["items"]
    while page["next"]:
        page = game.get("/log", limit=4, after=page["next"])
        events += page["items"]
    assert [event["version"] for event in events] == list(range(1, version + 1))
    assert game.get("/log", after=version - 1)["items"] == events[-1:]
    assert game.get("/log", after=version + 5) == {"items": [], "next": None}


def test_variants_describe_enough_to_draw_a_game(node):
    yatzy, yahtzee, poker, _ = ok(node.http.get("/v1/variants"))["items"]
    assert (len(yatzy["boxes"]), yatzy["upper_bonus"]) == (15, {"threshold": 63, "points": 50})
    assert [box["section"] for box in yahtzee["boxes"]] == ["upper"] * 6 + ["lower"] * 7
    assert poker == ok(node.http.get("/v1/variants/Poker Dice?version=1"))
    assert poker["face_labels"] == ["9", "10", "J", "Q", "K", "A"]
    assert {option["id"]: option["default"] for option in poker["options"]} == {
        "first_seat": "rotate",
        "straight_beats_full_house": False,
    }
    page = ok(node.http.get("/v1/variants?limit=1&after=yatzy"))
    assert page == {"items": [yahtzee], "next": "yahtzee"}
    unknown = node.http.get("/v1/variants/craps")
    assert refused(unknown) == (404, "variant_not_found")
    assert "yatzy, yahtzee, poker-dice" in unknown.text
