"""Finding the route, or the file."""

import pytest

from tests.support.api import Game, ok, refused
from tests.support.wire import Wire, head


@pytest.mark.parametrize("path", ["/v1/variants/", "/v1//variants"])
def test_spare_slashes_are_ignored(path, node):
    assert ok(node.http.get(path)) == ok(node.http.get("/v1/variants"))


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/v1/rooms/abc/roll", "OPTIONS, POST"),
        ("/v1/reactions", "GET, HEAD, OPTIONS"),
        ("/docs", "GET, HEAD, OPTIONS"),
    ],
)
def test_a_route_names_its_methods(path, allowed, node):
    asked, wrong = node.http.options(path), node.http.put(path)
    assert (asked.status_code, asked.headers["allow"]) == (204, allowed)
    assert (refused(wrong), wrong.headers["allow"]) == ((405, "method_not_allowed"), allowed)


@pytest.mark.parametrize(
    "path",
    [
        "/v2",
        "/v1/rooms/abc/fly",
        "/play/missing.js",
        "/play/main.js/x",
        "/play/%00",
        "/play/..%2fplay.html",
        "/play/" + "x" * 300,
    ],
)
def test_an_unknown_path_is_not_found(path, node):
    assert refused(node.http.get(path)) == (404, "not_found")


def test_a_host_that_is_no_name_is_refused(node):
    answer = node.http.get("/v1/variants", headers={"Host": "dice.lan/evil"})
    assert refused(answer) == (400, "invalid_request")


def test_an_error_for_head_has_no_body(node):
    with Wire(node).send(head("HEAD /v2"), head("GET /healthz", "Connection: close")) as wire:
        heard = wire.socket.makefile("rb").read()
    assert heard.startswith(b"HTTP/1.1 404 ")
    assert heard.split(b"\r\n\r\n")[1].startswith(b"HTTP/1.1 200 ")


def test_metrics_name_the_template_and_not_the_path(node):
    game = Game.started(node)
    game.do(game.host, "roll")
    report = node.http.get("/metrics").text
    assert 'route="/v1/rooms/{room_id}/roll"' in report
    assert game.id not in report


@pytest.mark.parametrize("path", ["/play", "/play/main.js", "/play/style.css", "/dicehall.js"])
def test_a_file_that_the_browser_has_is_not_sent_again(path, node):
    first = node.http.get(path)
    assert first.content and first.headers["x-content-type-options"] == "nosniff"
    again = node.http.get(path, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert node.http.get(path, headers={"If-None-Match": '"other"'}).content == first.content


@pytest.mark.parametrize("path", ["/v1/me", "/v1/nothing"])
def test_a_browser_may_use_every_method(path, node):
    asking = {"Origin": "https://dice.example", "Access-Control-Request-Method": "PUT"}
    allowed = node.http.options(path, headers=asking).headers["access-control-allow-methods"]
    assert {"GET", "POST", "PUT", "PATCH", "DELETE"} <= set(allowed.split(", "))
