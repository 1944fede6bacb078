import pytest

from dicehall_client import Client
from dicehall_client._links import find_tournament_link, parse_game_link, parse_link
from tests.client.pasted import pasted
from tests.support.api import Person
from tests.support.commands import run_client
from tests.support.tournaments import Contest


@pytest.mark.parametrize(
    ("read", "link"),
    [
        (parse_link, "http://h/play#room=abc&invite=def&api=http%3A%2F%2F%5B%3A%3A1%5D"),
        (parse_link, "http://h/v1/rooms/abc"),
        (parse_game_link, "http://h/v1/games/abc"),
        (find_tournament_link, "http://h/play#api=http%3A%2F%2Fh&tournament=abc&invite=def"),
    ],
)
def test_a_pasted_link_reads_as_the_clean_one(read, link):
    assert "abc" in read(link)
    assert {read(each) for each in [*pasted(link), link.replace("abc", "ABC")]} == {read(link)}


def test_pasted_links_and_typed_ids_open(node):
    host = Person(node)
    with Client(node.url) as client:
        for number in range(len(pasted(""))):
            game = host.create()
            assert client.join(pasted(game.access["link"])[number]).seats == [1]
        assert client.room(f"{game.id.upper()} ").id == game.id
        assert client.player(f" {host.id.upper()}").id == host.id


def test_verify_takes_a_tournaments_bare_id(node, tmp_path):
    contest = Contest.started(node, 2, "round_robin")
    contest.leaders_win(1)
    contest.ended()
    output = run_client(tmp_path, "verify", f"{contest.id.upper()} ", "--url", node.url)
    assert "The points follow from the games" in output
