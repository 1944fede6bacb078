"""Generate the client's models and calls from the OpenAPI document: `make client`.

An argument names another folder to write to.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from openapi_python_client import cli, strings

HERE = Path(__file__).resolve().parent
SPEC = HERE.parents[1] / "openapi" / "openapi.json"
RUFF = "--isolated --no-cache --quiet --no-respect-gitignore --target-version py311"
CONFIG = {
    "literal_enums": True,
    "content_type_overrides": {"text/event-stream": "application/json"},
    "post_hooks": [f"ruff check {RUFF} --select F401,I --fix-only .", f"ruff format {RUFF} ."],
}


def generate(target: Path) -> None:
    # The generator would call these fields `type_`, `round_` and `next_`.
    strings.RESERVED_WORDS -= {"type", "round", "next"}
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.NamedTemporaryFile("w", suffix=".json") as config:
        json.dump(CONFIG, config)
        config.flush()
        options = ["--path", str(SPEC), "--config", config.name, "--output-path", str(target)]
        cli.app(["generate", "--meta", "none", "--overwrite", "--fail-on-warning", *options])


if __name__ == "__main__":
    generate(Path(sys.argv[1]) if sys.argv[1:] else HERE / "dicehall_client" / "_generated")
