"""The examples in the latest release's guides, run against today's service, client and engine."""

import re

import pytest

from tests.docs.test_examples import run_python, run_shell
from tests.support.processes import Node

KEYS = '{"LONG-RANDOM-KEY": {"app": "tavern", "moderator": true}}'


@pytest.fixture(scope="module")
def fresh_node(tmp_path_factory):
    with Node(tmp_path_factory.mktemp("node"), None, "--api-keys", KEYS) as node:
        yield node


@pytest.mark.parametrize(
    ("page", "output"),
    [
        ("README.md", r'"dice":\[\d'),
        ("docs/api.md", '"type":"finished"'),
        ("docs/accounts.md", r'"dice":\[\d'),
        ("docs/computer.md", r'"value":230\.1[89]'),
        ("docs/matchmaking.md", '"rating":1509'),
        ("docs/slow-games.md", '"type":"room"'),
        ("docs/history.md", '{"type":"end","games":1}'),
        ("docs/moderating.md", "open\nBlue\nYour name.\nclosed\n"),
        ("docs/tables.md", "Friday\nplaying\n"),
        ("docs/tournaments.md", r'"dice":\[\d'),
    ],
)
def test_shell(page, output, release, fresh_node, tmp_path):
    assert re.search(output, run_shell(release / page, fresh_node, tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "output"),
    [
        ("clients/python/README.md", "checked rolls"),
        ("docs/bots.md", "3 played"),
        ("docs/clubs.md", "1 Red 1 of 1\n2 Blue 0 of 1"),
        ("docs/tournaments.md", r"(?s)finished with 6 checked games.*ranks \[1, 1\]"),
        ("docs/engine.md", r"\d+ points"),
    ],
)
def test_python(page, output, release, fresh_node, tmp_path):
    assert re.search(output, "".join(run_python(release / page, fresh_node, tmp_path)))
