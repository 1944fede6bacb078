"""Whole games, and what a player is shown in them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person
from tests.support.dice import check_dice
from tests.support.processes import Node
from tests.web.screen import link_to

MARKUP = "<img src=x onerror=alert(1)>"
COMPUTER = {"kind": "computer"}


def test_two_friends_play_a_whole_game_through_a_reload_and_a_restart(
    phone, other_origin, store, launch
):
    node = launch(Node, store.url)
    host = phone(f"{node.url}/play")
    host.new_game("Yahtzee", "A friend, by link", your_name=MARKUP)
    link, game = host.page.get_by_label("Send this link").input_value(), host.game(node)
    commitment = game.room["fairness"]["commitment"]
    guest = phone(other_origin + link[link.index("#") :])
    guest.page.get_by_label("Your name").fill("Åsa")
    guest.tap("Take a seat")
    guest.shows(MARKUP)
    host.tap("Start")

    host.roll()
    host.tap("Die 1", "Die 4")
    expect(guest.held).to_have_count(2)
    host.page.reload()
    expect(host.held).to_have_count(2)
    before = game.room["turn"]
    expect(host.offers).to_have_text([str(choice["points"]) for choice in before["choices"]])

    node.kill()
    guest.shows("Reconnecting")
    host.tap("Roll (2 left)")
    node.start()
    expect(host.button("Roll (1 left)")).to_be_visible()
    assert game.room["turn"]["dice"][0::3] == before["dice"][0::3]
    host.score_first_box()
    people = [screen.person(node) for screen in (host, guest)]
    game.people = {person.id: person for person in people}
    for screen in (guest, host):
        screen.roll()
        screen.score_first_box()
    room = game.room
    while room["turn"]["number"] < 13:
        room = game.step(room)
    for screen in (host, guest):
        screen.roll()
        screen.score_first_box()
    for screen in (host, guest):
        expect(screen.page.locator("#players b")).to_have_text(
            [*map(str, game.room["result"]["totals"])]
        )
    record = game.get("/rounds/1")
    assert check_dice(record, commitment) == 48 and all(record["fairness"]["seeds"])
    guest.tap("Check the dice")
    guest.shows("All 48 rolls were fair")

    guest.tap("Close", "Rematch")
    host.tap("Rematch")
    guest.shows("Yahtzee, game 2")


def test_a_game_against_the_computer_by_keyboard_alone(phone, hall):
    screen = phone(hall.url)
    page = screen.page
    expect(page.get_by_role("heading", name="dicehall")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    screen.shows("Your turn")
    page.keyboard.press("r")
    screen.shows("Roll (2 left)")
    page.keyboard.press("2")
    expect(screen.held).to_have_count(1)
    screen.button("Hint").press("Enter")
    screen.shows(re.compile(r"expect \d+ points"))
    screen.button("Options").press("Enter")
    page.get_by_label("Level of Computer").press("ArrowDown")
    page.keyboard.press("Escape")
    expect(page.locator("#players")).to_contain_text("Hard")
    screen.button("Chance, for").press("Enter")
    page.locator("#score").press("Enter")
    screen.shows(re.compile(r"Computer scored \d+ in"))
    expect(page.locator(".other.latest")).to_have_count(1)
    expect(page.locator("thead .viewed")).to_have_text(["You"] * 2)
    page.get_by_role("link", name="Home").press("Enter")
    page.get_by_role("link", name=re.compile("Yatzy with Computer.*Your turn")).press("Enter")
    screen.shows("Roll (3 left)")


@pytest.mark.parametrize("size", [(390, 720), (320, 568), (1280, 720)], ids=str)
def test_eight_players_see_a_whole_sheet_and_the_dice_together(size, phone, hall):
    seats = [{"kind": "player", "name": f"{n}" + "W" * 39} for n in range(8)]
    game = Person(hall).create("yatzy", seats=seats, auto_start=True)
    game.do(game.host, "roll")
    screen = phone(link_to(game), game.host, viewport={"width": size[0], "height": size[1]})
    expect(screen.offers).to_have_count(15)
    for each in screen.page.locator("#sheet tbody th, .offer, .die, #moves button").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    if size[1] == 720:
        assert (
            min(row.bounding_box()["height"] for row in screen.page.locator("tbody tr").all()) >= 38
        )
    assert screen.page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_newcomer_is_told_the_rules_a_boxs_meaning_and_a_jokers_and_a_slip_costs_nothing(
    phone, hall
):
    game = Person(hall).create(seats=SOLO, auto_start=True, test_dice=[[4] * 5] * 2)
    screen = phone(link_to(game), game.host)
    screen.tap("Rules")
    screen.shows("the highest total wins")
    screen.tap("Close")
    screen.roll()
    screen.tap("Full House, for 0")
    screen.shows("Three of one number and two of another")
    screen.tap("Yahtzee, for 50")
    assert game.room["sheets"][0]["boxes"] == {}
    screen.tap("Score 50")
    screen.roll()
    screen.shows("These dice are a Joker, and must go in Fours")
    expect(screen.offers).to_have_text(["120"])


def test_poker_dice_shows_exact_chances_in_the_rooms_order_and_why_there_is_one_roll(phone, hall):
    throws = [[6, 6, 6, 1, 2]]
    game = Game.started(
        hall, "poker-dice", options={"straight_beats_full_house": True}, test_dice=throws
    )
    game.do(game.host, "roll")
    screen = phone(link_to(game), game.host)
    rows = screen.page.get_by_role("table", name="Odds").locator("tbody tr")
    expect(rows.nth(2)).to_contain_text("Straight")
    screen.tap("Die 1", "Die 2", "Die 3")
    expect(rows.nth(4).locator("td")).to_have_text(["15.43%", "55.56%", "0"])
    screen.tap("Stand")
    phone(link_to(game), game.guest).shows("You get one roll, since the first player used no more")


def test_yours_leaves_out_a_shared_device_and_takes_in_a_hand_that_the_stream_missed(phone, hall):
    me = Person(hall)
    me.create("poker-dice", seats=SOLO * 3, auto_start=True).play_out()
    game = me.create("poker-dice", seats=SOLO, auto_start=True)
    screen = phone(link_to(game), me)
    screen.page.route("**/events*", lambda route: route.abort())
    screen.page.reload()
    screen.roll()
    screen.tap("Hint")
    expect(screen.page.locator("#note")).to_have_text(
        re.compile(r"^(Keep [^:]+|Roll all five|Stand)\.$")
    )
    screen.tap("Stand")
    counts = screen.page.get_by_role("table", name="Odds").locator("tbody td:last-child")
    expect(counts.filter(has_text="0")).to_have_count(7)
    expect(counts.filter(has_text="1")).to_have_count(1)


def test_a_review_pictures_luck_and_skill_and_names_the_costliest_decision(phone, hall):
    game = Person(hall).create(seats=SOLO, auto_start=True, test_dice=[[6] * 5])
    game.do(game.host, "roll")
    game.do(game.host, "score", category="ones")
    game.do(game.host, "resign")
    screen = phone(link_to(game), game.host)
    screen.tap("Review")
    screen.shows("chose to score Ones. Best was to score Yahtzee")
    luck, skill = (bar.bounding_box() for bar in screen.page.locator("rect").all())
    assert skill["x"] < luck["x"] and skill["width"] > luck["width"] > 0


def test_the_dice_check_owns_up_to_what_it_cannot_know_and_catches_a_changed_secret(phone, hall):
    game = Game.started(hall, "poker-dice")
    fooled = phone(link_to(game), game.host)
    fooled.shows("Your turn")
    fooled.page.evaluate(f"localStorage['dicehall commitment {game.id} 1'] = '00'")
    game.play_out()
    for screen, said in [
        (fooled, "do not check out"),
        (phone(link_to(game)), "did not see the game"),
    ]:
        screen.tap("Check the dice")
        screen.shows(said)
    fooled.shows("does not match the commitment noted before play")


def test_a_watcher_is_told_so_and_a_dead_link_leads_home(phone, hall):
    game = Person(hall).create()
    screen = phone(link_to(game))
    screen.shows("You are watching: a seat takes the host")
    game.join()
    game.do(game.host, "start")
    dice = game.do(game.host, "roll")["turn"]["dice"]
    expect(screen.button(f"Die 5: {dice[4]}")).to_be_disabled()
    screen.shows("You are watching: you have no seat")
    screen.page.goto(f"{hall.url}/play#room=nothing")
    screen.shows("There is no such game")
    screen.shows("New game")


def test_settings_turn_the_page_off_and_point_links_elsewhere(store, launch):
    frontend = "https://games.example/dice/"
    node = launch(
        Node,
        store.url,
        "--no-play",
        "--frontend-url",
        frontend,
        "--public-url",
        "https://api.example/",
    )
    assert node.http.get("/play").status_code == 404
    access = Person(node).create().access
    assert access["link"].startswith(f"{frontend}#api=https://api.example&room=")
    assert access["events_url"].startswith("https://api.example/v1/rooms/")
