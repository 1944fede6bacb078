"""What a page on another origin can do with the service."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.processes import Node


@pytest.fixture
def other_site(browser, tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Another site</title><body>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_page() as page:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        yield page
        server.shutdown()


def is_shown_in_a_frame(site, url):
    site.evaluate(
        """src => new Promise(onload => document.body.replaceChildren(
            Object.assign(document.createElement("iframe"), { src, onload })))""",
        url,
    )
    return site.frames[-1].evaluate("location.href") == url


def test_only_a_site_that_the_operator_names_may_frame_a_page(other_site, hall, launch):
    welcoming = launch(Node, None, "--frame-ancestors", f"https://a.example,{other_site.url}")
    for path in ("/play", "/play.html", "/editions/any/play.html", "/docs"):
        assert not is_shown_in_a_frame(other_site, hall.url + path)
        assert is_shown_in_a_frame(other_site, welcoming.url + path)


def test_it_can_read_every_header_that_the_api_gives_meaning_to(other_site, hall):
    def header(name, path, method="GET"):
        reading = "async ([url, method, name]) => (await fetch(url, { method })).headers.get(name)"
        return other_site.evaluate(reading, [hall.url + path, method, name])

    assert header("date", "/healthz").endswith(" GMT")
    assert header("www-authenticate", "/v1/me") == "Bearer"
    assert "GET" in header("allow", "/v1/reactions", "POST")
