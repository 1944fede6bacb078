"""Double taps, people who go, and networks that fail."""

import json
import re
import threading
import time

import pytest
from playwright.sync_api import expect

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
    screen = phone(link_to(game), game.host)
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
    screen.shows("could not be reached", seconds=40)
    assert "seat 0" not in screen.page.content()


def test_a_friend_who_vanishes_is_missed_and_the_game_can_be_ended_in_time(phone, hall):
    game = Person(hall).create(seats=[{"kind": "open"}, *SOLO], pace="live")
    friend = game.join(name="Blue")
    game.do(game.host, "start")
    screen, gone = phone(link_to(game), game.host), phone(link_to(game), friend)
    gone.shows("Your turn")
    gone.page.close()
    screen.shows(re.compile(r"Blue is not connected.*end the game"), seconds=50)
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
        screen = phone(f"http://127.0.0.1:{proxy.port}/play#room={game.id}")
        screen.shows(re.compile("Player 1.s turn"))
        screen.page.wait_for_timeout(500)
        dice = game.do(game.host, "roll")["turn"]["dice"]
        expect(screen.button(f"Die 1: {dice[0]}")).to_be_visible(timeout=40_000)
    assert has_hung.is_set()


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


def test_a_player_who_has_been_signed_out_can_go_on_as_a_new_one(phone, hall):
    me = Person(hall)
    me.request("DELETE", "/v1/me")
    screen = phone(person=me)
    screen.shows("signed out")
    screen.new_game("Yatzy", "Nobody")
    screen.shows("Your turn")
