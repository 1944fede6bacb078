"""Blocks, reports, clubs and the admin calls, through both clients."""

from datetime import date

import pytest

from dicehall_client import Client, Forbidden
from tests.client.test_javascript import run_script, served  # noqa: F401
from tests.support.governing import KEY_FLAGS
from tests.support.processes import Node, eventually


@pytest.fixture
def node(launch):
    return launch(Node, None, *KEY_FLAGS)


def test_an_app_governs_its_players_in_python(node):
    with Client(node.url, api_key="TAVERN") as app, Client(node.url) as outside:
        red, guest = app.sign_in(1, name="Red"), outside.sign_in(name="Blue")
        blue, admin = app.as_player(guest.token), app.admin
        assert blue.set_external_id(2).external_id == "2"
        room = red.create_room("yatzy", auto_start=True, pace="correspondence")
        blue.join(room.link).resign()
        assert [row.name for row in eventually(lambda: guest.club_standings("yatzy"))] == [
            *("Red", "Blue")
        ]
        red.block(blue_id := blue.identify())
        assert [each.name for each in red.blocks()] == ["Blue"]
        red.unblock(blue_id)
        (game,) = admin.games(player=blue_id, since=date(2001, 1, 1), rated=False)
        report = red.report(blue_id, "stalling", game_id=game.id)
        assert list(admin.reports(status="open")) == [report]
        assert admin.close_report(report.id).status == "closed"
        assert admin.change_player(blue_id, app_metadata={"a": None}).app_metadata == {"a": None}
        assert admin.ban(blue_id, "Slow.", until=date(2999, 1, 1)).banned_until[:4] == "2999"
        with pytest.raises(Forbidden, match="Slow"):
            blue.create_room("yatzy")
        admin.lift_ban(blue_id)
        assert list(admin.players(name="blu")) == [admin.player(blue_id)]
        assert [line["type"] for line in admin.export(blue_id)] == ["player", "game", "end"]
        admin.erase_player(blue_id), admin.end_tokens()
        assert [each.action for each in admin.actions()][:3] == ["end_tokens", "erase", "export"]


def test_an_app_governs_its_players_in_javascript(run_script):  # noqa: F811
    run_script("""
        const all = async (items, found = []) => {
          for await (const item of items) found.push(item);
          return found;
        };
        const app = new Client(url, { apiKey: "TAVERN" }), { admin } = app;
        const red = await app.signIn({ name: "Red" }), guest = await new Client(url).signIn();
        const blue = new Client(url, { apiKey: "TAVERN", token: guest.token });
        const { id } = await blue.setExternalId("2");
        const room = await red.createRoom("yatzy", { auto_start: true, pace: "correspondence" });
        await (await blue.join(room.link)).resign();
        while (!(await guest.clubStandings("yatzy", { since: new Date(0) })).length);
        await red.block(id);
        assert.equal((await red.blocks())[0].player_id, id);
        await red.unblock(id);
        const [game] = await all(admin.games({ player: id }));
        const report = await red.report(id, "stalling", { game_id: game.id });
        assert.deepEqual(await all(admin.reports({ status: "open" })), [report]);
        await admin.closeReport(report.id);
        await admin.changePlayer(id, { name: "Blue" });
        await admin.ban(id, "Slow.", { until: new Date(Date.now() + 1e6) });
        await assert.rejects(blue.createRoom("yatzy"), { code: "banned" });
        await admin.liftBan(id);
        assert.deepEqual(await all(admin.players({ name: "blu" })), [await admin.player(id)]);
        assert.equal((await all(admin.export(id))).length, 3);
        await admin.erasePlayer(id), await admin.endTokens();
        assert.equal((await all(admin.actions())).length, 7);
    """)
