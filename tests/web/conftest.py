import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import ROOT, require_program

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=20_000)


@pytest.fixture
def new_page():
    """Opens a phone-sized page in a browser context of its own."""
    # Not shared between tests: Playwright keeps an event loop running, which asyncio.run refuses.
    program = require_program("chromium")
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)

        def open_page(url):
            page = browser.new_context(**PHONE, reduced_motion="reduce").new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
            page.goto(url)
            return page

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
