"""Sheets of every shape, drawn from their description."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import SOLO, Person, ok
from tests.support.governing import Key
from tests.support.processes import eventually
from tests.web.screen import link_to

NARROW = {"viewport": {"width": 360, "height": 640}}
MARKUP = "<img src=x onerror=alert(1)>"
ODD = {
    "name": MARKUP,
    "dice": 3,
    "rolls": 2,
    "saved_rolls": True,
    "upper_bonus": {"threshold": 2, "points": 7},
    "boxes": [
        {"id": "constructor", "label": MARKUP},
        {"id": "__proto__", "label": "שלום", "face": 5},
        {"id": "1", "label": "漢" * 40, "run": 2, "points": 9},
    ],
}
LONGEST = {
    "name": "Longest",
    "dice": 6,
    "rolls": 1,
    "boxes": [{"id": f"box{n}", "label": "W" * 40, "run": n % 6 + 1} for n in range(24)],
}


def variant_of(person, rules):
    return ok(person.post("/v1/variants", rules))["id"]


def still_solving(screen):
    """A real solver may be too quick to be seen, or wait long behind other tests' rules."""

    def answer(route):
        solver = {"status": "solving", "exact": True, "expected": None}
        route.fulfill(json=route.fetch().json() | {"solver": solver})

    screen.page.route("**/v1/variants/*", answer)


@pytest.mark.parametrize(
    ("rules", "boxes"), [("maxi-yatzy", 20), (LONGEST, 24)], ids=["maxi", "24"]
)
def test_two_see_a_long_sheet_and_six_dice_together_on_a_narrow_phone(rules, boxes, phone, hall):
    me = Person(hall)
    game = me.create(rules if isinstance(rules, str) else variant_of(me, rules))
    game.join()
    game.do(me, "start")
    choices = game.do(me, "roll")["turn"]["choices"]
    screen = phone(link_to(game), me, **NARROW)
    expect(screen.offers).to_have_text([str(choice["points"]) for choice in choices])
    expect(screen.part("#sheet tbody svg")).to_have_count(boxes)
    expect(screen.part(".die")).to_have_count(6)
    assert screen.part("#sheet tbody th, .offer, .die, #moves button, .chip").evaluate_all(
        """all => all.every(it => {
          const {top, bottom, left, right, height} = it.getBoundingClientRect();
          return top >= 0 && left >= 0 && bottom <= 640 && right <= 360 && height >= 20;
        })"""
    )
    assert screen.part("#sheet").evaluate("it => it.scrollHeight <= it.clientHeight")


def test_maxi_yatzy_saves_rolls_and_says_that_its_advice_is_an_estimate(phone, hall):
    screen = phone(hall.url, **NARROW)
    screen.page.get_by_role("radio", name="Maxi Yatzy").check()
    expect(screen.button("Play the computer")).to_be_in_viewport(ratio=1)
    screen.tap("Play the computer")
    screen.roll()
    screen.shows("to score and save 2 rolls")
    screen.page.keyboard.press("6")
    expect(screen.button("Die 6")).to_have_attribute("aria-pressed", "true")
    screen.tap("Hint")
    screen.shows("This is an estimate")
    screen.score_first_box()
    screen.shows("2 rolls saved")
    screen.roll(5)
    screen.tap("Menu", "Resign", "Yes, resign")
    screen.follow("Review")
    screen.shows("all of this is an estimate")
    screen.tap("Step back", "Step back")
    expect(screen.part("#progress")).to_have_text("Turn 2 of 20, roll 1")


def test_odd_ids_and_labels_are_played_and_then_checked_without_their_variant(phone, hall):
    me = Person(hall)
    game = me.create(variant_of(me, ODD), seats=SOLO, auto_start=True)
    screen = phone(link_to(game), me)
    for rolls in (2, 3, 4):
        screen.roll(rolls)
        choices = game.room["turn"]["choices"]
        expect(screen.offers).to_have_text([str(choice["points"]) for choice in choices])
        screen.score_first_box()
    screen.shows("Final score")
    (sheet,) = game.room["sheets"]
    first, upper, last = (str(sheet["boxes"][box["id"]]) for box in ODD["boxes"])
    column = [first, upper, upper, str(sheet["upper_bonus"] or ""), last]
    expect(screen.part("tbody .viewed")).to_have_text(column)

    (stored,) = eventually(me.history)
    screen.refuse("**/v1/variants/*", 404, "variant_not_found")
    screen.page.goto(f"{hall.url}/play#game={stored['id']}")
    screen.shows(f"Review of {MARKUP}")
    expect(screen.part("tbody .viewed")).to_have_text(column)
    expect(screen.part("#players b")).to_have_text(str(sheet["total"]))
    expect(screen.part("img")).to_have_count(0)
    screen.tap("Check the dice")
    screen.shows("All 3 rolls were fair")
    screen.shows("checked by the rules in its own record")


def test_a_joker_is_known_by_the_rules_and_not_by_its_boxs_id(phone, hall):
    me, upper = (
        Person(hall),
        [{"id": f"f{n}", "label": f"F{n}", "face": n} for n in range(6, 0, -1)],
    )
    rules = {
        "name": "Triples",
        "dice": 3,
        "boxes": [{"id": "triple", "label": "Triple", "groups": [3], "points": 30}, *upper],
        "joker": {"box": "triple", "placement": "free", "bonus": 40},
    }
    game = me.create(variant_of(me, rules), seats=SOLO, auto_start=True, test_dice=[[2] * 3] * 2)
    game.do(me, "roll")
    game.do(me, "score", category="triple")
    screen = phone(link_to(game), me)
    screen.roll()
    screen.shows("Three of a kind!")
    screen.shows("These dice are a Joker")
    pictures = screen.part("#sheet tbody use").evaluate_all("all => all.map(it => it.href.baseVal)")
    assert [each[-1] for each in pictures[1:]] == [*"654321"]
    screen.lacks("Bonus of")


def test_a_wait_for_the_solver_is_explained_until_it_is_over(phone, hall):
    me = Person(hall)
    seats = [{"kind": "computer"}, *SOLO]
    game = me.create("yatzy", seats=seats, auto_start=True, computer_delay_ms=10_000)
    still_solving(screen := phone("about:blank", me))
    screen.page.goto(link_to(game))
    screen.shows("The computer is still working out these rules")
    screen.page.unroute("**/v1/variants/*")
    screen.lacks("still working")


def test_every_published_variant_is_offered_and_a_first_game_stays_in_view(phone, hall):
    moderator, ids = Key(hall, "MODERATOR"), [f"club-{letter}" for letter in "abcd"]
    for id in ids:
        ok(moderator("PUT", f"admin/variants/{id}", ODD | {"name": f"{id} {'W' * 30}"}))
    try:
        screen = phone(hall.url, **NARROW)
        screen.field("All 9 games").select_option(ids[-1])
        expect(screen.page.get_by_role("radio", name=re.compile(ids[-1]))).to_be_checked()
        expect(screen.button("Play the computer")).to_be_in_viewport(ratio=1)
        screen.tap("Play the computer")
        assert screen.game(hall).room["variant"]["id"] == ids[-1]
    finally:
        for id in ids:
            moderator("DELETE", f"admin/variants/{id}").raise_for_status()
