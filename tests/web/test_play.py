import re

from playwright.sync_api import expect

from tests.support.api import Person, ok
from tests.support.dice import check_dice
from tests.support.processes import Node

MARKUP = "<img src=x onerror=alert(1)>"


def button(page, name):
    return page.get_by_role("button", name=name)


def new_game(page, variant, rival, name=""):
    page.get_by_label(variant, exact=True).check()
    page.get_by_label(rival).check()
    page.locator("#new-game").get_by_label("Your name").fill(name)
    button(page, "Start playing").click()
    expect(page.get_by_role("heading", name=variant)).to_be_visible()


def room_of(page, node):
    return ok(node.http.get("/v1/rooms/" + re.search(r"room=(\w+)", page.url)[1]))


def dice_on(page):
    dice = page.locator(".die").all()
    return [(die.get_attribute("aria-label"), die.get_attribute("aria-pressed")) for die in dice]


def roll(page, left):
    button(page, f"Roll ({left} left)").click()
    expect(button(page, f"Roll ({left - 1} left)")).to_be_visible()


def score_first_box(page):
    button(page, re.compile("^Score")).first.click()
    expect(button(page, re.compile("^Score"))).to_have_count(0)


def test_two_friends_play_a_whole_game_through_a_reload_and_a_restart(
    new_page, other_origin, store, launch
):
    node = launch(Node, store.url)
    host = new_page(f"{node.url}/play")
    new_game(host, "Yahtzee", "A friend, by link", name=MARKUP)
    link = host.get_by_label("Private link").input_value()
    commitment = room_of(host, node)["fairness"]["commitment"]
    guest = new_page(other_origin + link[link.index("#") :])
    guest.locator("#join").get_by_label("Your name").fill("Åsa")
    button(guest, "Take a seat").click()
    expect(guest.get_by_role("columnheader", name=MARKUP)).to_be_visible()

    roll(host, 3)
    for position in (1, 4):
        button(host, f"Die {position}").tap()
    expect(guest.locator('.die[aria-pressed="true"]')).to_have_count(2)
    before = dice_on(host)
    host.reload()
    expect(button(host, "Roll (2 left)")).to_be_visible()
    assert dice_on(host) == dice_on(guest) == before
    offered = [int(each.inner_text()) for each in button(host, re.compile("^Score")).all()]
    assert offered == [choice["points"] for choice in room_of(host, node)["turn"]["choices"]]

    node.kill()
    expect(guest.get_by_text("Reconnecting")).to_be_visible()
    button(host, "Roll (2 left)").click()
    node.start()
    expect(button(host, "Roll (1 left)")).to_be_visible()
    assert dice_on(host)[0::3] == before[0::3]
    score_first_box(host)

    for page in [guest, host] * 12 + [guest]:
        roll(page, 3)
        score_first_box(page)
    room = room_of(host, node)
    for page in (host, guest):
        expect(page.locator(".total td")).to_have_text(list(map(str, room["result"]["totals"])))
    record = ok(node.http.get(f"/v1/rooms/{room['id']}/rounds/1"))
    assert check_dice(record, commitment) == 27
    assert all(record["fairness"]["seeds"])

    button(guest, "Rematch").click()
    expect(host.get_by_role("log")).to_contain_text("Åsa wants a rematch")
    button(host, "Rematch").click()
    expect(guest.get_by_role("heading", name="Yahtzee, round 2")).to_be_visible()


def test_a_game_against_the_computer_by_keyboard_alone(new_page, node):
    page = new_page(node.url)
    expect(page.get_by_role("heading", name="New game")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Roll (3 left)")).to_be_visible()
    assert room_of(page, node)["seats"][1]["difficulty"] == "medium"
    page.keyboard.press("r")
    expect(button(page, "Roll (2 left)")).to_be_visible()
    page.keyboard.press("2")
    expect(button(page, "Die 2")).to_have_attribute("aria-pressed", "true")
    button(page, "Hint").press("Enter")
    expect(page.locator("#hint-text")).to_contain_text(re.compile(r"expect \d+ points"))

    page.get_by_text("Options", exact=True).press("Enter")
    page.get_by_label("Level of Computer").press("ArrowDown")
    expect(page.get_by_role("columnheader", name="Computer Hard")).to_be_visible()
    button(page, re.compile("^Score .* in Chance")).press("Enter")
    expect(page.locator("#roll")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("Computer scored")

    page.get_by_role("link", name="dicehall").press("Enter")
    page.get_by_role("link", name=re.compile("Yatzy.*Computer.*Your turn")).press("Enter")
    expect(button(page, "Roll (3 left)")).to_be_visible()


def test_poker_dice_on_one_device_shows_odds_beside_the_players_counts(new_page, node):
    page = new_page(f"{node.url}/play/")
    new_game(page, "Poker Dice", "People on this device")
    odds = page.get_by_role("table", name="Odds")
    expect(odds.get_by_role("row", name="One Pair")).to_contain_text("46%")
    roll(page, 3)
    for position in range(1, 6):
        button(page, f"Die {position}").tap()
    expect(odds.locator(".on-turn")).to_contain_text("100%")
    expect(page.locator("#roll")).to_be_disabled()
    button(page, "Stand").click()
    button(page, "Roll (1 left)").click()
    expect(button(page, "Rematch")).to_be_visible()

    made = [hand["hand"] for hand in room_of(page, node)["hands"]]
    hands = ok(node.http.get("/v1/variants/poker-dice"))["hands"]
    expect(odds.locator("td:last-child")).to_have_text([str(made.count(h["id"])) for h in hands])


def test_a_stranger_can_watch_and_a_dead_link_leads_home(new_page, node):
    game = Person(node).create(seats=[{"kind": "player"}], auto_start=True)
    page = new_page(f"{node.url}/play#room={game.id}")
    dice = game.do(game.host, "roll")["turn"]["dice"]
    expect(button(page, f"Die 5: {dice[4]}")).to_be_disabled()
    expect(page.locator("#roll")).to_be_hidden()
    page.goto(f"{node.url}/play#room=nothing")
    expect(page.get_by_role("alert")).to_contain_text("no such room")
    expect(page.get_by_role("heading", name="New game")).to_be_visible()


def test_the_docs_page_shows_every_operation_and_loads_nothing_else(new_page, node):
    page = new_page(f"{node.url}/docs")
    paths = ok(node.http.get("/openapi.json"))["paths"]
    expect(page.locator("details")).to_have_count(sum(map(len, paths.values())))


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
