"""The table says what has happened, and no more."""

import re

from playwright.sync_api import expect

from dicehall.core.rooms import keys
from tests.support.api import SOLO, Game, Person, ok
from tests.support.governing import Key
from tests.support.processes import eventually
from tests.support.tournaments import Contest, same_dice
from tests.web.screen import KEEPS_TEXT, link_to

OPEN = {"kind": "open"}
COVERED = """() => [...document.querySelectorAll(".toasts p")].flatMap((toast) => {
  const over = toast.getBoundingClientRect();
  const parts = document.querySelectorAll("header, .chip, #sheet, main button, main h2");
  return [...parts].filter((it) => {
    const under = it.getBoundingClientRect();
    return under.top < over.bottom && over.top < under.bottom
      && under.left < over.right && over.left < under.right;
  }).map((it) => it.outerHTML);
})"""


def test_someone_who_is_banned_or_removed_is_not_said_to_have_resigned(phone, hall):
    game = Game.started(hall)
    screen = phone(link_to(game), game.host)
    screen.roll()
    Key(hall, "MODERATOR").ban(game.host)
    expect(screen.part("#result")).to_contain_text("You were banned.")
    for offer in ("Rematch", "Say something"):
        expect(screen.button(offer)).to_have_count(0)
    screen.lacks("resigned")

    contest = Contest.started(hall, 2, "swiss", "yatzy")
    ((game, me, other),) = contest.games(1)
    game.accept(me, other)
    screen = phone(link_to(game), me)
    screen.roll()
    contest.remove(me)
    screen.shows("You were removed from the tournament.")
    screen.follow("Review")
    screen.tap("Step back")
    screen.shows("You were removed from the tournament.")
    screen.lacks("resigned")


def test_a_game_on_the_same_dice_keeps_its_points_when_the_tournament_ends(phone, hall):
    contest, me = same_dice(Person(hall)), Person(hall)
    game = contest.play(me)
    game.do(me, "roll")
    (sheet,) = game.do(me, "score", category="chance")["sheets"]
    screen = phone(link_to(game), me)
    expect(screen.part(".chip .name")).to_have_text(f"Player {me.id[:4]}")
    contest.finish()
    screen.shows(f"Final score: {sheet['total']}")
    screen.shows("The tournament ended while this game was being played")


def test_three_play_on_when_one_has_gone_and_are_told_who_ended_it(phone, hall, hall_store):
    game = Person(hall).create(seats=[OPEN, *SOLO, OPEN], pace="live")
    gone, other = game.join(name="Blue"), game.join(name="Green")
    game.do(game.host, "start")
    hall_store.client.zrem(keys.presence(game.id), f"{gone.id}/")
    screen = phone(link_to(game), game.host)
    screen.tap("Skip their turn")
    screen.shows(re.compile(r"You skipped Blue.s turn, which scored \d+ in"))
    screen.roll()
    screen.score_first_box()
    game.do(other, "roll")
    game.do(other, "score", category="chance")
    eventually(lambda: game.send(other, "abandon").is_success)
    screen.shows("Green ended the game, since the player on turn had gone")


def test_the_last_roll_of_poker_dice_is_seen_as_a_roll_even_if_it_ends_the_game(phone, hall):
    throws = [[1, 2, 3, 4, 6], [1, 2, 3, 4, 6], [6] * 5]
    game = Person(hall).create("poker-dice", seats=SOLO, auto_start=True, test_dice=throws * 2)
    screen = phone("about:blank", game.host, KEEPS_TEXT)
    for is_streaming in (True, False):
        if not is_streaming:
            game.rematch()
            screen.page.route("**/events*", lambda route: None)
        game.do(game.host, "roll"), game.do(game.host, "roll")
        screen.page.goto("about:blank")
        screen.page.goto(link_to(game))
        screen.tap("Roll (1 left)")
        screen.shows("Play again")
        assert "You rolled A\xa0A\xa0A\xa0A\xa0A." in screen.page.evaluate("[...texts]")


def test_reactions_cover_no_score_and_an_opponent_is_kept_fresh_and_can_be_reported(phone, hall):
    game = Game.started(hall)
    screen = phone(link_to(game), game.host, viewport={"width": 360, "height": 640})
    screen.roll()
    for avatar in ("pig", "owl"):
        ok(game.guest.request("PATCH", "/v1/me", {"metadata": {"avatar": avatar}}))
        screen.beat()
        expect(screen.part(".chip use").last).to_have_attribute("href", re.compile(f"#{avatar}$"))
    for reaction in ok(hall.http.get("/v1/reactions"))["items"][:3]:
        game.send(game.guest, "reactions", reaction=reaction["id"]).raise_for_status()
    expect(screen.part(".toasts p")).to_have_count(3)
    assert screen.page.evaluate(COVERED) == []
    game.do(game.guest, "resign")
    screen.shows("You win!")
    assert screen.page.evaluate(COVERED) == []
    screen.tap("Menu")
    screen.follow("Player 2")
    screen.tap("Report", "Send the report")
    screen.shows("gone to the moderators")
    reports = Key(hall, "MODERATOR").items("admin/reports")
    (report,) = (each for each in reports if each["player_id"] == game.guest.id)
    assert report["game_id"] == game.get("/rounds/1")["game_id"]


def test_six_seats_have_names_that_can_be_read(phone, hall):
    computers = [{"kind": "computer", "name": f"Computer {n}"} for n in range(1, 6)]
    game = Person(hall).create(seats=SOLO + computers, auto_start=True)
    screen = phone(link_to(game), game.host, viewport={"width": 360, "height": 640})
    screen.tap(screen.part(".chip").nth(2))
    expect(screen.part("thead .viewed").first).to_have_text("Computer 2")
    assert screen.part(".chip .name, thead .viewed abbr").evaluate_all(
        """all => all.every(it =>
          parseFloat(getComputedStyle(it).fontSize) > 12.5 && it.scrollWidth <= it.clientWidth)"""
    )


def test_nobody_else_is_challenged_in_the_place_of_someone_who_was_erased(phone, hall):
    game, erased = Game.started(hall), Person(hall)
    erased.request("DELETE", "/v1/me").raise_for_status()
    screen = phone(f"#page=new-game&challenge={erased.id}", game.host)
    screen.shows("has left the hall")
    screen.tap("Start playing")
    screen.shows("Choose whom to challenge")
    assert game.host.listed("/v1/me/rooms") == [game.id]
