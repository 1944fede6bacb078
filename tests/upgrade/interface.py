"""All that programs may rely on: the API, the error codes, the commands and the Python names.

`python -m tests.upgrade.interface NUMBER` records it as that release. Do that only while the tests
pass.
"""

import inspect
import json
import sys
from pathlib import Path

import msgspec

import dicehall_client
import dicehall_engine
from dicehall import cli
from dicehall.api.contract.document import document
from dicehall.api.problems import STATUS_OF
from dicehall.api.routes import OPERATIONS
from dicehall_client import _cli

FOLDER = Path(__file__).parent / "released"


def without_prose(node):
    if isinstance(node, list):
        return list(map(without_prose, node))
    if not isinstance(node, dict):
        return node
    # A field that is itself called `example` or `title` has a schema for its value.
    prose = {key for key in ("summary", "description", "title") if isinstance(node.get(key), str)}
    prose |= {"example"} if "schema" in node else set()
    return {key: without_prose(value) for key, value in node.items() if key not in prose}


def offered_names():
    names = {f"error {status} {code}" for code, status in STATUS_OF.items()}
    names.update(_options("dicehall", cli.main), _options("dicehall-client", _cli.main))
    for module in (dicehall_engine, dicehall_client, dicehall_client.models):
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            # The models' own fields are held by the document.
            names.update([path] if module is dicehall_client.models else _members(path, value))
    return names


def body_defaults(operations=OPERATIONS):
    """The document gives these in words only, so they are read from the bodies' own types."""
    return {
        line
        for each in operations
        if each.body
        for line in _defaults(each.route.__name__, msgspec.inspect.type_info(each.body))
    }


def _defaults(path, shape):
    if tag := getattr(shape, "tag", None):
        path += f"[{tag}]"
    for field in getattr(shape, "fields", ()):
        default = field.default
        if field.default_factory is not msgspec.NODEFAULT:
            default = field.default_factory()
        if not field.required:
            value = None if default in (msgspec.NODEFAULT, msgspec.UNSET) else default
            yield f"{path}.{field.name} = {msgspec.json.encode(value).decode()}"
        yield from _defaults(f"{path}.{field.name}", field.type)
    for name in ("type", "item_type"):
        if inner := getattr(shape, name, None):
            yield from _defaults(path, inner)
    for inner in getattr(shape, "types", ()):
        yield from _defaults(path, inner)


def _options(path, command):
    yield path
    for parameter in command.params:
        flags = [flag for flag in (*parameter.opts, *parameter.secondary_opts) if flag[0] == "-"]
        yield from (f"{path} {flag}" for flag in flags)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _options(f"{path} {name}", subcommand)


def _members(path, value):
    yield path
    is_made_by_callers = inspect.isclass(value) and not path.endswith(("Room", "Change"))
    if inspect.isfunction(value) or (is_made_by_callers and not issubclass(value, Exception)):
        for place, parameter in enumerate(inspect.signature(value).parameters.values()):
            yield f"{path}({parameter.name}=)"
            if (
                parameter.kind is not parameter.KEYWORD_ONLY
                and parameter.kind is not parameter.VAR_KEYWORD
            ):
                yield f"{path}({place}: {parameter.name})"
    if inspect.isclass(value) and not issubclass(value, Exception):
        for name in dir(value):
            if not name.startswith("_"):
                yield from _members(f"{path}.{name}", getattr(value, name))


if __name__ == "__main__":
    release = sys.argv[1]
    spec = json.dumps(without_prose(document()), separators=(",", ":"))
    (FOLDER / f"openapi-{release}.json").write_text(f"{spec}\n")
    for name, lines in (("names", offered_names()), ("defaults", body_defaults())):
        (FOLDER / f"{name}-{release}.txt").write_text("\n".join([*sorted(lines), ""]))
