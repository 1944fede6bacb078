"""The page in Debian's own Firefox, which is driven over WebDriver BiDi."""

import pytest
from playwright.sync_api import expect

from tests.support.processes import require_program
from tests.web.screen import Screen


@pytest.mark.slow
def test_a_turn_is_played_in_firefox(playwright, hall):
    program, faults = require_program("firefox-esr"), []
    # This channel is for an ordinary Firefox, where the default needs Playwright's own build.
    with playwright.firefox.launch(channel="moz-firefox", executable_path=program) as firefox:
        page = firefox.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        screen = Screen(page, f"{hall.url}/play")
        screen.button("Play the computer").click()
        screen.button("Roll (3 left)").click()
        expect(screen.offers).to_have_count(15)
        screen.button("Die 2").click()
        expect(screen.held).to_have_count(1)
        screen.button("Roll (2 left)").click()
        screen.shows("Roll (1 left)")
        screen.offers.last.click()
        screen.part("#score").click()
        screen.shows("Computer scored")
        (sheet, _) = screen.game(hall).room["sheets"]
        expect(screen.part("#players b").first).to_have_text(str(sheet["total"]))
        assert list(sheet["boxes"]) == ["yatzy"]
        for each in screen.part(".die, #sheet, #roll").all():
            expect(each).to_be_in_viewport(ratio=1)
        page.screenshot(path="/tmp/pt/ff.png")
    assert faults == []
