"""Games played and followed by other people's clients."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from httpx_sse import connect_sse

from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import ROOT, Node, eventually, require_program, run
from tests.support.proxy import Proxy

HERE = Path(__file__).parent
GUIDE = (ROOT / "docs/frontends/browser.md").read_text()


def example(language):
    return re.search(rf"^```{language}\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL)[1]


def assert_played_as_asked(node, room_id):
    log = ok(node.http.get(f"/v1/rooms/{room_id}/log"))["items"]
    rolls = [event for event in log if event["type"] == "rolled"]
    assert [roll["held"] for roll in rolls] == [[], [0, 1]] * 15
    assert [roll["dice"][:2] for roll in rolls[::2]] == [roll["dice"][:2] for roll in rolls[1::2]]
    assert (log[-1]["type"], log[-1]["agree"]) == ("rematch_voted", False)


@pytest.mark.slow
def test_javas_default_client_plays_a_game(node):
    require_program("javac")
    played = run(require_program("java"), HERE / "PlayGame.java", node.url, timeout=100)
    assert_played_as_asked(node, played.stdout)


def test_curl_plays_a_game_while_offering_http2(node):
    game = Person(node).create("yatzy", seats=SOLO, auto_start=True)

    def curl(action, **body):
        options = ["--http2", "--fail", "--oauth2-bearer", game.host.token, "-d", json.dumps(body)]
        url = f"{node.url}{game.path}/{action}"
        return json.loads(run(require_program("curl"), *options, url).stdout)

    for _ in range(15):
        curl("roll")
        curl("score", category=curl("roll", held=[0, 1])["turn"]["choices"][0]["category"])
    curl("rematch", agree=False)
    assert_played_as_asked(node, game.id)


def roll_after_a_keep_alive(game):
    with game.stream() as stream:
        next(line for line in stream.lines if line.startswith(":"))
    game.do(game.host, "roll")


def test_a_keep_alive_is_no_message_to_httpx_sse(node):
    game = Game.started(node)
    with connect_sse(node.http, "GET", f"{game.path}/events") as source:
        roll_after_a_keep_alive(game)
        messages = source.iter_sse()
        kinds = [next(messages).json()["type"] for _ in range(3)]
    assert kinds == ["snapshot", "presence", "rolled"]


def test_a_keep_alive_is_no_message_to_fetch_event_source(node, npm_project):
    game, script = Game.started(node), npm_project / "read_stream.js"
    script.write_text((HERE / "read_stream.mjs").read_text())
    command = [require_program("node"), script, f"{node.url}{game.path}/events"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as reader:
        assert reader.stdout.readline() == "snapshot\n"
        roll_after_a_keep_alive(game)
        assert reader.stdout.read().split() == ["presence", "rolled"]


def test_the_guides_follow_outlasts_a_503_and_ends_with_its_token(node, store, launch, npm_project):
    game, script = Game.started(node), npm_project / "follow.js"
    script.write_text(
        'import { EventSource } from "eventsource";\n'
        + example("js")
        + f'const player = {{ token: "{game.host.token}", onRefused: console.log }};'
        + "follow(process.argv[2], player, (room) => console.log(room.version));"
    )
    answers = []
    with Proxy(node.port, on_answer=lambda data, notes: answers.append(data)) as proxy:
        url = f"http://127.0.0.1:{proxy.port}"
        staying = launch(Node, store.url, "--public-url", url)
        leaving = launch(Node, store.url, "--public-url", url, "--drain-seconds", 5)
        proxy.target = ("127.0.0.1", leaving.port)
        command = [require_program("node"), script, url + game.path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as follower:
            try:
                assert follower.stdout.readline() == "3\n"
                leaving.process.terminate()
                eventually(lambda: any(b"HTTP/1.1 503" in each for each in answers))
                game.do(game.host, "roll")
                proxy.target = ("127.0.0.1", staying.port)
                assert follower.stdout.readline() == "4\n"
                ok(game.host.post("/v1/me/token"))
                assert follower.communicate(timeout=30)[0].split()[-1] == "invalid_token"
            finally:
                follower.kill()
    assert b'"type":"rolled"' in b"".join(answers)


@pytest.mark.slow
def test_the_guides_typescript_compiles_and_narrows(npm_project):
    programs, spec = npm_project / "node_modules/.bin", ROOT / "openapi/openapi.json"
    run(programs / "openapi-ts", "-i", spec, "-o", "dicehall", "--no-log-file", cwd=npm_project)
    (npm_project / "right.ts").write_text(example("ts"))
    (npm_project / "wrong.ts").write_text(example("ts").replace('"rolled"', '"scored"'))
    compile_them = [programs / "tsc", "--strict", "--noEmit", "--target", "es2022", "right.ts"]
    compile_them += ["wrong.ts", "--module", "preserve", "--lib", "es2023,dom,dom.iterable"]
    errors = run(*compile_them, "--skipLibCheck", cwd=npm_project, succeeds=False).stdout
    (error,) = (line for line in errors.splitlines() if "error TS" in line)
    assert error.startswith("wrong.ts") and "'dice' does not exist" in error
