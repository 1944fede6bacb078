"""Double taps, stale tabs, and networks that fail."""

import re
import threading
import time

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import Node, RedisServer
from tests.support.proxy import Proxy
from tests.web.screen import Screen, link_to


def votes(game):
    return [event["agree"] for event in game.log if event["type"] == "rematch_voted"]


@pytest.mark.parametrize("gap_ms", [80, 300])
def test_a_double_tap_does_one_thing(gap_ms, phone, hall):
    game = Person(hall).create("poker-dice", seats=SOLO, auto_start=True)
    screen = phone(link_to(game), game.host)
    screen.double_tap("Roll (3 left)", gap_ms)
    assert game.room["turn"]["rolls_left"] == 2
    screen.double_tap("Stand", gap_ms)
    screen.shows("Play again")
    assert votes(game) == []

    game = Game.started(hall)
    game.do(game.guest, "resign")
    screen = phone(link_to(game), game.host)
    for name in ("Rematch", "Take it back"):
        screen.double_tap(name, gap_ms)
    screen.shows("Rematch")
    assert votes(game) == [True] and game.room["seats"][0]["wants_rematch"] is None
    screen.lacks("declined")
    game.do(game.guest, "rematch")
    screen.shows("Player 2 asked for a rematch")
    screen.tap("No thanks")
    screen.shows("You declined a rematch, but Player 2 would like one")


def test_every_failure_shows_in_a_players_words(phone, hall):
    game = Person(hall).create(seats=[*SOLO, {"kind": "computer"}], auto_start=True)
    screen = phone("about:blank", game.host)
    screen.page.clock.install()
    screen.page.goto(link_to(game))
    screen.roll()
    screen.refuse("**/hold", 409, "a_later_code")
    screen.tap("Die 1")
    screen.shows("That cannot be done now")
    expect(screen.held).to_have_count(0)

    screen.refuse("**/seats/1", 403, "not_host")
    screen.tap("Menu")
    screen.page.get_by_label("Level of Computer").select_option("hard")
    screen.shows("Only the host can do that")

    screen.page.route("**/resign", lambda route: route.abort())
    screen.tap("Resign", "Yes, resign")
    screen.shows("Reconnecting")
    screen.page.clock.fast_forward(16_000)
    screen.shows("could not be reached", seconds=10)
    assert "seat 0" not in screen.page.content()


def test_a_silent_stream_is_noticed(phone, hall):
    game, has_hung = Game.started(hall), threading.Event()

    def hang_once(data, notes):
        if b'"type":"rolled"' in data and not has_hung.is_set():
            has_hung.set()
            time.sleep(100)

    with Proxy(hall.port, on_answer=hang_once) as proxy:
        screen = phone("about:blank")
        screen.page.clock.install()
        screen.page.goto(f"http://127.0.0.1:{proxy.port}/play#room={game.id}")
        screen.shows(re.compile("Player 1.s turn"))
        screen.page.wait_for_timeout(500)
        dice = game.do(game.host, "roll")["turn"]["dice"]
        assert has_hung.wait(15)
        screen.page.clock.fast_forward(23_000)
        expect(screen.button(f"Die 1: {dice[0]}")).to_be_visible(timeout=10_000)


def test_a_page_opened_during_an_outage_fills_in_after_it(phone, launch):
    store = launch(RedisServer, "appendfsync always")
    game = Game.started(launch(Node, store.url))
    store.kill()
    screens = [phone(url, game.host) for url in (link_to(game), f"{game.node.url}/play")]
    for screen in screens:
        screen.shows("Reconnecting")
    store.start()
    for screen in screens:
        screen.shows("Your turn")
        screen.lacks("Reconnecting")


def test_seven_games_in_tabs_can_all_be_played_and_followed(phone, hall):
    me = Person(hall)
    games = [me.create(seats=SOLO, auto_start=True) for _ in range(7)]
    tabs = [phone(link_to(games[0]), me)]
    for game in games[1:]:
        tabs[-1].shows("Your turn")
        tabs.append(Screen(tabs[0].page.context.new_page(), link_to(game)))
    tabs[-1].roll()
    games[0].do(me, "roll")
    tabs[0].shows("Roll (2 left)")


def behind(phone, game):
    """A tab that hears nothing more."""
    screen = phone("about:blank", game.host)
    screen.page.route("**/events*", lambda route: None)
    screen.page.goto(link_to(game))
    screen.shows("Your turn")
    return screen


def test_a_tap_in_a_tab_that_has_fallen_behind_is_refused_and_the_tab_catches_up(phone, hall):
    game = Person(hall).create(seats=SOLO, auto_start=True, test_dice=[[4] * 5, [1, 2, 3, 4, 6]])
    game.do(game.host, "roll")
    screen = behind(phone, game)
    game.do(game.host, "roll")
    screen.tap("Yahtzee, for 50", "Score 50")
    screen.shows("had moved on")
    screen.shows("Roll (1 left)")
    assert game.room["sheets"][0]["boxes"] == {}

    game.do(game.host, "score", category="chance")
    screen.tap("Roll (1 left)")
    screen.shows("Roll (3 left)")
    version = game.do(game.host, "roll")["version"]
    screen.tap("Roll (3 left)")
    screen.shows("Roll (2 left)")
    assert game.room["version"] == version

    game.do(game.host, "roll")
    screen.tap("Die 1")
    screen.shows("Roll (1 left)")
    assert game.room["turn"]["held"] == []

    game.do(game.host, "resign")
    game.rematch()
    screen.tap("Menu", "Resign", "Yes, resign")
    screen.shows("game 2")
    assert game.room["status"] == "playing"


def test_a_change_that_a_tap_does_not_depend_on_spoils_nothing(phone, hall):
    game = Game.started(hall)
    screen = behind(phone, game)
    ok(game.guest.request("PATCH", f"{game.path}/seats/1", {"name": "Blue"}))
    screen.roll()
    expect(screen.part(".toasts")).to_be_empty()


def test_a_resignation_waits_behind_a_roll_that_is_being_tried_again(phone, hall):
    game = Game.started(hall)
    screen = phone(link_to(game), game.host)
    screen.page.route("**/roll", lambda route: route.abort())
    screen.tap("Roll (3 left)", "Menu", "Resign", "Yes, resign")
    screen.page.unroute("**/roll")
    screen.shows("Player 2 wins!")


def test_a_die_that_is_let_go_can_be_rolled_though_the_service_has_not_heard(phone, hall):
    game = Person(hall).create(seats=SOLO, auto_start=True)
    game.do(game.host, "roll")
    game.do(game.host, "hold", held=[0, 1, 2, 3, 4])
    screen = phone(link_to(game), game.host)
    expect(screen.button("Roll (2 left)")).to_be_disabled()
    screen.refuse("**/hold", 429, "too_many_changes", wait=60)
    screen.tap("Die 5")
    screen.roll(2)


def test_a_stream_that_meets_a_fault_is_opened_again(phone, hall):
    game = Game.started(hall)
    screen = phone("about:blank")
    screen.refuse("**/events*", 500, "internal_error")
    screen.page.goto(link_to(game))
    screen.shows("Reconnecting")
    screen.page.unroute("**/events*")
    game.do(game.host, "roll")
    screen.shows("Player 1 rolled")


def test_a_search_that_could_not_be_stopped_still_shows(phone, serve_bare):
    screen = phone(f"{serve_bare().url}/play")
    screen.tap("Find an opponent")
    screen.shows("Looking for someone")
    screen.refuse("**/seek", 429, "rate_limited", wait=60)
    screen.tap("Stop looking")
    screen.shows("too much at once")
    screen.page.unroute("**/seek")
    screen.tap("Stop looking")
    screen.lacks("Looking for someone")
    screen.lacks("has ended")


def test_a_clock_is_right_on_a_phone_whose_own_is_wrong_and_calls_from_other_screens(phone, hall):
    game = Game.started(hall, turn_seconds=180)
    screen = phone("about:blank", game.host)
    screen.page.clock.install(time=time.time() + 3600)
    screen.page.goto(f"{hall.url}/play#page=bots")
    screen.shows("Your Yahtzee clock is running")
    screen.follow("Play")
    expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"[23]:\d\d"))


def test_a_game_that_is_made_late_does_not_pull_its_player_from_another_screen(phone, hall):
    screen = phone(person=Person(hall))
    screen.page.route("**/v1/rooms", lambda route: route.abort())
    screen.tap("Play the computer")
    screen.follow("Bots")
    screen.page.unroute("**/v1/rooms")
    expect(screen.link("Home, where 1 wait")).to_be_visible()
    screen.page.wait_for_timeout(300)
    assert screen.page.url.endswith("#page=bots")


def test_a_turn_that_is_missed_on_another_screen_is_told_of(phone, hall):
    game = Person(hall).create(turn_seconds=5)
    game.join()
    screen = phone(person=game.host)
    screen.shows("Ready for you to start")
    game.do(game.host, "start")
    screen.shows("Your time ran out at Yahtzee")
