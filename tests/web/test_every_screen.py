"""What must hold on each screen, in a hall whose every name is markup."""

import functools
import itertools
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import Node, eventually
from tests.support.proxy import Cut, Proxy
from tests.support.tournaments import Contest

MARKUP = '"><img src=x onerror=alert(1)>WWWWWWWWWW'
METADATA = {"avatar": '"/><image href="http://127.0.0.2/x"/>', "title": MARKUP}
CONTROLS = ":is(a, button, input, select, textarea, summary):not([tabindex='-1'])"
COUNTS_TAPS = """window.taps = 0; addEventListener("click", (event) => {
  taps += event.composedPath().some((each) => each.matches?.("button, a, summary, .choices"))})"""
# All that a screen says and has chosen, but for its clocks.
SAYS = """() => {
  const page = document.getElementById("page"), copy = page.cloneNode(true);
  copy.querySelectorAll("time, [role=timer], .toasts").forEach((passing) => passing.remove());
  const fields = [...page.querySelectorAll("select, input:checked, input[name=name]")];
  return [location.hash, copy.textContent, ...fields.map((field) => field.value)];
}"""

# Each screen, and what it shows last as it loads.
SCREENS = {
    "home": "Your tournaments",
    "new game": "Someone I know",
    "lobby": "Seat a computer",
    "joining": "Take a seat",
    "sheet": "Tap dice",
    "hands": "Show the",
    "result": "Your rating",
    "result with a free seat": "left the table",
    "replay": "Skill is what",
    "history": "You won",
    "player": "You won",
    "profile": "Best and mean",
    "leaderboard": "Games",
    "bots": "Not rated yet",
    "tournaments": "Round 1 of",
    "new tournament": "Make it",
    "tournament": "Sitting down",
    "entering": "when the organiser says",
    "edit tournament": "are fixed",
    "final table": "2 games",
    "entrant": "Side by side",
    "side by side": "Turn 1",
    "notices": "has started",
    "daily": "Your result",
    "rules": "Add a box",
    "own rules": "A perfect player scores",
    "own sheet": "Tap dice",
}


class World:
    def __init__(self, node, stack):
        self.node = node
        me, rival, pest, bot = (
            Person(node, name=MARKUP, metadata=METADATA, bot=n == 3) for n in range(4)
        )
        self.me = me
        stack.enter_context(bot.inbox())
        me.request("PUT", f"/v1/me/blocks/{pest.id}").raise_for_status()
        for _ in range(10):
            (match := Game.matched(me, rival, variant="yatzy")).accept(me, rival)
            for _ in range(6):
                match.step(match.room)
            match.do(rival, "resign")
        rooms = {"result": match}
        for name, variant in ("sheet", "yahtzee"), ("hands", "poker-dice"), ("left", "yatzy"):
            rooms[name] = game = me.invite(
                rival, variant=variant, auto_start=True, metadata=METADATA
            )
            game.accept(rival)
            game.do(me, "roll")
        ok(rival.request("DELETE", f"{game.path}/seats/1"))
        rooms["result with a free seat"] = rooms.pop("left")
        boxes = [
            {"id": "constructor", "label": MARKUP, "description": MARKUP, "face": 6},
            {"id": "__proto__", "label": "שלום", "faces": [1, 1]},
        ]
        own = ok(me.post("/v1/variants", {"name": MARKUP, "summary": MARKUP, "boxes": boxes}))["id"]
        rooms["own sheet"] = me.create(own, seats=SOLO, auto_start=True)
        rooms["own sheet"].do(me, "roll")
        rooms["lobby"] = me.create(
            seats=[*SOLO, {"kind": "open"}, {"kind": "computer", "name": MARKUP}]
        )
        contest = Contest(me, name=MARKUP, pace="correspondence")
        for person in (me, rival, bot):
            contest.enter(person)
        ok(contest.send(me, "start"))
        texts = {"name": MARKUP, "description": f"{MARKUP}\n{'W' * 200}"}
        boxes = [{"id": id, "label": MARKUP} for id in ("one", "two")]
        rules = ok(me.post("/v1/variants", {"name": MARKUP, "dice": 6, "boxes": boxes}))
        ended = Contest(me, "same_dice", rules["id"], rounds=2, **texts)
        ok(ended.send(me, "start"))
        for person in (me, rival) * 2:
            game = ended.play(person)
            for _ in range(3):
                game.step(game.room)
            game.do(person, "resign")
        ok(ended.send(me, "finish"))
        ended.ended()
        left, right = (row["games"][0]["game_id"] for row in ended.standings())
        daily = ok(node.http.get("/v1/daily/yatzy"))["id"]
        Game(me, ok(me.post(f"/v1/tournaments/{daily}/play"))).do(me, "resign")
        eventually(lambda: len(me.history()) == 14)
        self.addresses = {name: f"room={game.id}" for name, game in rooms.items()} | {
            "home": "",
            "own rules": f"rules={own}",
            "joining": rival.create().access["link"].partition("&")[2],
            "replay": f"game={match.get('/rounds/1')['game_id']}",
            "player": f"player={rival.id}",
            "tournament": f"tournament={contest.id}",
            "entering": f"tournament={Contest(rival, entry='anyone', **texts).id}",
            "edit tournament": f"page=edit-tournament&of={Contest(me, **texts).id}",
            "final table": f"tournament={ended.id}",
            "entrant": f"page=entrant&of={ended.id}&who={rival.id}",
            "side by side": f"page=side-by-side&left={left}&right={right}",
        }

    def address(self, name):
        return self.addresses.get(name, f"page={name.replace(' ', '-')}")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with ExitStack() as stack:
        node = stack.enter_context(Node(tmp_path_factory.mktemp("world"), None, "--no-rate-limit"))
        yield World(node, stack)


def show(screen, world, name, url=None):
    screen.page.goto(f"{url or world.node.url}/play#{world.address(name)}")
    screen.shows(SCREENS[name])
    screen.lacks("Loading…")


def spills(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def test_each_passes_axe_keeps_markup_as_text_and_is_reached_by_tab(phone, world, axe):
    screen = phone("about:blank", world.me)
    page, asked = screen.page, []
    page.on("request", lambda request: asked.append(request.url))
    for name in SCREENS:
        show(screen, world, name)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert axe(page) == [], (name, scheme)
        assert page.locator("img, image").count() == 0, name
        # Of a row of radio buttons Tab reaches one, and the arrows the others.
        stops = page.locator(f"{CONTROLS}:not([type=radio]:not(:checked))").filter(visible=True)
        stops.evaluate_all("all => all.forEach(it => it.onfocus = () => it.wasReached = true)")
        stops.first.focus()
        for _ in range(stops.count() + 8):
            page.keyboard.press("Tab")
        assert (
            stops.evaluate_all("all => all.flatMap(it => it.wasReached ? [] : it.outerHTML)") == []
        )
    assert [url for url in asked if not url.startswith(f"{world.node.url}/")] == []


def test_each_dialog_passes_axe(phone, world, axe):
    screen = phone("about:blank", world.me)
    for name, buttons in [
        ("sheet", ["Menu"]),
        ("hands", ["Menu", "Rules"]),
        ("own sheet", ["Menu", "Rules"]),
        ("sheet", ["Say something"]),
        ("player", ["Report"]),
        ("profile", ["Erase me"]),
        ("tournament", ["Finish now"]),
    ]:
        show(screen, world, name)
        screen.tap(*buttons)
        assert axe(screen.page) == [], buttons
        screen.page.keyboard.press("Escape")
        expect(screen.button(buttons[0])).to_be_focused()


@pytest.mark.parametrize(
    ("width", "height", "font"), [(320, 568, 16), (568, 320, 16), (390, 720, 32)]
)
def test_each_fits_across(width, height, font, phone, world):
    screen = phone("about:blank", world.me, viewport={"width": width, "height": height})
    session = screen.page.context.new_cdp_session(screen.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    too_wide = []
    for name in SCREENS:
        show(screen, world, name)
        too_wide += [name] * spills(screen.page)
    assert screen.page.evaluate("getComputedStyle(document.body).fontSize") == f"{font}px"
    assert too_wide == []


def test_each_is_opened_during_a_network_cut_and_fills_in_after_it(phone, world):
    is_cut = False

    def cut(data, notes):
        if is_cut:
            raise Cut

    with Proxy(world.node.port, cut, cut) as proxy:
        url = f"http://127.0.0.1:{proxy.port}"
        screen = phone("about:blank", world.me)
        show(screen, world, "daily", url)
        for name, last_shown in SCREENS.items():
            is_cut = True
            proxy.drop_connections()
            screen.page.goto(f"{url}/play#{world.address(name)}")
            screen.shows("Reconnecting")
            is_cut = False
            screen.page.evaluate("dispatchEvent(new Event('online'))")
            screen.shows(last_shown)
            for trouble in ("Loading…", "Reconnecting", "could not be reached"):
                screen.lacks(trouble)


def test_a_double_tap_on_any_button_is_one_tap(phone, world):
    """The service refuses each change at once, so a second tap would send a second."""
    screen = phone("about:blank", world.me, COUNTS_TAPS)
    page, sent, tried = screen.page, [], set()
    session = page.context.new_cdp_session(page)
    seconds = itertools.count(time.time())

    def refuse(route):
        if route.request.method == "GET":
            return route.fallback()
        sent.append(route.request.url)
        return route.fulfill(status=409, body='{"code": "room_busy"}')

    def untried(buttons):
        labels = buttons.evaluate_all("all => all.map(it => it.ariaLabel ?? it.textContent)")
        return [label for label in dict.fromkeys(labels) if label not in tried]

    def double_tap(label):
        (button := screen.button(label).first).hover()
        box, began, before = button.bounding_box(), next(seconds), page.evaluate("taps")
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        sent.clear()
        for delay in (0, 0.2):
            for kind in ("mousePressed", "mouseReleased"):
                event = {
                    "type": kind,
                    "button": "left",
                    "clickCount": 1,
                    "timestamp": began + delay,
                }
                session.send("Input.dispatchMouseEvent", event | place)
            page.wait_for_timeout(40)
        # A download is a click of the page's own.
        assert page.evaluate("taps") - before == 1 or "Download" in label, label
        assert len(sent) <= 1, label
        tried.add(label)

    def close_dialog():
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()

    page.route("**/v1/**", refuse)
    buttons = page.locator("#page button:not([data-repeats], .offer, .misplays *, .boxes *)")
    answers = page.locator("dialog[open] button")
    for name in SCREENS:
        show(screen, world, name)
        for label in untried(buttons):
            double_tap(label)
            for answer in untried(answers):
                double_tap(answer)
                close_dialog()
                if screen.button(label).count():
                    screen.button(label).first.press("Enter")
            close_dialog()
            if label == "Hint":
                # It stays for as long as the screen does.
                show(screen, world, "bots")
            show(screen, world, name)
    assert {"Roll (2 left)", "Rematch", "Erase for good", "Take a seat", "Make it"} <= tried


def test_a_refusal_of_any_control_is_told_and_changes_nothing_on_the_screen(phone, world):
    screen = phone("about:blank", world.me)
    page, waiting, reading, refused = screen.page, [], set(), set()
    page.on("request", lambda it: it.method != "GET" or "/events" in it.url or reading.add(it))
    for end in ("requestfinished", "requestfailed"):
        page.on(end, lambda request: reading.discard(request))
    page.route(
        "**/v1/**",
        lambda route: route.fallback() if route.request.method == "GET" else waiting.append(route),
    )

    def settled():
        """A control, or the screen that it leads to, may read first and then send its change."""
        busy = screen.part("[data-waiting]").or_(page.get_by_text("Loading…"))
        for _ in range(400):
            page.wait_for_timeout(50)
            if not reading and (waiting or not busy.count()):
                return page.evaluate(SAYS)
        raise AssertionError(f"{page.url} is still busy.")

    def attempt(name, label, use):
        before = settled()
        use()
        if (answer := page.locator("dialog[open] :is(.danger, form .primary)")).count():
            answer.first.press("Enter")
        after, toasts = settled(), screen.part(".toasts p")
        if waiting:
            assert toasts.all_inner_texts() == [], (name, label)
            waiting.pop().fulfill(status=409, body='{"code": "room_busy"}')
            told = page.locator(".toasts p, [role=alert]")
            expect(told, label).to_have_text(["The hall is busy, so that was not done. Try again."])
            # A tournament's game is joined by its own screen.
            if label != "Play your game":
                after = settled()
                assert (after, waiting) == (before, []), (name, label)
            refused.add(label)
        # This closes any dialog, and clears the toasts.
        page.evaluate("dispatchEvent(new Event('hashchange'))")
        if after != before:
            show(screen, world, "bots")
            show(screen, world, name)

    def pick_another(control):
        if control.get_attribute("type") == "radio":
            return control.click()
        return control.select_option(index=control.evaluate("it => +!it.selectedIndex"))

    def rename(field):
        field.fill("Other")
        field.press("Enter")

    uses = {
        "#page button:not([data-repeats], .offer, .tool, .misplays *, .boxes *)": (
            lambda it: it.press("Enter")
        ),
        "#profile :is(select, [type=radio]:not(:checked))": pick_another,
        "form:has(> label:only-child) [name=name]": rename,
    }
    labelled = """all => all.map(it =>
      it.ariaLabel ?? (it.closest("fieldset") ?? it.closest("label"))?.firstChild.textContent
        ?? it.textContent)"""
    for name in SCREENS:
        show(screen, world, name)
        settled()
        for selector, use in uses.items():
            controls = page.locator(selector).filter(visible=True)
            labels = controls.evaluate_all(labelled)
            for label in dict.fromkeys(labels):
                attempt(name, label, functools.partial(use, controls.nth(labels.index(label))))
    assert refused >= {
        *(
            "Play the computer",
            "Your name",
            "Challenges",
            "Avatar",
            "Erase me",
            "Unblock",
            "Report",
        ),
        *("Make it", "Save", "Enter", "Finish now", "Withdraw", "Mark as read", "Rematch"),
    }
