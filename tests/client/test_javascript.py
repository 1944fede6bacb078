import json
import os
import random
import re
import shutil
import time
from collections import Counter
from pathlib import Path

import pytest

from dicehall.http.problems import STATUS_OF
from dicehall_client import Client
from tests.client.pasted import pasted
from tests.client.troubles import cutting_an_export, losing_a_new_token
from tests.support.api import Game, Person
from tests.support.history import veteran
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


@pytest.fixture
def run_script(node, served):
    """Run some lines, which have the module's names, `assert` and the service's `url`."""

    def run_lines(lines, url=node.url):
        names = "Client, Unauthorized, Unsupported"
        imports = (
            f'import assert from "node:assert/strict"; import {{ {names} }} from "./dicehall.js";'
        )
        (served / "script.js").write_text(f'{imports} const url = "{url}";\n{lines}')
        return run("node", served / "script.js", timeout=50).stdout

    return run_lines


@pytest.mark.slow
def test_the_packed_readme_plays_a_game_in_20_lines_and_has_exact_types(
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

    named = f"""
        import type {{ ApiError, ErrorCode, RoomState, Schemas, Turn }} from "dicehall-client";
        const codes: ErrorCode[] = {json.dumps([*STATUS_OF, "http_502"])};
        const state: RoomState & Schemas["Room"] = await room.roll();
        const turn: Turn | null = state.turn;
        const isEarly = (error: ApiError) => error.code === "not_your_turn";
    """
    slips = {
        "auto_strat": code.replace("auto_start", "auto_strat"),
        '"hrad"': code.replace('"hard"', '"hrad"'),
        '"eazy"': f'{code} room.changeSeat(1, {{ difficulty: "eazy" }});',
        '"expret"': f'{code} client.seek("yatzy", {{ difficulty: "expret" }});',
        '"not_yuor_turn"': code + named.replace('=== "not_your_turn"', '=== "not_yuor_turn"'),
        "on type 'RoomState'": f"{code} (await room.roll()).trun;",
    }
    for number, text in enumerate([code + named, *slips.values()]):
        (project / f"{number}.ts").write_text(text)
    check = [npm_project / "node_modules/.bin/tsc", "--strict", "--noEmit", "--target", "es2023"]
    check += ["--module", "nodenext", *(path.name for path in project.glob("*.ts"))]
    said = run(*check, cwd=project, succeeds=False).stdout
    errors = sorted(re.split(r"\n(?=\S)", said.strip()))
    assert [error.partition("(")[0] for error in errors] == [
        f"{n + 1}.ts" for n in range(len(slips))
    ]
    assert [slip for slip, error in zip(slips, errors, strict=True) if slip not in error] == []


@pytest.mark.slow
def test_the_generated_files_are_not_stale(npm_project):
    copied = shutil.copytree(FOLDER, npm_project / "clients/javascript")
    (npm_project / "openapi").symlink_to(ROOT / "openapi")
    run("node", copied / "generate.js", cwd=npm_project)
    fresh, kept = (
        {path.relative_to(root): path.read_text() for path in root.rglob("*.[jt]s")}
        for root in (copied, FOLDER)
    )
    stale = {name for name in fresh | kept if fresh.get(name) != kept.get(name)}
    assert stale == set(), "Run `make client-js`."


def test_a_refused_token_is_kept_until_its_owner_starts_afresh(run_script):
    run_script("""
        const kept = new Map();
        const storage = { getItem: (key) => kept.get(key), setItem: (k, v) => kept.set(k, v) };
        const owner = new Client(url, { storage });
        const first = { id: await owner.identify(), token: owner.token };

        const amnesia = async () => Response.json({ code: "invalid_token" }, { status: 401 });
        const unlucky = new Client(url, { storage, fetch: amnesia });
        await assert.rejects(unlucky.me(), Unauthorized);
        await assert.rejects(unlucky.inbox().next(), Unauthorized);
        assert.equal((await owner.me()).id, first.id);

        await new Client(url, { token: first.token }).erase();
        await assert.rejects(owner.addToken(), Unauthorized);
        assert.equal(owner.token, first.token);
        const second = await owner.startAfresh({ name: "Again" });
        assert.equal((await new Client(url, { storage }).me()).id, second);
        await new Client(url, { storage, token: (await owner.signIn()).token }).identify();
        assert.deepEqual(owner.formerPlayers[0], first);
        assert.equal(owner.formerPlayers[1].id, second);
    """)


def test_a_new_token_survives_a_lost_answer_and_streams_end_only_with_the_last_token(
    run_script, node
):
    script = """
        const client = new Client(url);
        const room = await client.createRoom("yatzy");
        const streams = [room.events(), client.inbox()];
        const follow = async (stream, type, times = Infinity) => {
          while (times) if ((await stream.next()).value.type === type) times--;
        };
        const both = (times) => ["snapshot", "inbox"].map((t, n) => follow(streams[n], t, times));
        await Promise.all(both(1));
        const [token] = await Promise.all([client.replaceToken(), ...both(1)]);
        await new Client(url, { token }).replaceToken();
        await Promise.all(both().map((following) => assert.rejects(following, Unauthorized)));
        console.log(token);
    """
    with Proxy(node.port, on_answer=losing_a_new_token(lost := [])) as proxy:
        token = run_script(script, f"http://127.0.0.1:{proxy.port}").strip()
    assert f'"token":"{token}"'.encode() in lost[0]


def test_two_seekers_find_each_other_past_one_who_lets_them_down(run_script):
    run_script("""
        const [quitter, patient, late] = [0, 1, 2].map(() => new Client(url));
        const wishes = { pace: "correspondence" };
        await quitter.seek("poker-dice", wishes);
        const finding = patient.findMatch("poker-dice", wishes, { name: "Red" });
        while (!(await quitter.getSeek()).room_id);
        await quitter.endSeek();
        const rooms = await Promise.all([finding, late.findMatch("poker-dice", wishes)]);
        assert.equal(rooms[0].id, rooms[1].id);
        assert.deepEqual(rooms.map((room) => room.state.status), ["playing", "playing"]);
        assert.equal(rooms[0].state.seats[rooms[0].seats[0]].name, "Red");
        await rooms[0].resign();
        assert.ok((await rooms[0].verify()).commitmentWasNoted);

        const signal = AbortSignal.timeout(200);
        await assert.rejects(late.findMatch("yatzy", wishes, { signal }), { name: "TimeoutError" });
        assert.equal(await late.getSeek(), null);
    """)


def test_a_platform_that_lacks_something_is_told_what(run_script):
    run_script("""
        const streaming = fetch;
        const lacks = (what) => (error) => error instanceof Unsupported && what.test(error.message);
        await streaming(url);
        delete AbortSignal.timeout;
        delete globalThis.TextDecoderStream;
        globalThis.Response = class {};
        globalThis.fetch = async (...given) => {
          const answer = await streaming(...given);
          return { ok: answer.ok, status: answer.status, json: () => answer.json() };
        };
        const client = new Client(url);
        const room = await client.createRoom("yatzy");
        await assert.rejects(room.events().next(), lacks(/cannot stream.*`fetch` setting/));
        await assert.rejects(new Client(url, { fetch }).inbox().next(), lacks(/cannot stream/));
        const inbox = new Client(url, { fetch: streaming }).inbox();
        assert.equal((await inbox.next()).value.type, "inbox");
        await inbox.return();
        delete globalThis.crypto;
        await assert.rejects(room.close(), lacks(/crypto.getRandomValues/));
        delete globalThis.fetch;
        await assert.rejects(client.variants(), lacks(/no `fetch`/));
    """)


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


def test_history_is_paged_and_an_export_is_streamed(node, run_script):
    red = veteran(node)
    with Proxy(node.port, on_answer=cutting_an_export) as proxy:
        run_script(f"""
            import {{ ConnectionFailed, verifyRound }} from "./dicehall.js";
            const all = async (items, found = []) => {{
              for await (const item of items) found.push(item);
              return found;
            }};
            const client = new Client(url, {{ token: "{red.token}" }});
            const games = await all(client.history({{ since: new Date(0), rated: false }}));
            assert.equal(new Set(games.map((game) => game.id)).size, 56);
            const [best] = await all(client.history({{ variant: "yahtzee", order: "best" }}));
            assert.equal(verifyRound(await client.game(best.id)).rolls, 52);
            assert.equal((await client.reviewGame(best.id)).decisions.length, 52);
            assert.equal((await client.opponents())[0].games, 56);
            const [player, ...rest] = await all(client.export());
            assert.deepEqual([player.id, rest.pop()], ["{red.id}", {{ type: "end", games: 56 }}]);
            assert.equal(rest.reduce((rolls, game) => rolls + verifyRound(game).rolls, 0), 52);
            const cut = new Client("http://127.0.0.1:{proxy.port}", {{ token: client.token }});
            await assert.rejects(all(cut.export()), ConnectionFailed);
        """)


def test_friends_sit_down_by_code_and_start_with_those_who_came(other_node, run_script):
    with (bot := Person(other_node, bot=True)).inbox():
        lines = f"""
            const client = new Client(url);
            const metadata = {{ title: "a\\u2028id: 9", none: null }};
            const [host, guest] = [await client.signIn({{ metadata }}), await client.signIn()];
            const seats = [{{ kind: "player" }}, {{ kind: "open", reserved_for: "{bot.id}" }}];
            seats.push({{ kind: "open" }}, {{ kind: "open" }});
            const room = await host.createRoom("yatzy", {{ seats, metadata }});
            const joined = await guest.joinByCode((await room.code()).code, {{ name: "Blue" }});
            await room.changeSeat(3, {{ kind: "computer" }});
            for await (const message of room.events()) {{
              if (message.type === "snapshot") await joined.react((await client.reactions())[0].id);
              if (message.type === "reaction") break;
            }}
            const state = await room.start({{ dropOpenSeats: true }});
            assert.deepEqual([state.seats.length, state.metadata], [3, metadata]);
            assert.ok(state.fairness.seeds[1]);
            await room.resign();
            await joined.resign();
            assert.ok((await joined.verify()).commitmentWasNoted);
            await room.hide();
            assert.deepEqual(await host.savedGames({{ status: ["finished", "lobby"] }}), []);
            const ids = [...Array(150).keys(), host.playerId].map(String);
            assert.deepEqual((await client.players(ids))[0].metadata, metadata);
            assert.ok((await client.bots()).some((each) => each.id === "{bot.id}"));
        """
        run_script(lines, other_node.url)


def test_pasted_links_and_typed_ids_open(node, run_script):
    games = [Person(node).create() for _ in pasted("")]
    links = [pasted(game.access["link"])[number] for number, game in enumerate(games)]
    run_script(f"""
        const client = new Client(url);
        for (const link of {json.dumps(links)})
          assert.deepEqual((await client.join(link)).seats, [1]);
        assert.equal((await client.room("{games[0].id.upper()} ")).id, "{games[0].id}");
    """)


def test_both_clients_get_the_same_player_when_the_answer_is_lost(node, run_script):
    made = []

    def losing_every_other(data, notes):
        if found := re.search(rb'"id":"(\w+)","token"', data):
            made.append(found[1].decode())
            if len(made) % 2:
                raise Cut

    with Proxy(node.port, on_answer=losing_every_other) as proxy:
        url = f"http://127.0.0.1:{proxy.port}"
        ids = [run_script("console.log(await new Client(url).identify());", url).strip()]
        with Client(url) as client:
            ids += [client.identify(), client.sign_in(name="Red").identify()]
    assert made[::2] == made[1::2] == ids


def test_notices_are_read_a_vote_is_taken_back_and_ones_own_block_is_named(run_script):
    run_script("""
        const [red, blue] = [new Client(url), new Client(url)];
        const seats = [{ kind: "player" }, { kind: "open", reserved_for: await blue.identify() }];
        const invite = () => red.createRoom("yatzy", { seats, auto_start: true });
        const inbox = red.inbox();
        assert.equal((await inbox.next()).value.unread_notices, 0);
        await (await blue.room((await invite()).id)).decline();
        for await (const message of inbox) if (message.type === "notice") break;
        const [notice] = await red.notices({ unread: true });
        assert.equal(notice.player_id, blue.playerId);
        assert.equal(await red.readNotices(notice.id), 0);
        assert.deepEqual(await red.notices({ unread: true }), []);

        const room = await blue.join((await invite()).id);
        await assert.rejects(room.skip(), { code: "player_not_gone" });
        await room.resign();
        await room.rematch();
        assert.equal((await room.withdrawRematch()).seats[1].wants_rematch, null);
        await red.block(blue.playerId);
        await assert.rejects(invite(), { reason: "blocked_by_you" });
    """)
