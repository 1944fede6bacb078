import html
import re

from playwright.sync_api import expect

from dicehall.app.contract.document import document
from dicehall.app.features import operations
from tests.support.processes import Node, clean_environment, require_program, run


def test_the_first_steps_reach_a_roll_and_every_command_works_in_order(launch, tmp_path):
    node = launch(Node, None, "--api-keys", '{"TAVERN": {"app": "tavern", "moderator": true}}')
    blocks = re.findall(
        r'<pre class="shell"[^>]*>(.*?)</pre>', node.http.get("/docs").text, re.DOTALL
    )
    first_steps, scenes, *commands = map(html.unescape, blocks)
    require_program("curl")
    assert re.search(r'"dice":\[\d', run("bash", "-c", first_steps).stdout)
    assert len(commands) == len(operations())
    script = "\n".join([first_steps, scenes, *commands])
    run("bash", "-c", script, env=clean_environment(KEY="TAVERN"))
    answered = [line for line in node.log_lines if line["event"] == "request"]
    assert [line["problem"] for line in answered if line["status"] >= 300] == [
        "player_not_gone"
    ] * 2
    assert {(each.method, each.path) for each in operations()} <= {
        (line["method"], line["route"]) for line in answered
    }


def test_it_fits_a_phone_with_every_operation_open_and_passes_axe(phone, hall, axe):
    page = phone(f"{hall.url}/docs", viewport={"width": 320, "height": 568}).page
    expect(page.locator("details")).to_have_count(len(operations()) + len(document()["webhooks"]))
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.evaluate("document.querySelectorAll('details').forEach((each, n) => (each.open = !n))")
    assert axe(page) == []


def test_its_contents_lead_to_every_group_of_routes(phone, hall):
    screen = phone(f"{hall.url}/docs")
    names = {tag["name"] for tag in document()["tags"]}
    assert names <= set(screen.part("nav a").all_inner_texts())
    screen.follow("Tournaments")
    expect(screen.part("summary", has_text="POST /v1/tournaments").first).to_be_in_viewport()
