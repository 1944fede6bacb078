"""Whole games, and what a player is shown in them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person
from tests.support.dice import check_dice
from tests.support.processes import eventually
from tests.web.screen import link_to

MARKUP = "<img src=x onerror=alert(1)>"
COMPUTER = {"kind": "computer"}
OPEN = {"kind": "open"}


def test_two_friends_play_a_whole_game_through_a_reload_and_a_restart(
    phone, other_origin, serve_bare
):
    node = serve_bare()
    host = phone(f"{node.url}/play")
    host.field("Your name").fill(MARKUP)
    host.page.get_by_role("radio", name="Yahtzee").check()
    host.tap("Invite a friend")
    link, game = host.field("Send this link").input_value(), host.game(node)
    commitment = game.room["fairness"]["commitment"]
    guest = phone(other_origin + link[link.index("#") :])
    guest.field("Your name").fill("Åsa")
    guest.tap("Take a seat")
    guest.shows(MARKUP)
    host.shows("Åsa sat down")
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
        screen.page.reload()
        screen.roll()
        screen.score_first_box()
    for screen in (host, guest):
        expect(screen.part("#players b")).to_have_text([*map(str, game.room["result"]["totals"])])
    record = game.get("/rounds/1")
    assert check_dice(record, commitment) == 48 and all(record["fairness"]["seeds"])
    guest.tap("Check the dice")
    guest.shows("All 48 rolls were fair")

    guest.tap("Close", "Rematch")
    host.tap("Rematch")
    guest.shows("Yahtzee, game 2")


@pytest.mark.quick
def test_a_game_against_the_computer_takes_a_few_keys(phone, hall):
    screen = phone(hall.url)
    page = screen.page
    expect(page.get_by_role("heading", name="dicehall")).to_be_focused()
    screen.button("Play the computer").press("Enter")
    screen.shows("Your turn")
    page.keyboard.press("r")
    screen.shows("Roll (2 left)")
    page.keyboard.press("2")
    expect(screen.held).to_have_count(1)
    page.keyboard.press("h")
    screen.shows(re.compile(r"expect \d+ points"))
    screen.button("Menu").press("Enter")
    screen.field("Level of Computer").press("ArrowDown")
    page.keyboard.press("Escape")
    expect(screen.part("#players")).to_contain_text("hard")
    page.keyboard.press("ArrowDown")
    expect(screen.part(".offer[aria-pressed=true]")).to_be_focused()
    page.keyboard.press("s")
    screen.shows(re.compile(r"Computer scored \d+ in"))
    expect(screen.part(".latest")).to_have_count(2)
    screen.link("Home").press("Enter")
    screen.link(re.compile("Yatzy with Computer.*Your turn")).press("Enter")
    screen.shows("Roll (3 left)")


@pytest.mark.parametrize("size", [(390, 720), (320, 568), (568, 320), (1280, 720)], ids=str)
def test_eight_players_see_a_whole_sheet_and_the_dice_together(size, phone, hall):
    seats = [{"kind": "player", "name": f"{n}" + "W" * 39} for n in range(8)]
    game = Person(hall).create("yatzy", seats=seats, auto_start=True)
    game.do(game.host, "roll")
    screen = phone(link_to(game), game.host, viewport={"width": size[0], "height": size[1]})
    expect(screen.offers).to_have_count(15)
    for each in screen.part("#sheet tbody th, .offer, .die, #moves button, .chip").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    if size[1] == 720:
        assert min(row.bounding_box()["height"] for row in screen.part("tbody tr").all()) >= 36
    assert screen.page.evaluate("document.documentElement.scrollWidth") == size[0]


def cut_off(screen, selector):
    spills = "each => each.scrollWidth > each.clientWidth"
    return [each.inner_text() for each in screen.part(selector).all() if each.evaluate(spills)]


def test_four_on_a_narrow_phone_keep_their_names_and_what_explains_the_result(phone, hall):
    narrow = {"viewport": {"width": 320, "height": 568}}
    computers = [COMPUTER | {"name": f"Computer {n}"} for n in (1, 2, 3)]
    game = Person(hall).create(seats=SOLO + computers, auto_start=True)
    screen = phone(link_to(game), game.host, **narrow)
    screen.shows("Computer 3")
    assert cut_off(screen, ".chip *") == []
    assert screen.part(".chip .name").last.bounding_box()["height"] < 20

    throws = [[6] * 5, *[[1, 2, 3, 4, 6]] * 2, [1, 1, 2, 3, 4]]
    game = Person(hall).create("poker-dice", seats=SOLO + [OPEN] * 3, test_dice=throws)
    for bot in (False, True, False):
        game.join(Person(hall, bot=bot, name="Bartholomew the Magnificent"))
    game.do(game.host, "start")
    game.do(game.host, "roll")
    game.do(game.host, "stand")
    game.do(game.host, "resign")
    game.play_out()
    screen = phone(link_to(game), game.host, **narrow)
    expect(screen.part(".chip small")).to_have_text(
        ["4th, you, resigned", "2nd", "2nd, bot", "1st, 1 win"]
    )
    expect(screen.part("#hands li").first).to_contain_text("(you, resigned)")
    assert cut_off(screen, ".chip small, #hands li span") == []


@pytest.mark.parametrize(
    ("names", "columns"), [([None, None], ["P1", "P2"]), (["Anna", "Annika"], ["Anna", "Anni"])]
)
def test_two_on_one_device_have_columns_that_differ(names, columns, phone, hall):
    seats = [{"kind": "player", "name": name} for name in names]
    game = Person(hall).create(seats=seats, auto_start=True)
    expect(phone(link_to(game), game.host).part("thead abbr")).to_have_text(columns * 2)


def test_anothers_sheet_stays_until_ones_own_turn_and_cannot_be_scored_on(phone, hall):
    game = Person(hall).create(seats=[OPEN, OPEN, *SOLO])
    first, second = game.join(name="Blue"), game.join(name="Green")
    game.do(game.host, "start")
    screen = phone(link_to(game), game.host)
    heading, green = screen.part("thead .viewed").first, screen.part(".chip").nth(1)
    screen.tap(green)
    game.do(first, "roll")
    game.do(first, "score", category="chance")
    game.do(second, "roll")
    screen.shows("Green rolled")
    expect(heading).to_have_text("Green")
    game.do(second, "score", category="chance")
    expect(heading).to_have_text("You")

    screen.roll()
    screen.tap(green, screen.page.get_by_role("rowheader", name="Ones"))
    expect(heading).to_have_text("Green")
    expect(screen.button("Score")).to_be_disabled()


def test_a_newcomer_is_told_the_rules_a_boxs_meaning_and_a_jokers_and_a_slip_costs_nothing(
    phone, hall
):
    game = Person(hall).create(seats=SOLO, auto_start=True, test_dice=[[4] * 5] * 2)
    screen = phone(link_to(game), game.host)
    screen.tap("Menu", "Rules")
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
    expect(screen.offers).to_have_text(["20+100"])


def test_a_free_jokers_points_and_its_bonus_are_kept_apart(phone, hall):
    terms = {"options": {"joker": "free"}, "test_dice": [[4] * 5] * 2}
    game = Person(hall).create(seats=SOLO, auto_start=True, **terms)
    game.do(game.host, "roll")
    game.do(game.host, "score", category="yahtzee")
    game.do(game.host, "roll")
    screen = phone(link_to(game), game.host)
    screen.tap("Full House, for 0, and a Joker bonus of 100")
    screen.shows("With this Joker, Full House takes 0, and a Joker bonus of 100 is added.")
    screen.tap("Score 0 + 100")
    screen.shows("You scored 0 in Full House, and a Joker bonus of 100.")


def test_a_hint_marks_its_dice_or_its_box(phone, hall):
    throws = [[6, 1, 6, 2, 6], [6] * 5]
    game = Person(hall).create(seats=SOLO, auto_start=True, test_dice=throws)
    screen = phone(link_to(game), game.host)
    screen.roll()
    screen.tap("Hint")
    expect(screen.part(".advised")).to_have_count(3)
    expect(screen.button("Die 3: 6, best kept")).to_be_visible()
    screen.roll(2)
    screen.tap("Hint")
    expect(screen.part(".advised")).to_have_text(re.compile("Yahtzee"))


def test_the_rules_are_those_of_the_game(phone, hall):
    forced = Person(hall).create("yatzy", options={"order": "forced"})
    phone(link_to(forced)).shows("score them in the topmost empty box")
    phone(link_to(Person(hall).create("poker-dice"))).shows("Only the same five dice tie")


def test_poker_dice_shows_exact_chances_in_the_rooms_order_and_why_there_is_one_roll(phone, hall):
    throws = [[6, 6, 6, 1, 2]]
    game = Game.started(
        hall, "poker-dice", options={"straight_beats_full_house": True}, test_dice=throws
    )
    game.do(game.host, "roll")
    screen = phone(link_to(game), game.host)
    expect(screen.part("tr.chosen")).to_have_text("Three of a Kind")
    screen.tap("Show the chances")
    rows = screen.page.get_by_role("table", name="Odds").locator("tbody tr")
    expect(rows.nth(2)).to_contain_text("Straight")
    screen.tap("Die 1", "Die 2", "Die 3")
    expect(rows.nth(4).locator("td")).to_have_text(["15.43%", "55.56%", "0"])
    screen.tap("Stand")
    phone(link_to(game), game.guest).shows("You get 1 roll, since the first player used no more")


def test_yours_leaves_out_a_shared_device_and_takes_in_a_hand_that_the_stream_missed(phone, hall):
    me = Person(hall)
    me.create("poker-dice", seats=SOLO * 3, auto_start=True).play_out()
    game = me.create("poker-dice", seats=SOLO, auto_start=True)
    screen = phone(link_to(game), me)
    screen.page.route("**/events*", lambda route: route.abort())
    screen.page.reload()
    screen.roll()
    screen.tap("Show the chances", "Hint")
    expect(screen.part("#note")).to_have_text(re.compile(r"^(Keep [^:]+|Roll all five|Stand)\.$"))
    screen.tap("Stand")
    counts = screen.page.get_by_role("table", name="Odds").locator("tbody td:last-child")
    expect(counts.filter(has_text="0")).to_have_count(7)
    expect(counts.filter(has_text="1")).to_have_count(1)
    screen.lacks("0 win")
    screen.tap("Check the dice")
    screen.shows("The one roll was fair")


def test_the_dice_check_claims_only_what_it_knows_and_catches_a_changed_secret(phone, hall):
    game = Game.started(hall, "poker-dice")
    fooled = phone(link_to(game), game.host)
    fooled.shows("Your turn")
    fooled.page.evaluate(
        f"localStorage['dicehall page commitment {game.id} 1'] = '{{\"commitment\": \"00\"}}'"
    )
    screens = []
    for person, actions in (game.host, "roll roll stand"), (game.guest, "roll"):
        for action in actions.split():
            game.do(person, action)
        screens.append(phone(link_to(game)))
        screens[-1].shows("You are watching")
    game.do(game.guest, "stand")
    for screen, said in [
        (fooled, "does not match the commitment noted before play"),
        (screens[0], "can vouch only for the last 1 roll."),
        (screens[1], "did not see the game before its last roll"),
        (phone(link_to(game)), "did not see the game before its last roll"),
    ]:
        screen.tap("Check the dice")
        screen.shows(said)


def test_a_watcher_is_told_so_and_a_dead_link_says_why(phone, hall):
    game = Person(hall).create()
    screen = phone(link_to(game))
    screen.shows("You are watching: a seat takes the host")
    game.join()
    game.do(game.host, "start")
    dice = game.do(game.host, "roll")["turn"]["dice"]
    expect(screen.button(f"Die 5: {dice[4]}")).to_be_disabled()
    screen.shows("You are watching.")
    screen.page.goto(f"{hall.url}/play#room=nothing")
    screen.shows("There is no such game")
    screen.follow("Go home")
    screen.shows("Play the computer")


def test_a_reaction_reaches_the_table(phone, hall):
    game = Game.started(hall)
    screen, watcher = phone(link_to(game), game.guest), phone(link_to(game))
    game.do(game.host, "roll")
    watcher.shows("Player 1 rolled")
    screen.tap("Say something", "Good luck!")
    watcher.shows("Player 2: Good luck!")
    expect(watcher.button("Say something")).to_have_count(0)


def test_the_last_tap_on_a_die_holds_however_quick_and_whatever_the_network(phone, hall):
    game = Person(hall).create(seats=SOLO, auto_start=True, test_dice=[[6] * 5, [1] * 5])
    screen = phone("about:blank", game.host)
    screen.page.clock.install()
    screen.page.goto(link_to(game))
    screen.roll()
    screen.tap("Die 2")
    screen.double_tap("Die 1", 80)
    expect(screen.held).to_have_count(1)
    eventually(lambda: game.room["turn"]["held"] == [1])

    screen.page.route("**/hold", lambda route: route.abort())
    screen.tap("Die 3")
    screen.shows("Reconnecting")
    screen.page.clock.fast_forward(16_000)
    screen.shows("The hall has not heard what you hold")
    screen.page.unroute("**/hold")
    eventually(lambda: game.room["turn"]["held"] == [1, 2])
    screen.lacks("has not heard")
    screen.roll(2)
    assert game.room["turn"]["dice"] == [1, 6, 6, 1, 1]


def test_settings_turn_the_page_off_and_point_links_elsewhere(serve_bare):
    frontend = "https://games.example/dice/"
    flags = "--no-play", "--frontend-url", frontend, "--public-url", "https://api.example/"
    node = serve_bare(*flags)
    assert node.http.get("/play").status_code == 404
    access = Person(node).create().access
    assert access["link"].startswith(f"{frontend}#api=https://api.example&room=")
    assert access["events_url"].startswith("https://api.example/v1/rooms/")
