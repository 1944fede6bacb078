"""The home screen, and the ways to a game."""

import re

from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import Node, eventually
from tests.web.screen import link_to


def test_the_host_starts_once_the_friend_is_connected_and_can_remove_a_wrong_guest(phone, hall):
    host = phone()
    host.new_game("Yatzy", "A friend, by link", clock="2 minutes a turn")
    game, link = host.game(hall), host.page.get_by_label("Send this link")
    expect(host.button("Start")).to_be_disabled()
    wrong = phone(old_link := link.input_value())
    wrong.page.get_by_label("Your name").fill("Wrong")
    wrong.tap("Take a seat")
    host.tap("Remove Wrong", "Remove")
    expect(link).not_to_have_value(old_link)
    wrong.tap("Take a seat")
    wrong.shows("This link no longer gives a seat")
    phone(link.input_value()).tap("Take a seat")
    host.shows("Everyone is here")
    assert game.room["status"] == "lobby"
    host.tap("Start")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))


def test_a_hidden_choice_stops_nothing_and_a_name_and_house_rules_are_used(phone, hall):
    screen = phone()
    screen.page.get_by_label("Players").select_option("8")
    screen.page.get_by_text("House rules").tap()
    screen.new_game("Yatzy", "Nobody", your_name="Åsa", order_of_boxes="From the top down")
    screen.roll()
    screen.shows("Sum, of 42")
    assert [seat["name"] for seat in screen.game(hall).room["seats"]] == ["Åsa"]
    screen.page.goto(f"{hall.url}/play")
    expect(screen.page.get_by_label("Your name")).to_have_value("Åsa")


def test_everyone_on_a_shared_device_has_a_name_and_is_told_whose_seat_goes(phone, hall):
    screen = phone()
    names = {"your_name": "Red", "name_of_player_2": "Blue", "name_of_player_3": "Green"}
    screen.new_game("Yatzy", "People on this device", players="3", **names)
    screen.tap("Options", "Resign for Blue", "Resign")
    eventually(lambda: screen.game(hall).room["seats"][1]["resigned"])
    screen.tap("Options", "Leave this game")
    screen.shows("the seats of Red, Blue, and Green")


def test_home_shows_every_game_live_and_one_can_be_removed(phone, hall):
    me, friend = Person(hall), Person(hall, name="Blue")
    game = friend.invite(me, auto_start=True)
    game.accept(me)
    for _ in range(55):
        me.create(seats=SOLO, auto_start=True).do(me, "resign")
    screen = phone(person=me)
    screen.shows("Finished games (55)")
    screen.shows(re.compile("Blue.s turn"))
    game.do(friend, "roll")
    game.do(friend, "stand")
    screen.shows("Your turn")
    screen.tap("Remove Poker Dice with Blue", "Remove")
    expect(screen.page.locator("#current")).to_have_count(0)
    assert game.room["result"]["winner"] == 0


def test_someone_who_has_been_played_can_be_challenged_to_a_slow_game(phone, hall):
    me, friend = Person(hall, name="Red"), Person(hall, name="Blue")
    earlier = me.invite(friend, auto_start=True)
    earlier.accept(friend)
    earlier.play_out()
    mine, theirs = phone(person=me), phone(person=friend)
    mine.new_game("Yahtzee", "Someone I have played", challenge="Blue", clock="Slow: 3 days a turn")
    mine.shows("Invited, and not here yet")
    theirs.tap(theirs.page.get_by_role("link", name="You are invited"), "Take a seat")
    expect(mine.page.get_by_role("timer")).to_have_text("3 days")

    declined = friend.invite(me)
    mine.page.get_by_role("link", name="Home").tap()
    mine.tap("Decline")
    eventually(lambda: declined.log[-1]["type"] == "declined")


def test_strangers_find_each_other_and_the_leaderboard_names_the_best(phone, launch):
    node = launch(Node, None)
    best, worst = Person(node, name="Best"), Person(node)
    for _ in range(10):
        (game := Game.matched(best, worst, variant="yatzy")).accept(best, worst)
        game.do(worst, "resign")
    first, second = phone(f"{node.url}/play"), phone(f"{node.url}/play")
    first.page.get_by_text("Leaderboards").tap()
    expect(first.page.get_by_role("table", name="Leaderboard").locator("tr").first).to_contain_text(
        "Best"
    )
    first.new_game("Yatzy", "A stranger", your_name="Red")
    first.shows("Looking for someone to play Yatzy")

    ok(worst.post("/v1/me/seek", {"variant": "yatzy"}))
    first.shows("Waiting for one more player")
    worst.request("DELETE", "/v1/me/seek")
    first.shows("did not turn up")
    first.shows("Looking for someone")
    second.new_game("Yatzy", "A stranger", your_name="Blue")
    expect(first.page.locator("#players")).to_contain_text("Blue")
    expect(second.page.locator("#players")).to_contain_text("Red")


def test_a_player_carries_on_from_another_device(phone, hall):
    me = Person(hall, name="Red")
    me.create(seats=SOLO, auto_start=True)
    first = phone(person=me)
    first.tap("Carry on from another device")
    second = phone(first.page.get_by_label("Your own link").input_value())
    second.shows("Carry on as Red?")
    assert "token" not in second.page.url
    second.tap(second.page.get_by_role("dialog").get_by_role("button", name="Carry on"))
    second.shows("Your turn")
    expect(second.page.get_by_label("Your name")).to_have_value("Red")


def test_two_players_of_one_name_are_told_apart(phone, hall):
    me, first, second = (Person(hall, name=name) for name in ("Red", "Sam", "Sam"))
    game = first.invite(second, variant="yatzy", auto_start=True)
    game.accept(second)
    screen = phone(link_to(game))
    expect(screen.page.locator("#players .name")).to_have_text(["1. Sam", "2. Sam"])
    expect(screen.page.locator("thead abbr")).to_have_text(["1", "2"] * 2)
    game.do(first, "resign")
    screen.shows("Sam (2) wins")

    me.invite(first, second).accept(first, second)
    screen = phone(person=me)
    screen.shows("Poker Dice with Sam (2) and Sam (3)")
    screen.page.get_by_label("Someone I have played").check()
    rivals = [f"Sam ({each.id[:4]})" for each in (first, second)]
    expect(screen.page.get_by_label("Challenge").locator("option")).to_have_text(rivals)
