"""Double taps, people who go, and networks that fail."""

import json
import re
import threading
import time

import pytest
from playwright.sync_api import expect

from dicehall.core.rooms import keys
from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import Node, RedisServer, eventually
from tests.support.proxy import Proxy
from tests.web.screen import Screen, link_to


def votes(game):
    return [event["agree"] for event in game.log if event["type"] == "rematch_voted"]


def refuse(screen, pattern, status, code, detail="`seats` [1] must have seat 0"):
    body = json.dumps({"code": code, "detail": detail})
    screen.page.route(pattern, lambda route: route.fulfill(status=status, body=body))


@pytest.mark.parametrize("gap_ms", [80, 300])
def test_a_double_tap_does_one_thing(gap_ms, phone, hall):
    game = Person(hall).create("poker-dice", seats=SOLO, auto_start=True)
    screen = phone(link_to(game), game.host)
    screen.double_tap("Roll (3 left)", gap_ms)
    screen.double_tap("Die 1", gap_ms)
    eventually(lambda: game.room["turn"]["held"] == [0])
    assert game.room["turn"]["rolls_left"] == 2
    screen.double_tap("Stand", gap_ms)
    screen.shows("The hand is played")
    assert votes(game) == []

    game = Game.started(hall)
    game.do(game.guest, "resign")
    screen = phone(link_to(game), game.host)
    for name in ("Rematch", "No thanks"):
        screen.double_tap(name, gap_ms)
    screen.shows("You declined")
    assert votes(game) == [True, False]


def test_a_result_keeps_the_names_of_those_who_played(phone, hall):
    game = Person(hall, name="Red").create()
    winner = game.join(name="Blue")
    game.do(game.host, "start")
    game.do(game.host, "resign")
    screen = phone(link_to(game), game.host)
    screen.shows("Blue wins!")
    ok(winner.request("DELETE", f"{game.path}/seats/1"))
    screen.shows("Last game: Blue wins!")
    phone(link_to(game), game.join(name="Green")).shows("Last game: Blue wins!")


def test_a_request_for_a_rematch_and_its_refusal_show_after_a_reload(phone, hall):
    game = Game.started(hall)
    game.do(game.guest, "resign")
    asker = phone(link_to(game), game.host)
    asker.tap("Rematch")
    asker.shows("Waiting for Player 2 to agree")
    asked = phone(link_to(game), game.guest)
    asked.shows("Player 1 asked for a rematch")
    asked.tap("No thanks")
    for _ in range(2):
        asker.shows("Player 2 declined a rematch")
        asker.page.reload()


def test_every_failure_shows_in_a_players_words_and_a_lost_hold_is_undone(phone, hall):
    game = Person(hall).create(seats=[*SOLO, {"kind": "computer"}], auto_start=True)
    screen = phone("about:blank", game.host)
    screen.page.clock.install()
    screen.page.goto(link_to(game))
    screen.roll()
    refuse(screen, "**/hold", 409, "a_later_code")
    screen.tap("Die 1")
    screen.shows("That cannot be done now")
    expect(screen.held).to_have_count(0)

    refuse(screen, "**/seats/1", 403, "not_host")
    screen.tap("Options")
    screen.page.get_by_label("Level of Computer").select_option("hard")
    screen.shows("Only the host can do that")

    screen.page.route("**/resign", lambda route: route.abort())
    screen.tap("Options", "Resign for Player 1")
    screen.shows("Player 1 loses this game")
    screen.tap("Resign")
    screen.shows("Reconnecting")
    screen.page.clock.fast_forward(16_000)
    screen.shows("could not be reached", seconds=10)
    assert "seat 0" not in screen.page.content()


def test_a_friend_who_vanishes_is_missed_and_the_game_can_be_ended_in_time(phone, hall, hall_store):
    game = Person(hall).create(seats=[{"kind": "open"}, *SOLO], pace="live")
    friend = game.join(name="Blue")
    game.do(game.host, "start")
    screen, gone = phone(link_to(game), game.host), phone(link_to(game), friend)
    gone.shows("Your turn")
    # Reading the room would keep them connected for 30 seconds more.
    hall_store.client.zrem(keys.presence(game.id), f"{friend.id}/")
    gone.page.close()
    screen.shows(re.compile(r"Blue is not connected.*end the game"))
    refuse(screen, "**/abandon", 409, "player_not_gone")
    screen.tap("End the game", "End it")
    screen.shows("cannot be ended yet")
    screen.page.unroute("**/abandon")
    screen.tap("End the game", "End it")
    screen.shows("ended with no winner")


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
        expect(screen.page.locator("#connection")).to_be_empty()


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


def test_a_player_who_is_refused_keeps_their_token_until_they_start_afresh(phone, hall):
    me = Person(hall)
    game = me.create(seats=SOLO, auto_start=True)
    screen = phone(link_to(game), me)
    screen.shows("Your turn")
    refuse(screen, "**/roll", 401, "invalid_token")
    screen.tap("Roll (3 left)", "Try again")
    screen.shows("Your turn")

    me.request("DELETE", "/v1/me")
    screen.page.goto(f"{hall.url}/play")
    screen.shows("signed out")
    assert screen.person(hall).token == me.token
    screen.tap("Start as a new player", "Start afresh")
    screen.new_game("Yatzy", "Nobody")
    screen.shows("Your turn")


def test_a_device_that_is_signed_out_in_a_game_says_so_and_comes_back_by_a_link(phone, hall):
    me = Person(hall, name="Red")
    screen = phone(link_to(me.create(seats=SOLO, auto_start=True)), me)
    screen.roll()
    token = ok(me.post("/v1/me/token"))["token"]
    screen.shows("signed out")
    screen.page.goto(f"{hall.url}/play#token={me.token}")
    screen.shows("no longer works")
    screen.page.goto(f"{hall.url}/play#token={token}")
    screen.tap(screen.page.get_by_role("dialog").get_by_role("button", name="Carry on"))
    screen.shows("Your turn")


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
    screen.tap("Options", "Resign for Player 1", "Resign")
    screen.shows("game 2")
    assert game.room["status"] == "playing"


def test_a_change_that_a_tap_does_not_depend_on_spoils_nothing(phone, hall):
    game = Game.started(hall)
    screen = behind(phone, game)
    ok(game.guest.request("PATCH", f"{game.path}/seats/1", {"name": "Blue"}))
    screen.roll()
    expect(screen.page.locator("#notice")).to_be_empty()
