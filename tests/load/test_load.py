import csv
import sys

import pytest

from tests.support.api import Game
from tests.support.processes import ROOT, Node, run


@pytest.mark.slow
def test_a_few_seconds_of_load_miss_no_event(tmp_path):
    options = [
        "--users",
        "12",
        "--seconds",
        "12",
        "--think-ms",
        "10",
        "--report",
        tmp_path / "r.html",
    ]
    run(sys.executable, "-m", "load.swarm", *options, cwd=ROOT)
    with (tmp_path / "r_stats.csv").open() as table:
        rows = {row["Name"]: row for row in csv.DictReader(table)}
    assert {
        "move seen by the opponent",
        "move seen after reconnecting",
        "move seen in the inbox",
    } <= rows.keys()
    assert rows["Aggregated"]["Failure Count"] == "0"
    assert "move seen by the opponent" in (tmp_path / "r.html").read_text()


def test_a_skipped_event_is_a_failure(store, launch):
    # In a process of its own, because gevent patches the standard library.
    script = """if True:
        from gevent import monkey; monkey.patch_all()
        import sys
        from load.watcher import Watcher
        watcher = Watcher(sys.argv[1])
        watcher.wait_for(3)
        watcher.close()
        watcher._version -= 1
        watcher.connect()
        watcher.wait_for(4)
    """
    node = launch(Node, store.url, "--api-keys", '{"load": {}}')
    url = Game.started(node).access["events_url"]
    done = run(sys.executable, "-c", script, url, succeeds=False, cwd=ROOT)
    assert "MissedEvent: An event was skipped" in done.stderr
