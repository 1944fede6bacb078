from tests.support.api import Person
from tests.support.processes import eventually


def test_a_pasted_link_opens_in_the_address_bar_and_on_the_home_screen(phone, hall):
    def sits_down(screen, game):
        screen.tap("Take a seat")
        eventually(lambda: game.room["seats"][1]["kind"] == "player")

    game = Person(hall).create()
    screen = phone(game.access["link"].replace("&", "&amp;") + "”).")
    sits_down(screen, game)
    game = Person(hall).create()
    screen.page.goto(f"{hall.url}/play")
    screen.field("A friend’s code, or a link").fill(f"[{game.access['link']}]")
    screen.tap("Join")
    sits_down(screen, game)
