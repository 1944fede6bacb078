"""The page tells what the service says has happened, and guesses nothing from what has gone."""

import re

from playwright.sync_api import expect

from tests.support.api import Person, ok
from tests.support.governing import Key
from tests.support.tournaments import Contest
from tests.web.screen import KEEPS_TEXT

ZONE = "Asia/Tokyo"


def toasted(screen):
    return screen.page.evaluate("[...texts].join('\\n')")


def test_someone_who_was_away_finds_a_count_and_reads_them_for_every_device(phone, hall):
    contest = Contest.started(hall, 3, "round_robin", name="Cup")
    ((_, *playing),) = contest.games(1)
    (idle,) = set(contest.people.values()) - set(playing)
    ok(contest.organiser.request("DELETE", contest.path))
    screen, other = phone(person=idle), phone(person=idle)
    screen.shows("“Cup” was cancelled by its organiser")
    screen.follow("Notices, 3 unread")
    lines = ["was cancelled", "bye in round 1 .* worth 1 point", "“Cup” has started"]
    expect(screen.part("main li")).to_have_text([re.compile(line) for line in lines])
    other.shows("Notices (3)")
    screen.tap("Mark as read")
    screen.lacks("New ·")
    other.lacks("Cup")
    expect(other.link("Notices")).to_have_accessible_name("Notices")
    screen.follow("has started")
    screen.shows("3 players")


def test_the_winner_of_a_forfeit_is_told_so_on_home_and_then_their_place(phone, hall):
    contest = Contest.started(hall, 2, name="Cup")
    ((_, me, rival),) = contest.games(1)
    screen = phone(person=me, script=KEEPS_TEXT)
    screen.shows(re.compile(r"Round 1 of your tournament is ready · [01]:\d\d left"))
    ok(contest.send(rival, "withdraw"))
    screen.shows("by forfeit, as your opponent withdrew")
    screen.shows("You came 1st of 2")
    assert "You won round 1" in toasted(screen) and "too late" not in toasted(screen)
    toast, header = screen.part(".toasts").bounding_box(), screen.part("header").bounding_box()
    assert toast["y"] > header["y"] + header["height"]


def test_a_removed_entrant_is_told_and_is_not_offered_a_way_in(phone, hall):
    contest, me = Contest(Person(hall), name="Cup"), Person(hall)
    screen = phone(contest.link, me)
    screen.tap("Enter")
    screen.shows("You have entered")
    ok(contest.organiser.request("DELETE", f"{contest.path}/players/{me.id}"))
    for _ in range(2):
        expect(screen.part("#stage")).to_contain_text("The organiser has removed you")
        screen.shows("Nobody has entered")
        expect(screen.button("Enter")).to_have_count(0)
        screen.page.reload()


def test_a_result_says_that_a_removal_ended_it_and_keeps_its_date(phone, hall):
    contest = Contest.started(hall, 2)
    ((game, me, rival),) = contest.games(1)
    (own := me.invite(rival, variant="yatzy", auto_start=True)).accept(rival)
    own.do(me, "resign")
    game.accept(me, rival)
    ok(contest.organiser.request("DELETE", f"{contest.path}/players/{me.id}"))
    screen = phone(person=me, script="Date.prototype.toLocaleString = Date.prototype.toISOString")
    screen.shows("Lost on being removed")
    row = screen.part("li", has_text="Yatzy with")
    expect(row).to_contain_text("by resignation")
    expect(row).to_contain_text(played := own.get("/rounds/1")["finished_at"][:22])
    own.do(rival, "rematch")
    expect(row).to_contain_text("wants a rematch")
    expect(row).to_contain_text(played)


def test_a_ban_is_explained_and_what_it_forbids_is_not_offered(phone, hall, axe):
    club = Key(hall, "TAVERN")
    me, rival = club.member(name="Red", external_id="banned-red"), Person(hall, name="Blue")
    me.invite(rival, auto_start=True).accept(rival)
    contest = Contest(rival, entry="anyone")
    me.request("PUT", f"/v1/me/blocks/{Person(hall).id}")
    screen = phone(person=me, timezone_id=ZONE)
    screen.shows("Your turn")
    club.ban(me, reason="<b>Stalling</b>", until="2999-01-01T00:00:00Z")
    ban = screen.part("#ban")
    for fact in ("until Jan 1, 2999, 9:00", "Your club banned you", "<b>Stalling</b>", "resigned"):
        expect(ban).to_contain_text(fact)
    screen.shows("Lost on being banned")
    assert axe(screen.page) == []
    for address, last, offered in [
        ("", "Results", ["Mark as read"]),
        ("page=profile", "This device", ["Download all that is kept of me", "Erase me"]),
        (f"player={rival.id}", "lost 1", []),
        ("page=tournaments", "Open to all", []),
        (f"tournament={contest.id}", "Nobody has entered", []),
        ("page=daily", "one try each day", []),
        ("page=new-game", "You are banned", []),
        ("page=new-tournament", "You are banned", []),
    ]:
        screen.page.goto(f"{hall.url}/play#{address}")
        screen.shows(last)
        screen.lacks("Loading…")
        controls = screen.part("main :is(button, input, a.primary)")
        expect(controls).to_have_text(offered)

    by_link = phone(f"#token={me.token}")
    by_link.shows("if your club’s own site or app sent you here")
    by_link.tap("Carry on")
    by_link.shows("You are banned")
    club("DELETE", f"admin/players/{me.id}/ban")
    by_link.shows("Play the computer")
