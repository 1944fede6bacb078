import copy
import json
import os
import random
import re
import shutil
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.support.api import SOLO, Game, Person
from tests.support.processes import ROOT, free_port, require_program, run
from tests.support.proxy import Cut, Proxy

FOLDER = ROOT / "clients/javascript"


@pytest.fixture
def served(node, tmp_path):
    """A folder with the module as the service serves it."""
    require_program("node")
    answer = node.http.get("/dicehall.js")
    assert answer.content == (FOLDER / "dicehall.js").read_bytes()
    assert answer.headers["content-type"].startswith("text/javascript")
    (tmp_path / "dicehall.js").write_bytes(answer.content)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    return tmp_path


def test_the_packed_readme_plays_a_game_in_20_lines_and_has_types(
    node, npm_project, tmp_path_factory
):
    project, readme = tmp_path_factory.mktemp("outside"), (FOLDER / "README.md").read_text()
    code = re.search(r"^```js\n(.*?)^```", readme, re.MULTILINE | re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    (project / "package.json").write_text('{"type": "module"}')
    packed = run("npm", "pack", "--silent", FOLDER, cwd=project).stdout.strip()
    run("npm", "install", "--offline", "--no-audit", packed, cwd=project)
    (project / "game.js").write_text(code.replace("http://127.0.0.1:8000", node.url))
    output = run("node", "game.js", cwd=project, env={"PATH": os.environ["PATH"]}).stdout
    assert re.fullmatch(r"\[ \d+, \d+ \] after \d+ checked rolls\n", output)

    check = [npm_project / "node_modules/.bin/tsc", "--strict", "--noEmit", "game.ts"]
    check += ["--target", "es2023", "--module", "nodenext"]
    (project / "game.ts").write_text(code)
    run(*check, cwd=project)
    (project / "game.ts").write_text(code.replace("auto_start", "auto_strat"))
    assert "auto_strat" in run(*check, cwd=project, succeeds=False).stdout


def test_the_generated_types_are_not_stale(npm_project):
    copied = shutil.copytree(FOLDER, npm_project / "clients/javascript")
    (npm_project / "openapi").symlink_to(ROOT / "openapi")
    run("node", copied / "generate.js", cwd=npm_project)
    for name in ("schema.d.ts", "dicehall.d.ts"):
        assert (copied / name).read_text() == (FOLDER / name).read_text(), "Run `make client-js`."


def test_a_game_survives_lost_answers_and_cut_or_silent_streams(node, served):
    rng, trouble = random.Random(4), Counter()

    def on_request(data, notes):
        if data.startswith((b"GET", b"POST")):
            notes["kind"] = "stream" if b"/events" in data else data.split()[0].decode()

    def on_answer(data, notes):
        if notes["kind"] == "stream" and b'"scored"' in data and not trouble["silence"]:
            trouble["silence"] += 1
            time.sleep(60)
        if notes["kind"] != "GET" and rng.random() < 0.12:
            trouble[notes["kind"]] += 1
            raise Cut

    script = shutil.copy(Path(__file__).with_name("through_trouble.mjs"), served)
    with Proxy(node.port, on_request, on_answer) as proxy:
        urls = (f"http://127.0.0.1:{port}" for port in (proxy.port, free_port()))
        said = json.loads(run("node", script, *urls, timeout=50).stdout)
    rolls = [
        each for each in Game.with_id(Person(node), said["id"]).log if each["type"] == "rolled"
    ]
    assert (said["rolls"], said["commitmentWasNoted"]) == (len(rolls), True)
    assert sum(each["seat"] == 0 for each in rolls) == 13
    assert trouble["POST"] and trouble["stream"] and trouble["silence"]


def test_verification_finds_each_way_of_cheating(node, served):
    game = Person(node).create("poker-dice", seats=SOLO)
    game.do(game.host, "start", seed="s" * 64)
    game.play_out()
    honest = game.get("/rounds/1")

    def altered(alter):
        alter(record := copy.deepcopy(honest))
        return [record]

    def bump(event, position):
        event["dice"][position] = event["dice"][position] % 6 + 1

    cases = {
        "2 rolls": [honest, honest["fairness"]["commitment"].upper(), {0: "s" * 64}],
        "Roll 1 of turn 1 by seat 0": altered(lambda r: bump(r["events"][1], 4)),
        "Roll 2 of turn 1": altered(lambda r: bump(r["events"][2], 0)),
        "had not rolled": altered(lambda r: bump(r["events"][3], 0)),
        "out of order": altered(lambda r: r["events"][2].update(roll=3)),
        "is out of order": altered(lambda r: r["events"][1].update(seat="00")),
        "missing": altered(lambda r: r["events"].pop(2)),
        "start to its end": altered(lambda r: r["events"].pop()),
        "record's commitment": altered(lambda r: r["fairness"].update(secret="00" * 32)),
        "cannot be checked": altered(lambda r: r.update(test_dice=True)),
        "noted before": [honest, "00" * 32],
        "seed of seat 0": [honest, None, {0: "mine"}],
        "not the record": [{}],
    }
    (served / "verify.js").write_text(f"""
        import {{ verifyRound }} from "./dicehall.js";
        for (const given of {json.dumps(list(cases.values()))})
          try {{ console.log(`${{verifyRound(...given).rolls}} rolls`); }}
          catch (error) {{ console.log(error.message); }}
    """)
    said = run("node", served / "verify.js").stdout.splitlines()
    assert [each for each, line in zip(cases, said, strict=True) if each not in line] == []
