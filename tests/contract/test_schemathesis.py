import json
import sys
from pathlib import Path

from tests.support.processes import ROOT, Node, clean_environment, run

SPEC = ROOT / "openapi/openapi.json"


def test_every_operation_keeps_the_contract_and_can_succeed(store, launch, tmp_path):
    flags = *store.with_database, "--no-rate-limit", "--abandon-after-seconds", 1
    node = launch(Node, store.url, *flags, "--api-keys", '{"CONTRACT": {"app": "contract"}}')
    answers, config = tmp_path / "answers", Path(__file__).with_name("schemathesis.toml")
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", config, "run", SPEC]
    command += ["--url", node.url, "--checks", "all", "--no-color"]
    run(
        *command,
        cwd=tmp_path,
        env=clean_environment(
            PYTHONPATH=str(ROOT),
            CONTRACT_URL=node.url,
            CONTRACT_REDIS_URL=store.url,
            CONTRACT_ANSWERS=str(answers),
        ),
        timeout=900,
    )
    statuses = [line.split() for line in answers.read_text().splitlines()]
    paths = json.loads(SPEC.read_text())["paths"].values()
    assert {name for name, status in statuses if status.startswith("2")} == {
        operation["operationId"] for methods in paths for operation in methods.values()
    }
