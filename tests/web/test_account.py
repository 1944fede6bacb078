"""A player's name, avatar, devices and data, and what they can do about another."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person, ok
from tests.support.governing import Key
from tests.support.processes import eventually
from tests.web.screen import KEEPS_TEXT, link_to


def profile(person):
    return ok(person.get("/v1/me"))


def test_a_name_is_saved_by_a_reload_or_by_enter_and_starts_nothing(phone, hall):
    screen = phone()
    screen.field("Your name").press_sequentially("Åsa")
    screen.page.reload()
    expect(screen.field("Your name")).to_have_value("Åsa")
    eventually(lambda: "player http" in str(screen.page.evaluate("Object.keys(localStorage)")))
    me = screen.person(hall)
    eventually(lambda: profile(me)["name"] == "Åsa")
    screen.follow("Your profile")
    screen.field("Your name").fill("Åse")
    screen.field("Your name").press("Enter")
    screen.shows("Your name is saved")
    assert (profile(me)["name"], me.listed("/v1/me/rooms")) == ("Åse", [])


def test_a_new_name_holds_on_other_phones_and_in_running_games(phone, hall):
    me, friend = Person(hall, name="Old"), Person(hall)
    (running := me.invite(friend, auto_start=True)).accept(friend)
    first, second = phone("#page=profile", me), phone(person=me)
    theirs = phone(link_to(running), friend)
    second.shows("Your turn")
    expect(first.field("Your name")).to_have_value("Old")
    first.field("Your name").fill("New")
    first.field("Your name").press("Enter")
    theirs.shows("New’s turn")
    second.tap("Play the computer")
    second.roll()
    assert profile(me)["name"] == second.game(hall).room["seats"][0]["name"] == "New"


def test_an_avatar_shows_to_others_and_leaves_other_metadata_alone(phone, hall):
    me = Person(hall, metadata={"avatar": "owl", "theme": "red"})
    screen = phone("#page=profile", me)
    expect(screen.field("Owl")).to_be_checked()
    screen.field("Panda").check()
    eventually(lambda: profile(me)["metadata"] == {"avatar": "panda", "theme": "red"})
    expect(phone(f"#player={me.id}").part("use[href$='#panda']")).to_have_count(1)


def test_each_device_that_opens_a_link_is_listed_and_can_be_signed_out_alone(phone, hall):
    me = Person(hall, name="Red")
    me.create(seats=SOLO, auto_start=True)
    first = phone("#page=profile", me)
    first.tap("Make a link to keep")
    link = first.field("Your own link").input_value()
    others = [phone(link), phone(link, user_agent="Mozilla/5.0 (Android 14) Firefox/130.0")]
    for other in others:
        other.shows("Carry on as Red?")
        assert "token" not in other.page.url
        other.tap("Carry on")
        other.shows("Your turn")
    first.page.reload()
    expect(first.part("#devices li")).to_have_count(4)
    first.tap("Sign out: Firefox on Android", "Yes, sign out")
    others[1].shows("signed out")
    others[1].page.goto(link)
    others[1].shows("no longer works")
    expect(first.part("#devices li")).to_have_count(2)
    others[0].follow("Your turn")
    others[0].roll()

    first.tap("Make a link to keep")
    link = first.field("Your own link").input_value()
    first.page.reload()
    first.tap("Sign out everywhere else", "Yes, sign them out")
    others[0].shows("signed out")
    expect(first.part("#devices li")).to_have_count(1)
    others[0].field("A link that you kept").fill(link)
    others[0].tap("Open")
    others[0].shows("no longer works")
    first.tap("Sign out: This device", "Yes, sign out")
    first.shows("This is your only way in")


def test_a_player_who_is_refused_keeps_their_token_until_they_start_afresh(phone, hall):
    me = Person(hall)
    screen = phone(link_to(me.create(seats=SOLO, auto_start=True)), me)
    screen.shows("Your turn")
    screen.refuse("**/{roll,me}", 401, "invalid_token")
    screen.tap("Roll (3 left)")
    screen.shows("signed out")
    screen.page.unroute("**/{roll,me}")
    screen.tap("Try again")
    screen.shows("Your turn")

    me.request("DELETE", "/v1/me")
    screen.page.goto(f"{hall.url}/play")
    screen.shows("no longer has the player of this device")
    screen.lacks("still there")
    assert screen.person(hall).token == me.token
    screen.tap("Start as a new player", "Play the computer")
    screen.shows("Your turn")


def test_a_device_that_is_signed_out_in_a_game_says_so_and_comes_back_by_a_link(phone, hall):
    me = Person(hall, name="Red")
    screen = phone(link_to(me.create(seats=SOLO, auto_start=True)), me)
    screen.roll()
    token = ok(me.post("/v1/me/token"))["token"]
    screen.shows("signed out")
    screen.page.goto(f"{hall.url}/play#token={token}")
    screen.tap("Carry on")
    screen.shows("Your turn")


@pytest.mark.quick
def test_a_player_is_warned_takes_their_data_and_erases_themselves(phone, hall):
    game = Game.started(hall)
    game.do(game.guest, "resign")
    eventually(game.host.history)
    screen = phone(person=game.host)
    screen.shows("may forget you after a week")
    screen.follow("Show me how")
    with screen.page.expect_download() as download:
        screen.tap("Download all that is kept of me")
    lines = map(json.loads, download.value.path().read_text().splitlines())
    assert [line["type"] for line in lines] == ["player", "game", "end"]
    screen.tap("Erase me", "Erase for good")
    screen.shows("You have been erased")
    screen.shows("Play the computer")
    screen.lacks("Results")
    assert game.host.get("/v1/me").status_code == 401


def test_an_opponent_is_reported_with_the_game_blocked_and_unblocked(phone, hall):
    game = Person(hall).create(auto_start=True)
    rival, me = game.join(Person(hall, name="Rude")), game.host
    game.do(rival, "resign")
    (kept,) = eventually(me.history)
    screen = phone(f"#game={kept['id']}", me)
    screen.follow("Rude")
    screen.tap("Report")
    screen.field("What for").select_option("Stalling")
    screen.field("Anything to add").fill("Slow")
    screen.tap("Send the report")
    screen.shows("gone to the moderators")
    reports = Key(hall, "MODERATOR").items("admin/reports")
    (report,) = (each for each in reports if each["player_id"] == rival.id)
    assert (report["reason"], report["note"], report["game_id"]) == ("stalling", "Slow", kept["id"])

    screen.tap("Block", "Yes, block")
    screen.shows("Unblock")
    assert [each["player_id"] for each in ok(me.get("/v1/me/blocks"))["items"]] == [rival.id]
    game.do(rival, "rematch")
    screen.follow("Home")
    expect(screen.part("#over")).to_contain_text("Won")
    screen.follow("Profile")
    screen.shows("Blocked")
    screen.tap("Unblock")
    eventually(lambda: not ok(me.get("/v1/me/blocks"))["items"])


def test_a_name_that_is_refused_or_not_sent_is_not_said_to_be_saved(phone, hall):
    me = Person(hall, name="Red")
    screen = phone("about:blank", me, KEEPS_TEXT)
    screen.page.clock.install()
    screen.page.goto(f"{hall.url}/play#page=profile")
    field = screen.field("Your name")
    expect(field).to_have_value("Red")
    field.fill("A\tB")
    field.press("Enter")
    screen.shows("on one line")
    expect(field).to_have_value("Red")
    screen.page.context.set_offline(True)
    field.fill("Blue")
    field.press("Enter")
    screen.shows("Reconnecting")
    screen.page.clock.fast_forward(16_000)
    screen.shows("could not be reached")
    screen.shows("not saved yet")
    assert "Your name is saved." not in screen.page.evaluate("[...texts]")


def test_the_profile_has_statistics_for_each_variant_that_was_played(phone, hall):
    me = Person(hall)
    total = me.create("yatzy", seats=SOLO, auto_start=True).play_out()["result"]["totals"][0]
    for _ in range(2):
        game = me.create("poker-dice", auto_start=True)
        game.do(game.join(), "resign")
    eventually(lambda: ok(me.get("/v1/me/stats"))["rounds"] == 3)
    screen = phone("#page=profile", me)
    cells = ["Poker Dice", "2", "2", "–", "–", "Yatzy", "1", "0", str(total), str(total)]
    expect(screen.part("#statistics tbody :is(th, td)")).to_have_text(cells)
