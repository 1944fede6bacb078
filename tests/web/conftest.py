import contextlib
import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.governing import KEY_FLAGS
from tests.support.processes import ROOT, Node, RedisServer, require_program
from tests.web.screen import Screen

PHONE = {
    "viewport": {"width": 390, "height": 720},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A page that opens no second process costs a fifth less.
FEW_PROCESSES = ["--disable-site-isolation-trials", "--renderer-process-limit=1"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def hall_store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def hall(tmp_path_factory, hall_store):
    patience = "--abandon-after-seconds", 3, "--skip-after-seconds", 3
    flags = "--allow-test-dice", "--no-rate-limit", *patience, *KEY_FLAGS
    database = "--database-url", f"sqlite:///{hall_store.folder}/history.sqlite"
    with Node(tmp_path_factory.mktemp("hall"), hall_store.url, *flags, *database) as started:
        yield started


@pytest.fixture(scope="module")
def playwright():
    # Not for the session: Playwright keeps an event loop running, which asyncio.run refuses.
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    # The shell opens a page for half the CPU.
    program = shutil.which("chromium-headless-shell") or require_program("chromium")
    return playwright.chromium.launch(executable_path=program, args=QUIET + FEW_PROCESSES)


@pytest.fixture
def phone(browser, hall):
    """Opens the page on a phone of its own: at an address, or in a person's game."""
    faults = []

    def open_page(url=f"{hall.url}/play", person=None, script=None, **device):
        context = browser.new_context(**PHONE | device)
        context.on("weberror", lambda error: faults.append(error.error))
        if script:
            context.add_init_script(script)
        whole = f"{hall.url}/play{url}" if url.startswith("#") else url
        return Screen(context.new_page(), whole, person)

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture
def axe(npm_project):
    """What axe-core finds wrong with a page."""
    source = (npm_project / "node_modules/axe-core/axe.min.js").read_text()

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        return [(each["id"], each["nodes"][0]["html"]) for each in found["violations"]]

    return violations


@pytest.fixture
def other_origin():
    """The URL of the same page on a plain file server."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=ROOT / "service/dicehall/web")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, contextlib.ExitStack() as stack:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.shutdown)
        yield f"http://127.0.0.1:{server.server_port}/play.html"


@pytest.fixture
def serve_bare(launch):
    """Starts a hall of its own, with no database."""
    return lambda *flags: launch(Node, launch(RedisServer).url, *flags)
