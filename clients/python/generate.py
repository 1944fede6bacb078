"""Write `_generated`: models and requests from the OpenAPI document, and the blocking client from
the async one. `make client` runs this. An argument names another folder to write to.
"""

import ast
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import unasync
from openapi_python_client import cli, strings

HERE = Path(__file__).resolve().parent
PACKAGE = HERE / "dicehall_client"
SPEC = HERE.parents[1] / "openapi" / "openapi.json"
CONFIG = {
    "literal_enums": True,
    "content_type_overrides": dict.fromkeys(
        ["text/event-stream", "application/x-ndjson"], "application/json"
    ),
    "post_hooks": [],
}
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
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder) / "whole"
        _run_generator(whole, Path(folder))
        shutil.copytree(whole / "models", target / "models")
        shutil.copy(whole / "types.py", target)
        (target / "requests.py").write_text(_request_builders(whole / "api"))
    (target / "__init__.py").write_text('"""Written by generate.py. Do not edit."""\n')
    for model in (target / "models").glob("*.py"):
        model.write_text(_with_our_base(model.read_text()))
    rule = unasync.Rule(str(PACKAGE / "_async"), str(target / "blocking"), BLOCKING_NAMES)
    unasync.unasync_files(map(str, (PACKAGE / "_async").glob("*.py")), [rule])
    own = 'lint.isort.known-first-party=["dicehall_client"]'
    for command in (f"check --select F401,F811,I --fix-only --config {own}", "format"):
        options = "--isolated --no-cache --quiet --no-respect-gitignore --target-version py311"
        subprocess.run(
            [sys.executable, "-m", "ruff", *f"{command} {options}".split(), target], check=True
        )


def _run_generator(target: Path, scratch: Path) -> None:
    # The generator would call these fields `type_`, `round_` and so on.
    strings.RESERVED_WORDS -= {"type", "round", "next", "format"}
    config, spec = scratch / "config.json", scratch / "openapi.json"
    config.write_text(json.dumps(CONFIG))
    spec.write_text(json.dumps(json.loads(SPEC.read_text(), object_hook=_with_fields_only)))
    paths = {
        "path": spec,
        "config": config,
        "output-path": target,
        "custom-template-path": HERE / "templates",
    }
    options = [f"--{name}={path}" for name, path in paths.items()]
    cli.app(["generate", "--meta=none", "--fail-on-warning", *options], standalone_mode=False)


def _with_fields_only(node: dict[str, Any]) -> dict[str, Any]:
    """Or each model would also be a dictionary, of the fields that it does not know."""
    has_fields = node.get("type") == "object" and "properties" in node
    return node | {"additionalProperties": False} if has_fields else node


def _request_builders(api: Path) -> str:
    """Of each operation's module, only the function that builds its request is of use here."""
    imports, functions = set(), []
    for module in sorted(api.glob("*/*.py")):
        for node in ast.parse(module.read_text()).body:
            if isinstance(node, ast.ImportFrom):
                node.level = min(node.level, 1)
                imports.add(ast.unparse(node))
            elif isinstance(node, ast.FunctionDef) and node.name == "_get_kwargs":
                node.name = module.stem
                functions.append(ast.unparse(node))
    return "\n".join([*sorted(imports), *functions])


def _with_our_base(source: str) -> str:
    """A model with no fields of its own is a dictionary. The others get a short `repr`."""
    if found := re.search(
        r"(?s)class (\w+):.*?additional_properties: dict\[str, (.+?)\] =", source
    ):
        name, value = found.groups()
        imports = "from typing import Any\nfrom dicehall_client._bases import Pairs"
        return f"{imports}\nclass {name}(Pairs[{value}]): pass"
    imported = r"from dicehall_client._bases import Model\n\g<0>"
    source = re.sub(r"^from attrs import define", imported, source, flags=re.MULTILINE)
    return re.sub(
        r"@_attrs_define\s+class (\w+):", r"@_attrs_define(repr=False)\nclass \1(Model):", source
    )


if __name__ == "__main__":
    generate(Path(sys.argv[1]) if sys.argv[1:] else PACKAGE / "_generated")
