"""What is changed from another device shows on the screen that is open, with no reload."""

from playwright.sync_api import expect

from tests.support.api import SOLO, Game, Person, ok
from tests.support.governing import Key
from tests.support.processes import eventually
from tests.support.tournaments import Contest, same_dice
from tests.web.screen import link_to


def follows(screen, change, shows=None, lacks=None):
    """The screen says `lacks` until the change, and `shows` only after it."""
    screen.shows(lacks) if lacks else screen.lacks(shows)
    screen.lacks("Loading…")
    change()

    def has_caught_up():
        screen.beat()
        screen.page.wait_for_timeout(250)
        text = screen.part("main").inner_text()
        return (not shows or shows in text) and not (lacks and lacks in text)

    eventually(has_caught_up)


def go(screen, address):
    screen.page.evaluate("address => location.hash = address", address)


def play(me, rival):
    (game := me.invite(rival, auto_start=True)).accept(rival)
    game.do(rival, "resign")
    return game


def test_home_and_the_list_of_tournaments(phone, hall):
    me, rival = Person(hall), Person(hall)
    screen = phone(person=me)
    screen.shows("Play the computer")
    contest = Contest(me, name="Cup")
    for person in (rival, Person(hall), Person(hall)):
        contest.enter(person)
    follows(screen, lambda: contest.enter(Person(hall)), "4 players")
    follows(screen, lambda: ok(contest.send(me, "start")), "Round 1 of 2", "Not started")
    follows(screen, lambda: contest.leaders_win(1), "Round 2 of 2", "Round 1 of 2")
    follows(screen, lambda: contest.leaders_win(2), lacks="Round 2 of 2")
    game = play(me, rival)
    follows(screen, lambda: me.request("PUT", f"/v1/me/rooms/{game.id}/hidden"), lacks="Won")

    go(screen, "page=tournaments")
    screen.shows("Finished")
    follows(screen, lambda: Contest(rival, name="Shield", entry="anyone"), "Shield")


def test_the_profile(phone, hall):
    me, rival = Person(hall, name="Red"), Person(hall, name="Blue")
    screen, moderator = phone("#page=profile", me), Key(hall, "MODERATOR")
    screen.shows("This device")
    follows(screen, lambda: ok(me.post("/v1/me/tokens", {"label": "Tablet"})), "Tablet")
    (tablet,) = (each for each in ok(me.get("/v1/me/tokens"))["items"] if not each["current"])
    follows(
        screen, lambda: me.request("DELETE", f"/v1/me/tokens/{tablet['token_id']}"), lacks="Tablet"
    )
    follows(screen, lambda: play(me, rival), "Poker Dice", "Finish a game")
    (match := Game.matched(me, rival, variant="yatzy")).accept(me, rival)
    follows(screen, lambda: match.do(rival, "resign"), "after 1 rated game")
    follows(screen, lambda: me.request("PUT", f"/v1/me/blocks/{rival.id}"), "Blocked")
    changes = {"name": "Pink", "metadata": {"avatar": "pig"}, "accepts_invitations": False}
    ok(me.request("PATCH", "/v1/me", changes))
    screen.beat()
    expect(screen.field("Your name")).to_have_value("Pink")
    expect(screen.field("Pig")).to_be_checked()
    expect(screen.field("Challenges")).to_have_value("false")
    follows(screen, lambda: moderator.ban(me), "You are banned")
    follows(
        screen, lambda: moderator("DELETE", f"admin/players/{me.id}/ban"), lacks="You are banned"
    )


def test_history_another_player_and_the_bots(phone, hall):
    me, bot = Person(hall), Person(hall, name="Tin", bot=True)
    screen = phone("#page=history", me)
    follows(screen, lambda: play(me, bot), "You won 1", "No games yet")
    go(screen, f"player={bot.id}")
    screen.shows("It is offline")
    follows(screen, lambda: play(me, bot), "You won 2", "You won 1")
    block = f"/v1/me/blocks/{bot.id}"
    follows(screen, lambda: me.request("PUT", block), "You have blocked", "Challenge")
    follows(screen, lambda: me.request("DELETE", block), "Challenge", "You have blocked")
    with bot.inbox():
        eventually(lambda: bot.id in hall.http.get("/v1/bots").text)
        screen.beat()
        screen.lacks("It is offline")
        go(screen, "page=bots")
        follows(screen, lambda: ok(bot.request("PATCH", "/v1/me", {"name": "Zinc"})), "Zinc", "Tin")
    go(screen, f"player={bot.id}")
    follows(screen, lambda: bot.request("DELETE", "/v1/me"), "has left the hall", "Challenge")


def test_a_final_table_and_an_avatar_at_the_table(phone, hall):
    me, rival = Person(hall), Person(hall, name="Blue", metadata={"avatar": "owl"})
    contest = same_dice(Person(hall))
    contest.play(rival).do(rival, "resign")
    ok(contest.send(contest.organiser, "finish"))
    screen = phone(contest.link, me)
    follows(screen, lambda: ok(rival.request("PATCH", "/v1/me", {"name": "Navy"})), "Navy", "Blue")
    disqualifying = f"{contest.path}/players/{rival.id}"
    follows(screen, lambda: ok(contest.organiser.request("DELETE", disqualifying)), "disqualified")

    (game := me.invite(rival, auto_start=True)).accept(rival)
    screen.page.goto(link_to(game))
    expect(screen.part("#table use[href$='#owl']")).not_to_have_count(0)
    ok(rival.request("PATCH", "/v1/me", {"metadata": {"avatar": "frog"}}))
    screen.beat()
    expect(screen.part("#table use[href$='#frog']")).not_to_have_count(0)


def test_back_returns_to_ones_place_in_a_long_list(phone, hall):
    me = Person(hall)
    for _ in range(25):
        me.create(seats=SOLO, auto_start=True).do(me, "resign")
    eventually(lambda: len(me.history()) == 25)
    screen = phone("#page=history", me)
    screen.tap("Show more")
    late = screen.part("section").first.locator("li a").nth(22)
    late.scroll_into_view_if_needed()
    place = screen.page.evaluate("scrollY")
    screen.tap(late)
    screen.shows("Luck and skill")
    screen.page.go_back()
    expect(late).to_be_in_viewport()
    assert screen.page.evaluate("scrollY") == place > 500
