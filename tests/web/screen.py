"""The page as someone with a phone uses it."""

import json
import math
import re
import time

from playwright.sync_api import expect

from tests.support.api import Game, Person

# A little over what the page takes for a double tap.
BETWEEN_TAPS_SECONDS = 0.42
# Gathers in `texts` all that passes through the note above the dice, and through the toasts.
KEEPS_TEXT = """window.texts = new Set();
new MutationObserver(() => document.querySelectorAll("#note, .toasts p")
  .forEach((each) => texts.add(each.textContent)))
  .observe(document, {subtree: true, childList: true, characterData: true})"""

# Keeps hold of what the page does every 15 seconds.
KEEPS_BEAT = """{ const real = setInterval;
window.setInterval = (work, ms) => real(ms === 15000 ? (window.beat = work) : work, ms) }"""


def link_to(game):
    return f"{game.node.url}/play#room={game.id}"


class Screen:
    def __init__(self, page, url, person=None):
        self.page, self._last_tap = page, (None, 0)
        page.add_init_script(KEEPS_BEAT)
        if person:
            # As the first release's page kept it.
            key, player = "`dicehall player ${origin}`", {"id": person.id, "token": person.token}
            page.context.add_init_script(
                f"if (location.host) localStorage[{key}] ??= {json.dumps(json.dumps(player))}"
            )
        page.goto(url)

    def button(self, name):
        """By its whole name, or a die by its number. In a dialog, if one is open."""
        whole = re.compile(f"^{name}:") if re.fullmatch(r"Die \d", name) else name
        open_part = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return open_part.get_by_role("button", name=whole, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name).first

    def follow(self, name):
        self.tap(self.link(name))

    def field(self, label):
        return self.page.get_by_label(label)

    def tap(self, *names):
        for name in names:
            target = self.button(name) if isinstance(name, str) else name
            expect(target).to_be_enabled()
            place, (last_place, at) = _middle(target), self._last_tap
            if last_place and math.dist(place, last_place) < 40:
                time.sleep(max(at + BETWEEN_TAPS_SECONDS - time.monotonic(), 0))
            target.tap()
            self._last_tap = place, time.monotonic()

    def double_tap(self, name, gap_ms):
        """Each half is stamped with its time, so that a busy machine does not part them."""
        expect(self.button(name)).to_be_enabled()
        time.sleep(BETWEEN_TAPS_SECONDS)
        (x, y), began = _middle(self.button(name)), time.time()
        session = self.page.context.new_cdp_session(self.page)
        for delay in (0, gap_ms / 1000):
            time.sleep(delay)
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                session.send("Input.dispatchMouseEvent", event | {"timestamp": began + delay})
        time.sleep(BETWEEN_TAPS_SECONDS)

    def shows(self, text, seconds=20):
        found = self.page.get_by_text(text).filter(visible=True).first
        expect(found).to_be_visible(timeout=1000 * seconds)

    def lacks(self, text):
        expect(self.page.get_by_text(text)).to_have_count(0)

    def beat(self):
        """As if the time had come for the page to read again what it shows."""
        self.page.evaluate("beat()")

    def part(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def refuse(self, pattern, status, code, wait=0):
        body = json.dumps({"code": code, "detail": "`seats` [1] must have seat 0"})
        answer = {"status": status, "body": body, "headers": {"Retry-After": str(wait)}}
        self.page.route(pattern, lambda route: route.fulfill(**answer))

    def new_game(self, variant, rival, **fields):
        form = self.page.locator("#new-game")
        if "new-game" not in self.page.url:
            self.follow("More players")
        form.get_by_role("radio", name=variant, exact=True).check()
        form.get_by_label(rival).check()
        for label, value in fields.items():
            control = form.get_by_label(label.replace("_", " ").capitalize()).last
            is_list = control.evaluate("element => element.tagName") == "SELECT"
            control.select_option(label=value) if is_list else control.fill(value)
        self.tap(form.locator("button.primary"))

    def game(self, node):
        expect(self.part("#lobby, #table, #ending")).to_be_visible()
        room = "history.state?.room ?? new URLSearchParams(location.hash.slice(1)).get('room')"
        return Game.with_id(self.person(node), self.page.evaluate(room))

    def person(self, node):
        player = json.loads(self.page.evaluate(f"localStorage['dicehall player {node.url}']"))
        person = Person(node, player["token"])
        person.id = player["id"]
        return person

    @property
    def offers(self):
        return self.page.locator(".offer")

    @property
    def held(self):
        return self.page.locator('.die[aria-pressed="true"]')

    def roll(self, left=3):
        self.tap(f"Roll ({left} left)")
        expect(self.button(f"Roll ({left - 1} left)")).to_be_visible()

    def score_first_box(self):
        self.tap(self.offers.first, self.page.locator("#score"))
        expect(self.offers).to_have_count(0)


def _middle(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
