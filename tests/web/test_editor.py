"""Making one's own rules."""

import json

from playwright.sync_api import expect

from dicehall_engine import load_rules
from tests.support.api import Person, ok

# Works the editor's controls at random, from a seed, and gives the rules after each step.
AT_RANDOM = """async ([seed, steps, texts]) => {
  const folder = document.querySelector("script[src]").src;
  const { keptDraft, rulesOf } = await import(new URL("editor/draft.js", folder));
  const pick = (items) => items[((seed = (seed * 48271) % 2147483647) >> 4) % items.length];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (text) => all("#editor button").filter((it) => it.textContent === text);
  const kinds = [
    ...Array(4).fill(() => all(".boxes .stack :is(input, select, button)")),
    ...Array(2).fill(() => all("#editor .card :is(input, select):not(.boxes *)")),
    () => all(".boxes li > button"),
    () => named("Add a box"),
    () => named("Remove"),
  ];
  const made = [];
  while (made.length < steps) {
    const control = all("dialog[open] .danger")[0] ?? pick(pick(kinds)());
    if (!control) continue;
    if (control.matches("button, [type=radio], [type=checkbox]")) control.click();
    else {
      const values = control.options ? [...control.options].map((it) => it.value)
        : control.type === "number" ? ["", 0, 1, -4, 2.5, 30, 199, 200, 201, "1e9"]
        : JSON.parse(texts);
      control.value = pick(values);
      for (const type of ["input", "change"])
        control.dispatchEvent(new Event(type, { bubbles: true }));
    }
    await new Promise((drawn) => setTimeout(drawn));
    if (keptDraft()) made.push(JSON.stringify(rulesOf(keptDraft())));
  }
  return made;
}"""
TEXTS = [
    "",
    " ",
    "a\tb",
    "\u200b\u3164",
    "\u202eabc",
    "\ud83c",
    "🎲" * 41,
    "<b>",
    "\x85",
    "\u0301",
]


def choose(screen, group, value):
    screen.page.get_by_role("group", name=group).get_by_label(value).check()


def test_rules_are_made_scored_shared_and_played(phone, hall, axe):
    screen, sent = phone(), []
    screen.page.on("request", lambda it: it.url.endswith("/v1/variants") and sent.append(it))
    screen.follow("Make your own rules")
    screen.field("Start from").select_option(label="Yacht")
    screen.field("Name").fill("Kitchen table")
    choose(screen, "Dice", "3")
    screen.shows("Left out, since it needs 5 dice")
    screen.tap("Add a box")
    screen.field("It asks for").select_option(label="Certain numbers")
    screen.field("Die 3").select_option("6")
    screen.field("It adds up").select_option("nothing")
    screen.field("Points (").fill("999")
    screen.tap("Up")
    expect(screen.field("Points (")).to_have_value("200")
    assert axe(screen.page) == []
    screen.page.reload()
    expect(screen.field("Name")).to_have_value("Kitchen table")
    screen.refuse("**/v1/variants", 429, "rate_limited", wait=1500)
    screen.tap("Try these rules")
    screen.shows("Your draft is kept: try again in 25 minutes")
    screen.page.unroute("**/v1/variants")
    screen.tap("Try these rules")
    screen.shows("That is exact")
    assert len(sent) == 2

    link = screen.field("A link to these rules").input_value()
    made = ok(hall.http.get(f"/v1/variants/{link.partition('rules=')[2]}"))
    screen.shows(f"{made['solver']['expected']:.1f}")
    assert made["rules"]["boxes"][-2:] == [
        {"id": "box_1", "label": "1-6-6", "faces": [1, 6, 6], "points": 200},
        {"id": "yacht", "label": "Yacht", "groups": [3], "points": 50},
    ]
    friend = phone(link)
    friend.tap("Play the computer")
    friend.roll()
    expect(friend.offers).to_have_count(9)
    friend.page.goto(link)
    friend.tap("Change these rules")
    expect(friend.field("Name")).to_have_value("Kitchen table")
    friend.field("Name").fill("Mine")
    friend.field("Start from").select_option(label="Yatzy")
    friend.tap("No, go back")
    expect(friend.field("Name")).to_have_value("Mine")


def test_whatever_is_done_with_the_controls_the_service_takes_the_rules(phone, hall):
    me = Person(hall)
    screen = phone("#page=rules", me)
    screen.shows("Add a box")
    texts = dict.fromkeys(screen.page.evaluate(AT_RANDOM, [20270101, 700, json.dumps(TEXTS)]))
    made = [json.loads(text) for text in texts]
    # The service judges them by this alone. Sending each would have it solve them all.
    for rules in made:
        load_rules(rules)
    assert len(made) > 250 and {rules["dice"] for rules in made} == {3, 4, 5, 6}
    for part in ("joker", "upper_bonus", "saved_rolls"):
        assert {bool(rules[part]) for rules in made} == {True, False}, part

    choose(screen, "Dice", "3")
    while (boxes := screen.part(".boxes li > button")).count() > 1:
        if boxes.last.get_attribute("aria-expanded") == "false":
            boxes.last.press("Enter")
        screen.button("Remove").press("Enter")
    screen.button("Try these rules").press("Enter")
    screen.shows("A link to these rules")
