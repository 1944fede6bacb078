import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.api import Game, Person, ok
from tests.support.governing import Key
from tests.support.processes import eventually
from tests.support.tournaments import Contest
from tests.web.screen import link_to

SHARES = "navigator.share = async (what) => { window.shared = what }"


def test_a_tournament_is_made_entered_played_and_checked(phone, hall):
    organiser = phone("#page=tournaments", Person(hall))
    organiser.follow("Make a tournament")
    organiser.field("Name").fill("<b>Cup</b>")
    organiser.field("Round robin").check()
    organiser.tap("Make it", "Start")
    organiser.shows("A tournament needs two players")
    organiser.page.reload()
    screen = phone(link := organiser.field("Send this link").input_value())
    expect(screen.page.get_by_role("heading", name="<b>Cup</b>")).to_be_visible()
    assert "invite" not in screen.page.url
    phone(screen.page.url).shows("entering takes the organiser’s link")
    screen.field("Your name").fill("Red")
    screen.tap("Enter")
    expect(screen.part("tr.own")).to_contain_text("Red")
    id, invite = (part.partition("=")[2] for part in link.split("&")[1:])
    rival, unwanted = Person(hall, name="Blue"), Person(hall, name="Grey")
    for person in (rival, unwanted):
        ok(person.post(f"/v1/tournaments/{id}/join", {"invite": invite}))
    organiser.tap("Remove Grey", "Remove")
    organiser.shows("2 players")
    organiser.tap("Start")

    screen.shows("Round 1 of your tournament is ready")
    screen.tap("Play your game")
    game = Game.with_id(rival, screen.game(hall).id)
    game.accept(rival)
    eventually(lambda: game.send(rival, "resign").is_success)
    screen.shows("You win!")
    screen.shows("Finished. You came 1st of 2")
    expect(screen.button("Rematch")).to_have_count(0)
    screen.follow("See the standings")
    screen.shows("You came 1st of 2")
    organiser.tap("Check every game")
    organiser.shows("In 1 game, the dice fit the record")
    screen.follow("review")
    screen.shows("Luck and skill")


def test_after_a_win_by_forfeit_the_next_game_is_the_one_that_is_offered(phone, hall):
    contest = Contest.started(hall, 4, "round_robin")
    (game, me, absent), (other, *others) = contest.games(1)
    screen = phone(contest.link, me)
    screen.tap("Play your game")
    screen.shows(re.compile(r"Time left to sit down: \d:\d\d. Whoever has not .* forfeits"))
    game.do(absent, "decline")
    screen.shows(re.compile("You w[io]n .*by forfeit"))
    screen.follow("See the standings")
    screen.shows("by forfeit")
    other.accept(*others)
    other.do(others[0], "resign")
    (following,) = (each for each, *players in contest.games(2) if me in players)
    screen.tap("Play your game")
    assert screen.game(hall).id == following.id


def test_home_leads_to_a_tournaments_game_and_its_table_tells_of_a_bye_and_the_end(phone, hall):
    contest = Contest.started(hall, 3, "round_robin", name="Cup")
    ((game, me, rival),) = contest.games(1)
    # Whoever does not play in round 2 has its bye.
    screens = {person: phone(person=person) for person in (me, rival)}
    for screen in screens.values():
        screen.shows("Your tournaments")
        expect(screen.button("Decline")).to_have_count(0)
        screen.follow("Join")
    eventually(lambda: game.send(rival, "resign").is_success)
    ((_, *playing),) = contest.games(2)
    (idle,) = screens.keys() - playing
    screens[idle].shows("You have a bye in round 2")
    contest.organiser.request("DELETE", contest.path)
    for screen in screens.values():
        screen.shows("The tournament was cancelled")


@pytest.mark.quick
def test_a_link_to_the_same_dice_begins_a_game_whose_dice_stay_secret(phone, hall):
    contest = Contest.started(hall, 0, "same_dice", "yatzy")
    screen = phone(contest.link)
    screen.tap("Play your game")
    screen.roll()
    assert screen.game(hall).id not in screen.page.url
    screen.page.reload()
    screen.tap("Menu")
    screen.lacks("A link for watching")
    screen.tap("Close")
    player = contest.standings()[0]["player_id"]
    contest.organiser.request("DELETE", f"{contest.path}/players/{player}")
    eventually(screen.person(hall).history)
    screen.tap("Check the dice")
    screen.shows("still secret")
    screen.tap("Close")
    screen.follow("Review")
    screen.shows("Skill is what")
    assert "room" not in screen.page.url and screen.part("[href*=met_in], textarea").count() == 0
    screen.page.go_back()
    screen.shows("See the standings")
    contest.organiser.request("DELETE", contest.path)
    screen.tap("Check the dice")
    screen.shows("The one roll was fair")


def test_the_daily_game_has_a_table_and_a_result_to_share_that_gives_no_dice_away(phone, lone_node):
    screen = phone(f"{lone_node.url}/play", script=SHARES)
    screen.follow("Daily game")
    screen.field("Your name").fill("Red")
    screen.tap("Play your game")
    screen.roll()
    game = screen.game(lone_node)
    screen.follow("Home")
    screen.follow("Daily Yatzy")
    expect(screen.page.get_by_role("heading", level=1)).to_contain_text("Daily Yatzy")
    total = game.play_out()["result"]["totals"][0]
    screen.follow("See the standings")
    expect(screen.part("tr.own")).to_have_text(f"1Red{total}1")
    expect(screen.button("Play your game")).to_have_count(0)
    screen.tap("Share")
    today = ok(lone_node.http.get("/v1/daily/yatzy"))["name"]
    assert screen.page.evaluate("shared") == {
        "text": f"{today}: {total} points, 1st of 1.",
        "url": f"{lone_node.url}/play#page=daily&variant=yatzy",
    }
    ended = ok(lone_node.http.get("/v1/daily/yatzy")) | {"status": "finished", "version": 10**6}
    screen.page.route(path := "**/v1/daily/yatzy", lambda route: route.fulfill(json=ended))
    screen.page.goto(f"{lone_node.url}/play#page=daily")
    screen.tap("Share")
    assert screen.page.evaluate("shared.url").endswith(f"variant=yatzy&date={today[-10:]}")
    screen.page.unroute(path)
    screen.follow("The day before")
    screen.shows("Finished")
    screen.follow("Today")
    screen.shows(today)


def choose(screen, **fields):
    for label, value in fields.items():
        control = screen.field(re.compile(f"^{label.replace('_', ' ')}", re.IGNORECASE))
        is_list = control.evaluate("element => element.tagName") == "SELECT"
        control.select_option(label=value) if is_list else control.fill(value)


def in_tokyo(**ahead):
    """A time as it is typed there, and as the service gives it."""
    moment = (datetime.now(UTC) + timedelta(**ahead)).replace(second=0, microsecond=0)
    return f"{moment + timedelta(hours=9):%Y-%m-%dT%H:%M}", f"{moment:%Y-%m-%dT%H:%M:%S}Z"


def test_every_term_is_set_shown_before_entering_and_edited(phone, hall):
    club = Key(hall, "TAVERN")
    owner, member = (club.member(name=name, external_id=f"cup-{name}") for name in ("Ann", "Ben"))
    guest = phone("#page=new-tournament", Person(hall))
    expect(guest.field("Entry").locator("option")).to_have_count(2)
    screen = phone("#page=new-tournament", owner, timezone_id="Asia/Tokyo")
    expect(screen.field("Entry").locator("option")).to_have_count(3)
    choose(screen, name="Cup", description="Bring tea.", entry="Members of the club", rounds="3")
    choose(screen, players="8", clock="Slow, 24 hours a turn", time_to_sit="15 minutes")
    choose(
        screen, pause="5 minutes", latecomers="Join from the next round", **{"for": "Only people"}
    )
    choose(screen, starts=in_tokyo(days=-1)[0])
    screen.tap("Make it")
    screen.shows("The start must be in the future")
    typed, starts_at = in_tokyo(minutes=30)
    choose(screen, starts=typed)
    screen.tap("Make it")
    screen.shows(re.compile(r"Starts in (29|30):\d\d"))
    (made,) = ok(owner.get("/v1/me/tournaments"))["items"]
    terms = {
        **{"description": "Bring tea.", "entry": "app", "admits": "people", "late_entry": True},
        **{"rounds": 3, "max_players": 8, "pace": "correspondence", "turn_seconds": 86_400},
        **{"join_seconds": 900, "pause_seconds": 300, "starts_at": starts_at},
    }
    assert {name: made[name] for name in terms} == terms

    entrant = phone(f"#tournament={made['id']}", member)
    entrant.shows("Bring tea.")
    shown = ["Ann", "Yatzy", "up to 3", "slow, 24 hours a turn", "15 minutes", "5 minutes"]
    shown += ["Members of the club. Only people.", "may enter", "8", ":"]
    expect(entrant.part(".terms dd").filter(visible=True)).to_contain_text(shown)
    entrant.tap("Enter")
    screen.shows("1 player")
    screen.follow("Edit")
    screen.shows("so is who may enter")
    ok(owner.request("PATCH", path := f"/v1/tournaments/{made['id']}", {"name": "Shield"}))
    choose(screen, rounds="2", starts="")
    screen.tap("Save")
    entrant.shows("Its start is up to its organiser")
    changed = ok(owner.get(path))
    assert {name: changed[name] for name in terms} == terms | {"rounds": 2, "starts_at": None}
    assert changed["name"] == "Shield"


def test_the_same_dice_lead_from_game_to_game_and_end_with_every_game_on_show(phone, hall):
    organiser = phone("#page=new-tournament", owner := Person(hall), timezone_id="Asia/Tokyo")
    organiser.field("The same dice").check()
    typed, ends_at = in_tokyo(hours=5)
    choose(organiser, name="Cup", entry="Anyone: it is listed", games_each="2", ends=typed)
    organiser.tap("Make it", "Start")
    organiser.shows("Ends in 5 hours")
    (made,) = ok(owner.get("/v1/me/tournaments"))["items"]
    assert made["ends_at"] == ends_at
    path, me = f"/v1/tournaments/{made['id']}", Person(hall)
    rival, cheat = Person(hall, name="Eve"), Person(hall, name="Eve")
    theirs = [Game(rival, ok(rival.post(f"{path}/play"))).play_out() for _ in range(2)]
    Game(cheat, ok(cheat.post(f"{path}/play"))).do(cheat, "resign")

    screen = phone(f"#tournament={made['id']}", me, viewport={"width": 360, "height": 640})
    screen.tap("Play game 1 of 2")
    first = screen.game(hall)
    nameless = f"Player {me.id[:4]}"
    eventually(lambda: first.room["seats"][0]["name"] == nameless)
    first.do(me, "roll")
    first.do(me, "score", category="chance")
    first.do(me, "resign")
    phone(person=me).shows("You have 1 game left to play")
    screen.tap("Play game 2 of 2")
    screen.roll()
    organiser.tap(f"Disqualify Eve ({cheat.id[:4]})", "Disqualify", "Finish now", "Yes, finish it")
    screen.shows("You came 2nd of 3")
    screen.follow("See the standings")
    eves = [f"Eve ({each.id[:4]})" for each in (rival, cheat)]
    expect(screen.part("tbody .player")).to_have_text([eves[0], nameless, eves[1]])
    expect(screen.part("tbody tr").last).to_contain_text("disqualified")
    assert screen.part("tbody .player span").last.evaluate("it => it.scrollWidth <= it.clientWidth")
    screen.shows("Skill is how many points")

    with screen.page.expect_download() as download:
        screen.tap("Download as a spreadsheet")
    assert download.value.path().read_bytes() == hall.http.get(f"{path}/standings.csv").content

    screen.follow(f"2 games of {eves[0]}")
    totals = [room["result"]["totals"][0] for room in theirs]
    expect(screen.part("main li")).to_contain_text([f"{total} point" for total in totals])
    screen.follow("Side by side: Game 1")
    expect(screen.part("thead a")).to_have_text(["Eve", nameless])
    left, right = screen.part("tbody").first.locator("td").all()
    dice = next(event["dice"] for event in first.log if event["type"] == "rolled")
    for side in (left, right):
        expect(side.get_by_role("img").first).to_have_accessible_name(" ".join(map(str, dice)))
    expect(left).to_contain_text(f"Keep {dice[0]} {dice[1]}")
    expect(right).to_contain_text(f"Score Chance: {sum(dice)}")
    expect(screen.part("tbody").last).to_contain_text("Not played")


def test_the_end_of_a_game_counts_down_to_the_next_and_leads_to_it(phone, hall):
    contest = Contest.started(hall, 4, "round_robin", pause_seconds=6)
    (game, me, rival), (other, *others) = contest.games(1)
    game.accept(me, rival)
    game.do(rival, "resign")
    screen = phone(link_to(game), me)
    screen.shows("Other games are still being played")
    other.accept(*others)
    other.do(others[0], "resign")
    screen.shows(re.compile(r"The next round starts in 0:0\d"))
    screen.tap("Play your game")
    (following,) = (each for each, *players in contest.games(2) if me in players)
    expect(screen.page).to_have_url(link_to(following))
