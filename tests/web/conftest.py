import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import ROOT, Node, require_program
from tests.web.screen import Screen

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    flags = "--allow-test-dice", "--no-rate-limit", "--abandon-after-seconds", 3
    with Node(tmp_path_factory.mktemp("hall"), None, *flags) as started:
        yield started


@pytest.fixture
def phone(hall):
    """Opens the page on a phone of its own: at an address, or in a person's game."""
    # Not shared between tests: Playwright keeps an event loop running, which asyncio.run refuses.
    program = require_program("chromium")
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)

        def open_page(url=f"{hall.url}/play", person=None, **device):
            context = browser.new_context(**PHONE | device, reduced_motion="reduce")
            context.on("weberror", lambda error: faults.append(error.error))
            context.on(
                "request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url)
            )
            return Screen(context.new_page(), url, person)

        yield open_page
        browser.close()
    assert faults == []


@pytest.fixture
def other_origin():
    """The URL of the same page on a plain file server."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=ROOT / "service/dicehall/web")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, contextlib.ExitStack() as stack:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.shutdown)
        yield f"http://127.0.0.1:{server.server_port}/play.html"
