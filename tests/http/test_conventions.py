"""What ordinary HTTP tools expect of any service."""

import gzip
import ipaddress
from urllib.parse import urlsplit

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node


@pytest.fixture
def game(node):
    game = Game.started(node)
    game.do(game.host, "roll")
    return game


def test_head_is_get_without_the_body(game):
    pages = ["/", "/healthz", "/readyz", "/play", "/docs", "/openapi.json", "/v1/me", "/nothing"]
    for path in [*pages, game.path, f"{game.path}/log"]:
        got, head = game.host.get(path), game.host.request("HEAD", path)
        assert (head.status_code, head.content) == (got.status_code, b"")
        for name in ("content-type", "content-length", "etag"):
            assert head.headers.get(name) == got.headers.get(name)
    stream = game.host.request("HEAD", f"{game.path}/events")
    assert stream.headers["content-type"].startswith("text/event-stream")
    assert game.room["version"] == 4


def test_null_in_an_optional_field_is_the_same_as_leaving_it_out(game):
    def made(**fields):
        room = ok(game.host.post("/v1/rooms", {"variant": "yatzy", **fields}))["room"]
        return {
            name: room[name] for name in ("seats", "variant", "auto_start", "computer_delay_ms")
        }

    optional = "variant_version options seats auto_start hints turn_seconds computer_delay_ms"
    assert made(**dict.fromkeys(optional.split())) == made(options={"first_seat": None}) == made()
    assert made(seats=[*SOLO, {"kind": "computer", "name": None, "difficulty": None}]) == made(
        seats=[*SOLO, {"kind": "computer"}]
    )
    game.do(game.host, "resign", seat=None, expected_version=None)
    assert game.do(game.host, "rematch", agree=None)["seats"][0]["wants_rematch"] is True
    assert refused(game.host.post("/v1/rooms", {"variant": None})) == (400, "invalid_request")
    assert refused(game.send(game.host, "rematch", agre=None)) == (400, "unknown_field")


def test_the_body_null_is_the_same_as_none(game):
    headers = {"Authorization": f"Bearer {game.host.token}"}

    def post(path):
        return game.node.http.post(path, content="null\n", headers=headers)

    assert ok(post("/v1/players"))["token"]
    assert ok(post(f"{game.path}/roll"))["turn"]["dice"]
    assert post(f"{game.path}/score").json() == game.send(game.host, "score").json()


def test_no_test_dice_are_the_same_as_leaving_them_out(node):
    assert Person(node).create(test_dice=[]).room["test_dice"] is False


def test_a_command_with_a_stale_if_match_is_not_stored(game):
    def hold(tag, key=None):
        headers = {"If-Match": tag}
        return game.host.post(f"{game.path}/hold", {"held": [0]}, headers=headers, key=key)

    seen = game.node.http.get(game.path).headers["etag"]
    first = hold(seen, "k")
    assert refused(hold(seen)) == (412, "precondition_failed")
    stale_and_illegal = game.guest.post(f"{game.path}/roll", headers={"If-Match": seen})
    assert refused(stale_and_illegal) == (412, "precondition_failed")
    assert game.room == ok(first) == ok(hold(seen, "k"))
    ok(hold(f'"other", W/{first.headers["etag"]}'))
    ok(hold("*"))


@pytest.mark.parametrize("blank", ["   ", "\u00a0\u3000", "\u200b\ufeff", "\u3164"])
def test_a_name_with_nothing_to_see_is_the_default_one(node, blank):
    seats = [{"kind": "player", "name": blank}, {"kind": "computer", "name": blank}]
    game = Person(node).create(seats=[*seats, {"kind": "open"}, {"kind": "open"}])
    game.join(name=blank)
    ok(game.join(name="Blue").request("PATCH", f"{game.path}/seats/3", {"name": blank}))
    names = [seat["name"] for seat in game.room["seats"]]
    assert names == ["Player 1", "Computer", "Player 3", "Player 4"]


def test_a_route_with_no_fields_says_so(game):
    answer = game.host.post("/v1/me/token", {"x": 1})
    assert answer.json()["detail"].endswith("This route takes no fields.")


def test_a_compressed_body_is_refused_by_name(game):
    body, headers = gzip.compress(b'{"held": [0]}'), {"Content-Encoding": "gzip"}
    answer = game.host.post(f"{game.path}/roll", content=body, headers=headers)
    assert (refused(answer)[0], "compressed" in answer.text) == (400, True)


def test_a_service_on_every_address_gives_links_that_a_friend_can_open(store, launch):
    node = launch(Node, store.url, "--host", "0.0.0.0")

    def access(host):
        return ok(Person(node).post("/v1/rooms", {"variant": "yatzy"}, headers={"Host": host}))[
            "access"
        ]

    by_name = access("dice.lan:9000")
    assert by_name["link"].startswith("http://dice.lan:9000/play#api=http://dice.lan:9000&")
    for host in (f"127.0.0.1:{node.port}", f"0.0.0.0:{node.port}"):
        link = urlsplit(access(host)["link"])
        assert link.port == node.port
        assert link.hostname == "localhost" or ipaddress.ip_address(link.hostname).packed[
            0
        ] not in (0, 127)
