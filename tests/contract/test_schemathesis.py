import json
import sys
from pathlib import Path

import pytest

from tests.support.processes import ROOT, Node, clean_environment, run

SPEC = ROOT / "openapi/openapi.json"


@pytest.fixture
def succeeding(store, launch, tmp_path):
    """Runs it with every check, and gives the operations that succeeded."""
    flags = *store.with_database, "--no-rate-limit", "--abandon-after-seconds", 1
    flags += "--skip-after-seconds", 1
    node = launch(
        Node,
        store.url,
        *flags,
        "--api-keys",
        '{"CONTRACT": {"app": "contract", "moderator": true}}',
    )
    answers, config = tmp_path / "answers", Path(__file__).with_name("schemathesis.toml")
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", config, "run", SPEC]
    command += ["--url", node.url, "--checks", "all", "--no-color"]
    environment = clean_environment(
        PYTHONPATH=str(ROOT),
        CONTRACT_URL=node.url,
        CONTRACT_REDIS_URL=store.url,
        CONTRACT_ANSWERS=str(answers),
    )

    def succeeding(*options):
        run(*command, *options, cwd=tmp_path, env=environment, timeout=1800)
        statuses = [line.split() for line in answers.read_text().splitlines()]
        return {name for name, status in statuses if status.startswith("2")}

    return succeeding


def test_a_few_operations_keep_the_contract(succeeding):
    few = {"create_room", "roll", "admin_ban"}
    chosen = (f"--include-operation-id={name}" for name in few)
    assert succeeding(*chosen, "--phases=examples,fuzzing", "--max-examples=5") == few


@pytest.mark.slow
def test_every_operation_keeps_the_contract_and_can_succeed(succeeding):
    paths = json.loads(SPEC.read_text())["paths"].values()
    assert succeeding() == {
        operation["operationId"] for methods in paths for operation in methods.values()
    }
