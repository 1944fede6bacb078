"""Past games: the list, head-to-head records, and replays."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import eventually
from tests.web.screen import link_to


def test_history_pages_filters_and_has_the_record_against_each_opponent(phone, hall):
    me, rival = Person(hall), Person(hall, name="Blue")
    for loser in (me, rival, rival):
        (game := me.invite(rival, auto_start=True)).accept(rival)
        game.do(loser, "resign")
    for _ in range(20):
        me.create(seats=SOLO, auto_start=True).do(me, "resign")
    eventually(lambda: len(me.history()) == 23)
    screen = phone("#page=history", me)
    games = screen.part("section").first.locator("li")
    expect(games).to_have_count(20)
    screen.tap("Show more")
    expect(games).to_have_count(23)
    screen.field("Game").select_option("Poker Dice")
    screen.page.reload()
    expect(games).to_have_count(3)
    screen.follow("You won 2, drew 0 and lost 1")
    expect(screen.part("#player li")).to_have_count(3)
    screen.follow("Lost by resignation")
    screen.shows("Blue wins!")


def test_a_replay_shows_what_the_room_showed_at_each_step(phone, hall):
    upper = [[face] * 4 + [1] for face in range(1, 7) for _ in range(2)]
    throws = [[6] * 5] * 2 + upper + [[6] * 5] * 2
    game = Person(hall).create(seats=SOLO, auto_start=True, test_dice=throws)
    rooms = [game.room, game.do(game.host, "roll"), game.do(game.host, "roll")]
    rooms.append(game.do(game.host, "score", category="yahtzee"))
    while rooms[-1]["turn"]:
        rooms.append(game.step(rooms[-1]))
    sheet = rooms[-1]["sheets"][0]
    assert sheet["upper_bonus"] and sheet["extra_bonus"]
    screen = phone(f"#game={eventually(game.host.history)[0]['id']}")
    screen.shows(f"Final score: {sheet['total']}")
    slider = screen.page.get_by_role("slider")
    slider.press("Home")
    for room in rooms:
        expect(screen.part(".chip b")).to_have_text(str(room["sheets"][0]["total"]))
        if dice := room["turn"] and room["turn"]["dice"]:
            expect(screen.button("Die 5")).to_have_accessible_name(re.compile(f": {dice[4]}"))
        slider.press("ArrowRight")


def test_a_review_has_every_misplay_and_a_chart_and_stays_through_a_rematch(phone, hall):
    game = Game.started(hall)
    game.play_out()
    review = game.get("/rounds/1/review")
    costly = [each for each in review["decisions"] if each["seat"] == 0 and each["loss"] >= 0.05]
    screen = phone(link_to(game))
    screen.follow("Review")
    misplays = screen.part(".misplays button")
    expect(misplays).to_have_count(len(costly))
    expect(screen.page.get_by_role("img", name="The luck and skill of Player 1")).to_be_visible()
    skill = screen.page.get_by_role("table", name="Luck and skill").locator("td:last-child")
    expect(skill).to_have_text([str(round(each["skill"])) for each in review["seats"]])

    game.rematch()
    worst = max(costly, key=lambda each: each["loss"])
    screen.tap(misplays.first)
    expect(screen.part("#note")).to_have_text(
        re.compile(rf"Best was .*, by {worst['loss']:.1f}\.$")
    )
    for place, face in enumerate(worst["dice"], 1):
        expect(screen.button(f"Die {place}")).to_have_accessible_name(re.compile(f": {face}"))
    screen.follow("Back to the table")
    screen.shows("game 2")


@pytest.mark.quick
def test_a_game_outlives_its_room_and_an_erased_player_and_can_be_checked(phone, hall, hall_store):
    game = Game.started(hall, "poker-dice")
    game.play_out()
    (kept,) = eventually(game.host.history)
    game.guest.request("DELETE", "/v1/me")
    eventually(lambda: game.guest.id not in str(ok(hall.http.get(f"/v1/games/{kept['id']}"))))
    hall_store.client.delete(*hall_store.client.keys(f"*{game.id}*"))
    screen = phone(f"#game={kept['id']}")
    screen.tap("Check the dice")
    screen.shows("rolls fit the game’s record")


def test_it_is_the_game_on_screen_that_is_checked(phone, hall):
    game = Game.started(hall, "poker-dice")
    game.play_out()
    path = f"/v1/games/{eventually(game.host.history)[0]['id']}"
    record = ok(hall.http.get(path))
    record["events"][1]["dice"][0] = record["events"][1]["dice"][0] % 6 + 1
    screen = phone("about:blank")
    screen.page.route(f"**{path}", lambda route: route.fulfill(json=record))
    screen.page.goto(f"{hall.url}/play#game={record['id']}")
    screen.tap("Check the dice")
    screen.shows("The dice do not check out")
