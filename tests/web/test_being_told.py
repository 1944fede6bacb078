"""Whatever happens to a table, its players and those who watch are told."""

import json
import re
import time

from playwright.sync_api import expect

from dicehall.app.contract.document import document
from dicehall.core.rooms import keys
from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import ROOT
from tests.web.screen import KEEPS_TEXT, link_to

PAGE = ROOT / "service/dicehall/web/play"
OPEN = {"kind": "open"}


def table(hall, *names, variant="yahtzee", **terms):
    """A started game, and its people in order."""
    host = Person(hall, name=names[0])
    game = host.create(variant, seats=SOLO + [OPEN] * len(names[1:]), **terms)
    guests = [game.join(Person(hall, name=name)) for name in names[1:]]
    game.do(host, "start")
    return game, host, *guests


def leave(game, person, seat):
    ok(person.request("DELETE", f"{game.path}/seats/{seat}"))


def test_every_refusal_that_the_page_can_meet_has_words():
    codes = set(re.findall(r"- `(\w+)`: ", json.dumps(document())))
    worded = set(re.findall(r"^  (\w+):", (PAGE / "base/refusals.js").read_text(), re.MULTILINE))
    for_apps = (
        "external_id_taken invalid_api_key longer_ban_running not_an_app not_moderator "
        "report_not_found too_many_variants variant_built_in"
    )
    never_sent = (
        "idempotency_key_reused impossible_position invalid_dice invalid_held invalid_json "
        "invalid_seed invalid_ticket not_found test_dice_off unknown_category "
        "unknown_difficulty unknown_field"
    )
    assert codes - worded == set(f"{for_apps} {never_sent}".split())


def test_every_event_has_words():
    types = set(document()["components"]["schemas"]["Event"]["discriminator"]["mapping"])
    told = set(re.findall(r'case "(\w+)"', (PAGE / "table/story.js").read_text()))
    assert types - told == {"created"}


def test_a_clock_that_runs_out_is_told_of_and_warns_before_the_third_time(phone, hall):
    ben = Person(hall, name="Ben")
    game = ben.create(turn_seconds=5)
    cleo = game.join(name="Cleo")
    own, other = (phone(link_to(game), person, KEEPS_TEXT) for person in (cleo, ben))
    for screen in (own, other):
        screen.shows("sat down")
    game.do(ben, "start")
    while (room := game.room)["turn"]:
        time.sleep(0.1) if room["turn"]["seat"] else game.step(room)
    own.shows("You ran out of time.")
    other.shows("Cleo ran out of time.")
    for screen, subject, has in (own, "You", "have"), (other, "Cleo", "has"):
        told = "\n".join(screen.page.evaluate("[...texts]"))
        played = rf"{subject} ran out of time, so the clock scored \d+ in [\w ]+\. "
        assert re.search(played + "3 missed turns in a row count as resigning", told)
        assert re.search(played + "One more missed turn counts as resigning", told)
        assert f"{subject} {has} missed 2 turns in a row. Missing this one counts" in told


def test_a_friend_who_leaves_is_named_and_the_result_and_sheet_stay(phone, hall):
    game, ann, ben = table(hall, "Ann", "Ben", test_dice=[[6] * 5])
    game.do(ann, "roll")
    game.do(ann, "score", category="yahtzee")
    own, watcher = phone(link_to(game), ann), phone(link_to(game))
    own.shows("Ben’s turn")
    leave(game, ben, 1)
    for _ in range(2):
        own.shows("You win!")
        watcher.shows("Ann wins!")
        for screen in (own, watcher):
            screen.shows("Ben left the table.")
            expect(screen.part("#players .name")).to_have_text(["Ann", "Ben"])
            expect(screen.part("#sheet")).to_contain_text("50")
            screen.page.reload()
    newcomer = phone(link_to(game), game.join(name="Cleo"))
    newcomer.shows("Ann wins!")
    newcomer.shows("Ben resigned.")


def test_a_friend_who_leaves_after_a_request_for_a_rematch_is_named(phone, hall):
    game, ann, ben = table(hall, "Ann", "Ben")
    game.do(ann, "resign")
    screen = phone(link_to(game), ann)
    screen.tap("Rematch")
    screen.shows("Waiting for Ben to agree")
    leave(game, ben, 1)
    screen.shows("Ben left the table.")
    screen.shows("Ben wins!")


def test_when_one_of_three_leaves_the_others_finish_and_play_on_as_two(phone, hall):
    throws = [[6, 6, 6, 5, 5], [1, 2, 3, 4, 6]]
    game, ann, ben, cleo = table(hall, "Ann", "Ben", "Cleo", variant="poker-dice", test_dice=throws)
    screen, other = phone(link_to(game), ann), phone(link_to(game), ben)
    screen.shows("Your turn")
    leave(game, cleo, 2)
    screen.shows("Cleo left the table.")
    screen.roll()
    screen.tap("Stand")
    other.tap("Roll (1 left)")
    screen.shows("Full House beats Bust.")
    expect(screen.part("#players .name")).to_have_text(["Ann", "Ben", "Cleo"])
    screen.tap("Start with those who are here")
    other.shows("Poker Dice, game 2")
    assert len(game.room["seats"]) == 2


def test_a_round_with_fewer_seats_draws_after_a_reload(phone, hall):
    throws = [[6] * 5, [1, 2, 3, 4, 6], [6, 6, 1, 2, 3]]
    game, *people = table(hall, "Ann", "Ben", "Cleo", variant="poker-dice", test_dice=throws)
    stand_in_turn(game, *people)
    leave(game, people[1], 1)
    game.do(people[0], "start", drop_open_seats=True)
    phone(link_to(game)).shows("The game has begun")


def test_a_seat_goes_to_a_computer_and_one_is_dropped(phone, hall):
    screen = phone()
    screen.new_game("Yatzy", "Friends, by link", other_people="3", computers="1")
    game = screen.game(hall)
    guest = phone(screen.field("Send this link").input_value())
    guest.tap("Take a seat")
    screen.shows("Waiting for 2 more players")
    screen.tap(screen.button("Seat a computer").first)
    guest.shows("Computer 2 was given a free seat")
    screen.tap("Start with those who are here")
    guest.shows("The game starts without 1 empty seat")
    assert [seat["kind"] for seat in game.room["seats"]] == ["player"] * 2 + ["computer"] * 2


def test_a_guest_who_is_removed_is_told_and_the_address_never_holds_the_invite(phone, hall):
    host = phone()
    host.new_game("Yatzy", "Friends, by link", clock="2 minutes a turn")
    game, link = host.game(hall), host.field("Send this link")
    expect(host.button("Start")).to_be_disabled()
    wrong = phone(old_link := link.input_value())
    wrong.field("Your name").fill("Wrong")
    assert wrong.page.url == link_to(game)
    wrong.page.reload()
    wrong.tap("Take a seat")
    host.tap("Remove Wrong", "Remove")
    expect(link).not_to_have_value(old_link)
    wrong.shows("The host removed you from the table.")
    expect(wrong.button("Take a seat")).to_have_count(0)
    wrong.lacks("Send this link")
    wrong.page.goto(old_link)
    wrong.tap("Take a seat")
    wrong.shows("This link no longer lets you in")
    phone(link.input_value()).tap("Take a seat")
    host.shows("Everyone is here")
    assert game.room["status"] == "lobby"
    host.tap("Start")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))


def test_rematches_count_wins_and_a_request_and_its_refusal_show_after_a_reload(phone, hall):
    game, ann, ben = table(hall, "Ann", "Ben")
    game.do(ann, "resign")
    game.rematch()
    game.do(ben, "resign")
    asker = phone(link_to(game), ann)
    asker.shows("Wins so far: You 1–1 Ben")
    asker.tap("Rematch")
    asked = phone(link_to(game), ben)
    asked.shows("Ann asked for a rematch")
    asked.tap("No thanks")
    for _ in range(2):
        asker.shows("Ben declined a rematch")
        asker.page.reload()


def test_whoever_is_asked_for_a_rematch_and_has_gone_is_said_to_have(phone, hall, hall_store):
    game, ann, finn = table(hall, "Ann", "Finn")
    game.do(ann, "resign")
    screen, gone = phone(link_to(game), ann), phone(link_to(game), finn)
    screen.tap("Rematch")
    gone.shows("Ann asked for a rematch")
    screen.shows("Waiting for Finn to agree")
    # Reading the room would keep them connected for 30 seconds more.
    hall_store.client.zrem(keys.presence(game.id), f"{finn.id}/")
    gone.page.close()
    screen.shows("Finn is not connected")


def stand_in_turn(game, *people):
    for person in people:
        if game.do(person, "roll")["turn"] and person is people[0]:
            game.do(person, "stand")


def test_the_die_that_breaks_a_tie_is_marked_and_named(phone, hall):
    throws = [[2, 5, 6, 5, 3], [5, 5, 1, 6, 4]]
    game, ann, ben = table(hall, "Ann", "Ben", variant="poker-dice", test_dice=throws)
    stand_in_turn(game, ann, ben)
    screen = phone(link_to(game), ann)
    screen.shows("Ben wins!")
    screen.shows("Both have One Pair, so the Q decides it, against the J.")
    marked = screen.part(".deciding use").evaluate_all("all => all.map(it => it.href.baseVal)")
    assert [each.rpartition("#")[2] for each in marked] == ["face-J", "face-Q"]


def test_a_tie_for_first_names_those_who_tied(phone, hall):
    throws = [[6, 6, 1, 2, 3]] * 2 + [[1, 2, 3, 4, 6]]
    game, *people = table(hall, "Ann", "Ben", "Cleo", variant="poker-dice", test_dice=throws)
    stand_in_turn(game, *people)
    phone(link_to(game), people[2]).shows("Ann and Ben tie for first")
    phone(link_to(game), people[0]).shows("You and Ben tie for first")


def test_a_challenge_names_its_player_while_it_waits_and_when_it_is_declined(phone, hall):
    me, cleo = Person(hall, name="Ann"), Person(hall, name="Cleo")
    game = me.invite(cleo, auto_start=True)
    home, lobby, theirs = phone(person=me), phone(link_to(game), me), phone("#page=bots", cleo)
    home.shows("Waiting for Cleo to accept")
    lobby.shows("Waiting for Cleo.")
    theirs.shows("Ann challenges you to Poker Dice")
    theirs.tap("Decline")
    home.shows("Cleo declined")
    lobby.shows("Cleo declined the invitation.")

    withdrawn = me.invite(cleo)
    theirs.shows("Ann challenges you")
    ok(me.request("DELETE", withdrawn.path))
    theirs.shows("Your Poker Dice invitation is no longer waiting for you.")
    lobby.page.goto(link_to(withdrawn))
    lobby.shows("The table has closed.")


def test_a_game_stays_as_a_result_whatever_the_opponent_does_with_theirs(phone, hall):
    me, ben = Person(hall, name="Ann"), Person(hall, name="Ben")
    slow = ben.invite(me, variant="yatzy", pace="correspondence", auto_start=True)
    slow.accept(me)
    match = Game.matched(ben, me, variant="yahtzee")
    match.accept(ben, me)
    match.do(me, "resign")
    mine, theirs = phone(person=me), phone(person=ben)
    mine.shows("Ben’s turn")
    theirs.tap("Remove Yatzy with Ann", "Remove", "Remove Yahtzee with Ann")
    theirs.lacks("with Ann")
    results = [re.compile("Yatzy with BenWon 0–0 by resig"), re.compile("Yahtzee with BenLost")]
    expect(mine.part("#over li")).to_have_text(results)

    for game in (match, slow):
        leave(game, ben, [seat["player_id"] for seat in game.room["seats"]].index(ben.id))
    assert (match.room["status"], slow.room["status"]) == ("closed", "lobby")
    for _ in range(2):
        mine.page.wait_for_timeout(500)
        expect(mine.part("#over li")).to_have_text(results)
        mine.page.reload()


def test_a_friend_who_vanishes_is_missed_and_the_game_can_be_ended_in_time(phone, hall, hall_store):
    game = Person(hall).create(seats=[OPEN, *SOLO], pace="live")
    friend = game.join(name="Blue")
    game.do(game.host, "start")
    screen, gone = phone(link_to(game), game.host), phone(link_to(game), friend)
    gone.shows("The game has begun")
    hall_store.client.zrem(keys.presence(game.id), f"{friend.id}/")
    gone.page.close()
    screen.shows("Blue is not connected")
    screen.refuse("**/abandon", 409, "player_not_gone")
    screen.tap("End the game", "End it")
    screen.shows("cannot be ended yet")
    screen.page.unroute("**/abandon")
    screen.tap("End the game", "End it")
    screen.shows("Nobody wins")


def test_two_players_of_one_name_are_told_apart(phone, hall):
    game, first, second = table(hall, "Sam", "Sam", variant="yatzy")
    screen = phone(link_to(game))
    expect(screen.part(".chip .badge")).to_have_text(["1", "2"])
    expect(screen.part("thead abbr")).to_have_text(["S1", "S2"] * 2)
    game.do(first, "resign")
    screen.shows("Sam (2) wins")

    (me := Person(hall, name="Red")).invite(first, second).accept(first, second)
    screen = phone(person=me)
    screen.shows("Poker Dice with Sam (2) and Sam (3)")
    screen.follow("More players")
    screen.field("Someone I know").check()
    rivals = screen.field("Challenge").locator("option").filter(has_text="Sam")
    expect(rivals).to_have_text([f"Sam ({each.id[:4]})" for each in (first, second)])
