"""The page in Debian's own Firefox.

Playwright sends commands that an ESR does not know, so this speaks the standard WebDriver BiDi.
"""

import contextlib
import itertools
import json

import pytest
import websocket

from tests.support.api import Game, Person
from tests.support.processes import Process, clean_environment, eventually, require_program

# The middle of the last such control, if it can be used and is wholly in view.
PLACE = """(selector, text) => {
  const usable = document.querySelectorAll(`${selector}:not([aria-disabled=true])`);
  const box = [...usable].findLast((it) => it.textContent.includes(text))?.getBoundingClientRect();
  const isInView = box && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
  const middle = (start, length) => Math.round(start + length / 2);
  return isInView && { x: middle(box.x, box.width), y: middle(box.y, box.height) };
}"""


class Firefox(Process):
    def __init__(self, folder):
        super().__init__(folder)
        flags = "--headless", "--profile", self.folder, "--remote-debugging-port", self.port
        self.command = [require_program("firefox-esr"), *flags]
        self.environment = clean_environment(HOME=str(self.folder))


class Tab:
    def __init__(self, connection):
        self._connection, self._ids, self.faults = connection, itertools.count(), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._id = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        id = next(self._ids)
        self._connection.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self._connection.recv())).get("id") != id:
            if message["params"]["level"] == "error":
                self.faults.append(json.dumps(message["params"]))
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        viewport = {"width": 360, "height": 640}
        self._send("browsingContext.setViewport", context=self._id, viewport=viewport)
        self._send("browsingContext.navigate", context=self._id, url=url, wait="complete")

    def read(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = self._send("script.evaluate", target={"context": self._id}, **script)
        return json.loads(answer["result"]["value"])

    def shows(self, text):
        eventually(lambda: text in self.read("document.body.innerText"), 30)

    def click(self, selector, text=""):
        place = eventually(lambda: self.read(f"({PLACE})({selector!r}, {text!r})"), 30)
        presses = ({"type": type, "button": 0} for type in ("pointerDown", "pointerUp"))
        steps = [{"type": "pointerMove", **place}, *presses]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._id, actions=[mouse])


@pytest.fixture
def tab(launch):
    address = f"ws://127.0.0.1:{launch(Firefox).port}/session"

    def connect():
        # It listens a moment before it has that path.
        with contextlib.suppress(websocket.WebSocketBadStatusException):
            return websocket.create_connection(address, 60, suppress_origin=True)

    with contextlib.closing(eventually(connect)) as connection:
        yield Tab(connection)


@pytest.mark.slow
def test_a_turn_is_played_in_firefox(tab, hall):
    tab.open(f"{hall.url}/play")
    tab.click("button", "Play the computer")
    tab.click("#roll", "3 left")
    tab.click(".die")
    tab.click("#roll", "2 left")
    tab.shows("Roll (1 left)")
    tab.click(".offer")
    tab.click("#score")
    tab.shows("Computer scored")
    me = Person(hall, json.loads(tab.read(f"localStorage['dicehall player {hall.url}']"))["token"])
    game = Game.with_id(me, tab.read("new URLSearchParams(location.hash.slice(1)).get('room')"))
    (sheet, _), rolls = game.room["sheets"], [each for each in game.log if each["type"] == "rolled"]
    assert (rolls[1]["held"], list(sheet["boxes"])) == ([4], ["yatzy"])
    assert tab.read("document.querySelector('#players b').textContent") == str(sheet["total"])
    tab.click("a[href='#']")
    tab.shows("Play the computer")
    assert not tab.faults, "\n".join(tab.faults)
