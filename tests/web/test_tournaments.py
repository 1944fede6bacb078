from playwright.sync_api import expect

from tests.support.api import Person
from tests.support.processes import eventually
from tests.support.tournaments import Contest


def test_a_tournaments_link_leads_through_its_game_to_its_table(phone, lone_node):
    contest = Contest(Person(lone_node), name="<b>Cup</b>")
    contest.enter(rival := Person(lone_node, name="Blue"))
    screen = phone(contest.link)
    page = screen.page
    expect(page.get_by_role("heading", name="<b>Cup</b>")).to_be_visible()
    page.get_by_label("Your name").fill("Red")
    screen.tap("Enter")
    expect(page.locator("tr.own")).to_contain_text("Red")
    contest.send(contest.organiser, "start")
    screen.tap("Play your game")
    path = f"/v1/rooms/{contest.pairings(1)[0]['room_id']}"
    rival.post(f"{path}/join")
    eventually(lambda: rival.post(f"{path}/resign").is_success)
    expect(screen.button("Rematch")).to_have_count(0)
    screen.tap("Back to the tournament")
    expect(page.locator("#tournament [role=status]")).to_have_text("Finished")
    expect(page.locator("tr.own")).to_have_text("1Red1")


def test_a_link_to_the_same_dice_begins_a_game(phone, lone_node):
    contest = Contest.started(lone_node, 0, "same_dice", "yatzy")
    screen = phone(contest.link)
    screen.tap("Enter", "Play your game", "Roll (3 left)")
    expect(screen.button("Roll (2 left)")).to_be_visible()
    player = contest.standings()[0]["player_id"]
    contest.organiser.request("DELETE", f"{contest.path}/players/{player}")
    screen.tap("Check the dice")
    expect(screen.page.get_by_role("dialog")).to_contain_text("still secret")
