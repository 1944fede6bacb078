import json

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused


@pytest.fixture(scope="module")
def game(node):
    game = Game.started(node)
    game.do(game.host, "roll")
    return game


@pytest.mark.parametrize(
    ("action", "body", "code", "cause"),
    [
        ("hold", b'{"held": [0', "invalid_json", "JSON"),
        ("hold", b"held=0&held=1", "invalid_json", "JSON"),
        ("hold", b"\xff\xfe\xfd", "invalid_json", "UTF-8"),
        ("hold", b"[]", "invalid_request", "object"),
        ("hold", b"", "invalid_request", "held"),
        ("hold", b'{"held": "0,1"}', "invalid_request", "held"),
        ("hold", b'{"held": [true]}', "invalid_request", "held[0]"),
        ("hold", b'{"held": [5]}', "invalid_held", "0 to 4"),
        ("roll", b'{"held": [-1]}', "invalid_held", "0 to 4"),
        ("roll", b'{"held": [2, 2]}', "invalid_held", "not faces"),
        ("roll", b'{"held": [100000000000000000000000]}', "invalid_held", "0 to 4"),
        ("roll", b'{"hold": [1]}', "unknown_field", "`hold`"),
        ("roll", b'{"dice": [6, 6, 6, 6, 6]}', "unknown_field", "`dice`"),
        ("roll", b'{"expected_version": "4"}', "invalid_request", "expected_version"),
        ("score", b'{"category": "two_pairs"}', "unknown_category", "large_straight, yahtzee"),
        ("score", b'{"category": 3}', "invalid_request", "category"),
        ("score", b'{"category": "\xe9"}', "invalid_json", "UTF-8"),
        ("join", b'{"name": "a\\nb"}', "invalid_name", "control"),
        ("join", b'{"name": "ab\\u0085"}', "invalid_name", "control"),
        ("join", b'{"name": "%b"}' % (b"x" * 41), "invalid_name", "at most 40"),
        ("join", b'{"name": "\\ud800"}', "invalid_json", "JSON"),
        ("join", b'{"seed": "ends\\n"}', "invalid_seed", "64"),
        ("resign", b'{"seat": -1}', "invalid_request", "seat"),
    ],
)
def test_a_bad_command_names_its_cause(game, action, body, code, cause):
    before = game.room
    answer = game.host.post(f"{game.path}/{action}", content=body)
    assert refused(answer) == (400, code)
    assert cause in answer.json()["detail"]
    assert game.room == before


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"variant": "craps"}, "unknown_variant", "yatzy, yahtzee, poker-dice"),
        ({"variant_version": 9}, "unknown_version", "1"),
        ({"options": {"straight_beats_full_house": True}}, "unknown_option", "first_seat"),
        ({"options": {"first_seat": "random"}}, "invalid_option", "fixed, rotate"),
        ({"options": {"first_seat": 1}}, "invalid_request", "options"),
        ({"seats": SOLO * 9}, "invalid_seats", "1 to 8"),
        ({"seats": [{"kind": "robot"}]}, "invalid_request", "kind"),
        ({"seats": [{"kind": "open", "name": "x"}]}, "unknown_field", "`name`"),
        ({"seats": [*SOLO, {"kind": "computer", "difficulty": "x"}]}, "unknown_difficulty", "easy"),
        ({"turn_seconds": 4}, "invalid_request", "turn_seconds"),
        ({"turn_seconds": 10**30}, "invalid_request", "turn_seconds"),
        ({"computer_delay_ms": -1}, "invalid_request", "computer_delay_ms"),
    ],
)
def test_a_bad_room_names_its_cause(game, fields, code, cause):
    answer = game.host.post("/v1/rooms", {"variant": "yatzy"} | fields)
    assert refused(answer) == (400, code)
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/v1/nothing", 404, "not_found"),
        ("GET", "/v1/rooms/nothing", 404, "room_not_found"),
        ("GET", f"/v1/rooms/{'a' * 24}/events", 404, "room_not_found"),
        ("GET", "{room}/rounds/x", 404, "round_not_found"),
        ("GET", "{room}/rounds/0", 404, "round_not_found"),
        ("DELETE", "{room}/seats/-1", 404, "unknown_seat"),
        ("PATCH", "{room}/seats/²", 404, "unknown_seat"),
        ("GET", "{room}/log?limit=0", 400, "invalid_request"),
        ("GET", "{room}/log?after=x", 400, "invalid_request"),
        ("GET", "{room}/log?limit=1&limit=2", 400, "invalid_request"),
        ("GET", "/v1/variants/yatzy?version=3", 404, "variant_not_found"),
        ("GET", "/v1/variants/yatzy?version=null", 400, "invalid_request"),
        ("GET", "{room}/roll", 405, "method_not_allowed"),
        ("PUT", "//v1//players/", 405, "method_not_allowed"),
    ],
)
def test_a_bad_address_is_a_problem_that_a_browser_can_read(game, method, path, status, code):
    url = game.node.url + path.format(room=game.path)
    answer = game.host.request(method, url, headers={"Origin": "https://frontend.example"})
    assert refused(answer) == (status, code)
    assert answer.headers["access-control-allow-origin"] == "*"


def test_deep_nesting_is_refused(game):
    body = b'{"variant": "yatzy", "seats": [{"name": %b' % (b"[" * 15_000)
    assert refused(game.host.post("/v1/rooms", content=body))[0] == 400


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_16_kib_is_refused(game, chunked):
    def send(size):
        body = b'{"held": []}'.ljust(size)
        return game.host.post(f"{game.path}/hold", content=iter([body]) if chunked else body)

    assert send(16 * 1024).status_code == 200
    assert refused(send(16 * 1024 + 1)) == (413, "body_too_large")


@pytest.mark.parametrize("name", ["Åsa", "李雷", "مريم", "👩‍👩‍👧", "e\u0301", "<b>&\"'", "🎲" * 40])
def test_a_name_in_any_script_comes_back_unchanged(node, name):
    game = Person(node).create()
    with game.stream() as stream:
        game.join(name=name)
        joined = stream.until("joined")[-1].data
    assert joined["name"] == joined["room"]["seats"][1]["name"] == name
    assert game.room["seats"][1]["name"] == game.log[-1]["name"] == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Åsa\u00a0", "Åsa"),
        ("\u202eevil\u202c \u2067x\u200f", "evil x"),
        ("a\u2028b\u2029", "a b"),
        ("x" * 40 + " ", "x" * 40),
        ("", None),
    ],
)
def test_a_name_is_trimmed_and_cannot_disturb_the_text_around_it(node, typed, kept):
    game = Person(node, name=typed).create(
        seats=[{"kind": "player", "name": typed}, {"kind": "open"}]
    )
    game.join(name=typed)
    assert [seat["name"] for seat in game.room["seats"]] == [kept or "Player 1", kept or "Player 2"]
    assert ok(game.host.get("/v1/me"))["name"] == kept
    assert ok(game.host.post("/v1/me/tokens", {"label": typed}))["label"] == kept


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain"])
def test_json_works_however_it_was_saved_or_labelled(game, encoding, content_type):
    fields = {"variant": "POKER_dice", "seats": [{"kind": "player", "name": "Åsa"}]}
    body = (json.dumps(fields, ensure_ascii=False, indent=2) + "\r\n").encode(encoding)
    room = ok(game.host.post("/v1/rooms", content=body, headers={"Content-Type": content_type}))[
        "room"
    ]
    assert (room["variant"]["id"], room["seats"][0]["name"]) == ("poker-dice", "Åsa")


def test_a_body_in_another_encoding_is_refused_by_name(game):
    answer = game.host.post("/v1/rooms", content='{"variant": "yatzy"}'.encode("utf-16"))
    assert refused(answer) == (400, "invalid_json") and "UTF-8" in answer.json()["detail"]


def test_a_whole_number_may_be_written_with_a_point(game):
    room = ok(game.host.post(f"{game.path}/hold", content=b'{"held": [2.0, 1e0]}'))
    assert room["turn"]["held"] == [1, 2]
    assert refused(game.host.post(f"{game.path}/hold", content=b'{"held": [2.5]}'))[0] == 400
    assert refused(game.host.post(f"{game.path}/hold", content=b'{"held": [1e999]}'))[0] == 400


def test_every_method_of_a_path_is_named_in_allow(game):
    for method in ("OPTIONS", "PUT"):
        allowed = game.host.request(method, f"{game.path}/seats/0").headers["allow"]
        assert allowed == "DELETE, OPTIONS, PATCH"
