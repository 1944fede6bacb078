"""What programs may rely on, as the latest release had it: the API, and its bodies' defaults.

`python -m tests.upgrade.interface` records this one's in its place. Do that at a release.
"""

import json
from pathlib import Path

import msgspec

from dicehall.app.contract.document import document
from dicehall.app.features import operations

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


def body_defaults(routes=None):
    """The document gives these in words only, so they are read from the bodies' own types."""
    return {
        line
        for each in routes or operations()
        if each.body
        for line in _defaults(each.name, msgspec.inspect.type_info(each.body))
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


if __name__ == "__main__":
    spec = json.dumps(without_prose(document()), separators=(",", ":"))
    (FOLDER / "openapi.json").write_text(f"{spec}\n")
    (FOLDER / "defaults.txt").write_text("\n".join([*sorted(body_defaults()), ""]))
