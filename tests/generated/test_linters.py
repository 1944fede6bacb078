import json

import pytest

from tests.generated.samples import PORTABLE_PATH
from tests.support.processes import ROOT, clean_environment, run

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize(
        "path", [ROOT / "openapi/openapi.json", PORTABLE_PATH], ids=lambda path: path.name
    ),
]
OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}


def test_redoclys_recommended_rules_pass(path, npm_project):
    command = "node_modules/.bin/redocly", "lint", "--extends=recommended", "--format=json", path
    report = json.loads(run(*command, cwd=npm_project, env=clean_environment(**OFFLINE)).stdout)
    # The project names no licence.
    excused = {"info-license"}
    if path == PORTABLE_PATH:
        # Redocly does not follow the `x-` references to the classes of streams and untyped lists.
        excused.add("no-unused-components")
    assert [each for each in report["problems"] if each["ruleId"] not in excused] == []


def test_spectral_has_no_warning(path, npm_project):
    (npm_project / ".spectral.yaml").write_text("extends: spectral:oas")
    run("node_modules/.bin/spectral", "lint", "--fail-severity=hint", path, cwd=npm_project)
