"""Motion, sound and celebrations; installing the page; and what it weighs."""

import re

from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person
from tests.support.processes import ROOT, require_program, run
from tests.support.proxy import Proxy
from tests.web.screen import KEEPS_TEXT, link_to

COUNTS = """
window.tones = window.tumbles = 0;
const counted = [[OscillatorNode, "start", "tones"], [Element, "animate", "tumbles"]];
for (const [kind, method, name] of counted) {
  const real = kind.prototype[method];
  kind.prototype[method] = function (...given) { window[name]++; return real.apply(this, given) };
}"""


def test_loose_dice_tumble_and_rattle_unless_that_is_unwanted(phone, hall):
    game = Person(hall).create(seats=SOLO, auto_start=True)
    screen = phone(link_to(game), game.host, COUNTS, reduced_motion="no-preference")
    screen.roll()
    screen.tap("Die 1", "Die 2")
    screen.roll(2)
    assert screen.page.evaluate("tumbles") == 5 + 3 and screen.page.evaluate("tones") > 0
    expect(screen.part(".cube .face")).to_have_count(5)
    screen.tap("Mute")
    screen.page.emulate_media(reduced_motion="reduce")
    screen.page.reload()
    screen.roll(1)
    assert screen.page.evaluate("[tumbles, tones]") == [0, 0]


def test_five_of_a_kind_the_bonus_and_a_win_are_celebrated_and_stop_no_tap(phone, hall):
    game = Game.started(
        hall,
        "yatzy",
        test_dice=[[6] * 5, [1, 2, 3, 4, 6], [5] * 5, [1, 2, 3, 4, 6], [4, 4, 4, 1, 2]],
    )
    screen = phone(link_to(game), game.host, reduced_motion="no-preference")
    banner = screen.part("#all-alike")
    for box, other_box in ("Sixes, for 30", "ones"), ("Fives, for 25", "twos"):
        screen.tap("Roll (3 left)")
        expect(banner).to_have_text("Five of a kind!")
        screen.tap(box)
        expect(banner).to_be_empty(timeout=1000)
        screen.tap(screen.part("#score"))
        expect(screen.offers).to_have_count(0)
        game.do(game.guest, "roll")
        game.do(game.guest, "score", category=other_box)
    screen.tap("Roll (3 left)", "Fours, for 12", "Score 12")
    expect(screen.part("#tray .toasts")).to_have_text("A bonus of 50!")
    expect(screen.part("#confetti")).to_have_count(0)
    game.do(game.guest, "resign")
    screen.shows("You win!")
    expect(screen.part("#confetti")).to_have_count(1)


def test_a_turn_made_in_an_instant_is_shown_move_by_move_and_delays_no_roll(phone, hall):
    throws = [[1, 2, 3, 4, 6], [6, 6, 6, 1, 1], [2, 2, 2, 5, 5]]
    game = Person(hall).create(seats=[{"kind": "open"}, *SOLO], test_dice=throws)
    bot = game.join(name="Quick")
    game.do(game.host, "start")
    screen = phone(link_to(game), game.host, KEEPS_TEXT)
    screen.shows("The game has begun")

    def whole_turn(box):
        for held in (None, [0], [0, 1]):
            game.do(bot, "roll", held=held)
        game.do(bot, "score", category=box)

    whole_turn("chance")
    screen.shows("Quick scored")
    assert [each.replace("\xa0", "") for each in screen.page.evaluate("[...texts]")[-4:]] == [
        "Quick rolled 12346.",
        "Quick kept 1 and rolled 6611.",
        "Quick kept 16 and rolled 255.",
        "Quick scored 19 in Chance.",
    ]

    screen.roll()
    screen.score_first_box()
    # With time stopped, the screen never gets past the turn's first roll.
    screen.page.clock.install()
    screen.page.clock.pause_at(2_000_000_000)
    whole_turn("ones")
    expect(screen.button("Roll (3 left)")).to_be_enabled()
    expect(screen.part("#note")).to_contain_text("Quick rolled")
    screen.page.keyboard.press("r")
    expect(screen.offers).not_to_have_count(0)


def test_the_page_can_be_installed(browser, hall, tmp_path):
    # Nothing is installed from a private window, which is what a plain context is.
    program = require_program("chromium")
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=program, args=["--headless=new"], headless=False) as kept:
        (page := kept.new_page()).goto(f"{hall.url}/play")
        session = kept.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        page.goto(session.send("Page.getAppManifest")["manifest"]["startUrl"])
        expect(page.get_by_text("Play the computer")).to_be_visible()


def test_a_first_visit_is_under_200_kib_and_a_repeat_fetches_no_file(phone, hall):
    received, asked = [], []
    hooks = {
        "on_request": lambda data, _: asked.extend(re.findall(rb"^GET (\S+)", data)),
        "on_answer": lambda data, _: received.append(len(data)),
    }
    with Proxy(hall.port, **hooks) as proxy:
        screen = phone(url := f"http://127.0.0.1:{proxy.port}/play")
        screen.shows("Daily game")
        screen.page.wait_for_load_state("networkidle")
        print("First visit:", sum(received), "bytes in", len(asked), "requests")
        assert not [path for path in asked if b"/editor/" in path]
        assert 50 * 1024 < sum(received) < 200 * 1024
        received.clear(), asked.clear()
        screen.page.goto("about:blank")
        screen.page.goto(url, wait_until="networkidle")
        screen.shows("Daily game")
        print("Repeat:", sum(received), "bytes in", asked)
        assert not [path for path in asked if path.startswith(b"/editions")]
        assert sum(received) < 10 * 1024


def test_only_this_editions_files_are_kept_for_good(hall):
    path = re.search(r'src="(editions/\w+/play/main.js)"', hall.http.get("/play").text)[1]
    own, other = hall.http.get(path), hall.http.get("/editions/another/play/main.js")
    assert "immutable" in own.headers["cache-control"] and own.content == other.content
    assert other.headers["cache-control"] == "no-cache"
    assert "immutable" not in hall.http.get(f"{path}x").headers.get("cache-control", "")


def test_the_vendored_files_are_those_of_the_pinned_release(npm_project):
    (fresh := npm_project / "vendor").mkdir()
    run(require_program("make"), "vendor", f"VENDOR={fresh}", cwd=ROOT)
    made = list(fresh.iterdir())
    assert len(made) == 3
    for path in made:
        assert (
            path.read_bytes()
            == (ROOT / "service/dicehall/web/play/vendor" / path.name).read_bytes()
        )
