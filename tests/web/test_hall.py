"""The home screen, and the ways to a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person, ok
from tests.support.governing import Key
from tests.support.processes import Node, eventually
from tests.web.screen import link_to


def test_each_screen_has_an_address_and_back_works(phone, hall):
    screen = phone()
    title = screen.page.get_by_role("heading", level=1)
    screen.follow("Tournaments")
    screen.follow("Make a tournament")
    screen.page.reload()
    expect(title).to_have_text("New tournament")
    for name in ("Tournaments", "dicehall"):
        screen.page.go_back()
        expect(title).to_have_text(name)
    screen.tap("Play the computer", "Menu")
    screen.page.go_back()
    screen.shows("Waiting for you")
    expect(screen.page.get_by_role("dialog")).to_be_hidden()
    screen.page.go_forward()
    screen.roll()


def test_a_hidden_choice_stops_nothing_and_house_rules_are_used(phone, hall):
    screen = phone("#page=new-game")
    screen.field("Computers").select_option("7")
    screen.page.get_by_text("House rules").tap()
    screen.new_game("Yatzy", "Nobody", order_of_boxes="From the top down")
    screen.roll()
    screen.shows("Sum, of 42")
    assert len(screen.game(hall).room["seats"]) == 1


def test_everyone_on_a_shared_device_has_a_name_and_is_told_whose_seat_goes(phone, hall):
    screen = phone(person=Person(hall, name="Red"))
    names = {"name_of_player_2": "Blue", "name_of_player_3": "Green"}
    screen.new_game("Yatzy", "People on this device", other_people="2", **names)
    screen.tap("Menu", "Resign for Blue", "Yes, resign")
    eventually(lambda: screen.game(hall).room["seats"][1]["resigned"])
    screen.tap("Menu", "Leave this table")
    screen.shows("the seats of Red, Blue, and Green")
    screen.tap("Leave")
    screen.shows("Play the computer")


def test_home_puts_ones_turns_first_live_and_tells_results_apart(phone, hall):
    me, friend = Person(hall), Person(hall, name="Blue")
    game = friend.invite(me, auto_start=True)
    game.accept(me)
    for _ in range(6):
        me.create(seats=SOLO, auto_start=True).do(me, "resign")
    seats = [*SOLO, {"kind": "computer", "difficulty": "easy"}]
    terms = {"options": {"order": "forced"}, "test_dice": [[1] * 5], "computer_delay_ms": 5000}
    last = me.create("yatzy", seats=seats, auto_start=True, **terms)
    for action, body in ("roll", {}), ("score", {"category": "ones"}), ("resign", {}):
        last.do(me, action, **body)
    screen = phone(person=me)
    results = screen.part("#over li")
    expect(results).to_have_count(5)
    expect(results.first).to_have_text(
        re.compile(r"Computer \(easy\)Lost 5–0 by resignation\w+ \d+, \d{4}.* From the top down")
    )
    screen.tap("Show more")
    expect(results).to_have_count(7)
    expect(screen.part("#waiting")).to_contain_text("Blue’s turn")
    game.do(friend, "roll")
    game.do(friend, "stand")
    expect(screen.part("main section").first).to_contain_text("Your turn")
    expect(screen.page).to_have_title("(1) dicehall")


def test_someone_who_has_been_played_can_be_challenged_to_a_slow_game(phone, hall):
    me, friend = Person(hall, name="Red"), Person(hall, name="Blue")
    earlier = me.invite(friend, auto_start=True)
    earlier.accept(friend)
    earlier.play_out()
    ok(friend.request("PATCH", "/v1/me", {"name": "Navy"}))
    mine, theirs = phone(person=me), phone(person=friend)
    mine.new_game("Yahtzee", "Someone I know", challenge="Navy", clock="Slow: 3 days a turn")
    mine.shows("invited, and not here yet")
    theirs.follow("Red challenges you to Yahtzee")
    theirs.tap("Take a seat")
    expect(mine.page.get_by_role("timer")).to_have_text("3 days left")


def test_a_friend_joins_by_a_code_or_a_pasted_link(phone, hall):
    host = phone()
    host.new_game("Yatzy", "Friends, by link", other_people="2")
    host.tap("Get a code to say aloud")
    code, link = host.part(".code b").inner_text(), host.field("Send this link").input_value()
    guest = phone()
    guest.field("A friend’s code").fill("222 222")
    guest.tap("Join")
    guest.shows("No game has that code")
    guest.field("A friend’s code").fill(f" {code.lower()}.")
    guest.tap("Join")
    host.shows("Waiting for one more player")
    other = phone()
    other.field("A friend’s code").fill(link)
    other.tap("Join", "Take a seat")
    host.shows("Everyone is here")
    host.tap("Start")
    late = phone()
    late.field("A friend’s code").fill(code)
    late.tap("Join")
    late.shows("You are watching")


def test_the_bots_that_are_online_are_shown_marked_and_challenged(phone, hall):
    bot = Person(hall, name="Deep Roll", bot=True)
    with bot.inbox() as inbox:
        next(inbox)
        eventually(lambda: hall.http.get("/v1/bots").json()["items"])
        screen = phone("#page=bots")
        screen.tap(screen.part("li", has_text="Deep Roll").get_by_text("Challenge"))
        expect(screen.field("Challenge").locator("option:checked")).to_have_text("Deep Roll (bot)")
        screen.tap("Start playing")
        screen.game(hall).accept(bot)
        expect(screen.part(".chip small")).to_have_text(["you", "bot"])


def test_a_search_follows_its_player_and_calls_them(phone, serve_bare):
    node = serve_bare()
    stranger, screen = Person(node, name="Blue"), phone(f"{node.url}/play")
    screen.tap("Find an opponent")
    screen.shows("Looking for someone to play Yatzy")
    ok(stranger.post("/v1/me/seek", {"variant": "yatzy"}))
    screen.shows("Waiting for Blue")
    screen.shows("This game is rated")
    stranger.request("DELETE", "/v1/me/seek")
    screen.shows("did not turn up")

    screen.tap("Play the computer")
    screen.roll()
    screen.shows("Looking for someone")
    match = Game.with_id(
        stranger, ok(Person(node).post("/v1/me/seek", {"variant": "yatzy"}))["room_id"]
    )
    screen.shows("Your Yatzy match is ready")
    screen.follow("Join")
    expect(screen.page).to_have_url(link_to(match))


@pytest.mark.parametrize("has_database", [True, False])
def test_a_rated_game_shows_its_change_and_the_leaderboard_the_best(
    has_database, phone, launch, serve_bare
):
    node = launch(Node, None) if has_database else serve_bare()
    best, worst = Person(node, name="Best"), Person(node)

    def rating(rounds):
        found = ok(best.get(f"/v1/players/{best.id}"))["ratings"]
        return found and found[0]["rounds"] == rounds and found[0]["rating"]

    for _ in range(9):
        (game := Game.matched(best, worst, variant="yatzy")).accept(best, worst)
        game.do(worst, "resign")
    before = eventually(lambda: rating(9))
    (game := Game.matched(best, worst, variant="yatzy")).accept(best, worst)
    screen = phone(link_to(game), best)
    screen.tap("Menu")
    screen.shows("This game is rated")
    screen.tap("Close")
    game.do(worst, "resign")
    after = eventually(lambda: rating(10))
    screen.shows(f"Your rating: {after} (+{after - before})")
    screen.shows("A rematch is not rated")
    screen.follow("Home")
    screen.follow("Leaderboards")
    expect(screen.part("tbody tr").first).to_have_text(f"1Best{after}10")
    screen.page.goto(f"{node.url}/play#page=profile")
    screen.shows(f"Yatzy: {after}, after 10 rated games")
    chart = screen.page.get_by_role("img", name=f"went from 1500 to {after}")
    expect(chart).to_have_count(int(has_database))


def test_with_no_database_what_needs_one_is_not_offered(phone, serve_bare):
    node = serve_bare()
    game = Game.started(node)
    game.do(game.guest, "resign")
    screen = phone(f"{node.url}/play", game.host)
    screen.shows("Results")
    expect(screen.part("nav a")).to_have_text(["Leaderboards", "Bots", "Profile"])
    screen.follow("Profile")
    screen.shows("Erase me")
    screen.lacks("Download")
    screen.page.goto(link_to(game))
    screen.follow("Review")
    screen.shows("Skill is what decisions gave away")
    screen.follow("Player 2")
    screen.shows("Block")
    screen.lacks("Report")
    screen.page.goto(f"{node.url}/play#page=daily")
    screen.shows("This hall keeps no history")


def test_a_search_asks_before_it_replaces_a_slow_one_and_the_computer_can_step_in(phone, hall):
    me = Person(hall)
    ok(me.post("/v1/me/seek", {"variant": "poker-dice", "pace": "correspondence", "pool": "own"}))
    screen = phone(person=me)
    screen.shows("Looking for someone to play Poker Dice")
    screen.tap("Find an opponent")
    screen.shows("a slow game of Poker Dice")
    screen.tap("No, go back")
    assert ok(me.get("/v1/me/seek"))["pace"] == "correspondence"
    screen.tap("Find an opponent", "Replace it")
    screen.shows("Looking for someone to play Yatzy")
    screen.tap("Play the computer instead")
    screen.roll()
    assert [seat["kind"] for seat in screen.game(hall).room["seats"]] == ["player", "computer"]
    assert me.get("/v1/me/seek").status_code == 404


def test_a_challenge_gives_its_pace_and_one_to_a_blocked_player_says_why_not(phone, hall):
    me, friend = Person(hall), Person(hall, name="Blue")
    game = friend.invite(me, pace="correspondence", auto_start=True)
    screen = phone(person=me)
    screen.shows("Blue challenges you to Poker Dice (slow, 3 days a turn)")
    game.accept(me)
    game.do(friend, "roll")
    game.do(friend, "stand")
    screen.shows("Your turn · 3 days left")
    screen.page.goto(f"{hall.url}/play#page=new-game&challenge={friend.id}")
    expect(screen.field("Challenge").locator("option:checked")).to_have_text("Blue")
    me.request("PUT", f"/v1/me/blocks/{friend.id}")
    screen.tap("Start playing")
    screen.shows("You have blocked that player")


def test_every_published_variant_is_offered_and_any_other_is_named(phone, hall):
    moderator, me = Key(hall, "MODERATOR"), Person(hall)
    rules = {"dice": 3, "rolls": 1, "boxes": [{"id": "chance", "label": "Chance"}]}
    for id in ("club", "old"):
        ok(moderator("PUT", f"admin/variants/{id}", rules | {"name": f"<b>{id}</b>"}))
    own = ok(me.post("/v1/variants", rules | {"name": "<b>own</b>"}))["id"]
    for variant in (own, "old"):
        me.create(variant, seats=SOLO, auto_start=True).play_out()
    assert moderator("DELETE", "admin/variants/old").is_success
    eventually(lambda: len(me.history()) == 2 == ok(me.get("/v1/me/stats"))["rounds"])
    published = [each["name"] for each in ok(hall.http.get("/v1/variants?all=true"))["items"]]
    assert {"Yacht", "Maxi Yatzy", "<b>club</b>"} < set(published)
    played, sheets = ["<b>old</b>", "<b>own</b>"], [n for n in published if n != "Poker Dice"]
    screen = phone("about:blank", me)
    for address, selector, names in [
        ("", "#over b", played),
        ("page=history", "li b", played),
        ("page=history", "option", ["Any", *published]),
        ("page=profile", "#statistics tbody th", played),
        ("page=leaderboard", "option", published),
        ("page=daily", "option", sheets),
        ("page=daily&variant=club", "#stage h2", [re.compile("Daily <b>club</b>")]),
        (f"page=new-tournament&variant={own}", "form b", played[1:]),
    ]:
        screen.page.goto(f"{hall.url}/play#{address}")
        expect(screen.part(selector)).to_have_text(names)
    screen.tap("Make it")
    screen.shows("<b>own</b> · Swiss")
    assert moderator("DELETE", "admin/variants/club").is_success
