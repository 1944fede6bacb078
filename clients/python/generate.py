"""Write `_generated`: models and requests from the OpenAPI document, and the blocking client from
the async one. `make client` runs this. An argument names another folder to write to.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import unasync

HERE = Path(__file__).resolve().parent
PACKAGE = HERE / "dicehall_client"
SPEC = HERE.parents[1] / "openapi" / "openapi.json"
BLOCKING_NAMES = {
    "AsyncAdmin": "Admin",
    "AsyncClient": "Client",
    "AsyncRoom": "Room",
    "aclose": "close",
    "aclosing": "closing",
    "aiter_lines": "iter_lines",
    "aiter_sse": "iter_sse",
    "aread": "read",
    "asyncio": "time",
}


def generate(target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    _write_models_and_requests(target)
    (target / "__init__.py").write_text('"""Written by generate.py. Do not edit."""\n')
    rule = unasync.Rule(str(PACKAGE / "_async"), str(target / "blocking"), BLOCKING_NAMES)
    unasync.unasync_files(map(str, (PACKAGE / "_async").glob("*.py")), [rule])
    own = 'lint.isort.known-first-party=["dicehall_client"]'
    for command in (f"check --select F401,F811,I --fix-only --config {own}", "format"):
        options = "--isolated --no-cache --quiet --no-respect-gitignore --target-version py311"
        _run("ruff", *command.split(), *options.split(), target)


def _write_models_and_requests(target: Path) -> None:
    """The generator writes a whole client, of which only these parts are used."""
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder) / "whole"
        _run(
            "openapi_python_client",
            "generate",
            "--meta=none",
            "--fail-on-warning",
            f"--path={SPEC}",
            f"--config={HERE / 'generator.yaml'}",
            f"--custom-template-path={HERE / 'templates'}",
            f"--output-path={whole}",
        )
        shutil.copytree(whole / "models", target / "models")
        shutil.copy(whole / "types.py", target)
        shutil.copy(whole / "api" / "__init__.py", target / "requests.py")


def _run(module: str, *arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", module, *arguments], check=True)


if __name__ == "__main__":
    generate(Path(sys.argv[1]) if sys.argv[1:] else PACKAGE / "_generated")
