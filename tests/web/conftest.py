import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import ROOT, Node, RedisServer, require_program
from tests.web.screen import Screen

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def hall_store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def hall(tmp_path_factory, hall_store):
    flags = "--allow-test-dice", "--no-rate-limit", "--abandon-after-seconds", 3
    with Node(tmp_path_factory.mktemp("hall"), hall_store.url, *flags) as started:
        yield started


@pytest.fixture(scope="module")
def browser():
    # Not for the session: Playwright keeps an event loop running, which asyncio.run refuses.
    program = require_program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def phone(browser, hall):
    """Opens the page on a phone of its own: at an address, or in a person's game."""
    faults = []

    def open_page(url=f"{hall.url}/play", person=None, **device):
        context = browser.new_context(**PHONE | device, reduced_motion="reduce")
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        return Screen(context.new_page(), url, person)

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture
def other_origin():
    """The URL of the same page on a plain file server."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=ROOT / "service/dicehall/web")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, contextlib.ExitStack() as stack:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.shutdown)
        yield f"http://127.0.0.1:{server.server_port}/play.html"
