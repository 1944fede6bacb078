"""A curl command for each operation, from the document and what `web/docs.toml` adds to it."""

import json
from typing import Any

from .operations import Operation


def command_for(operation: Operation, described: dict[str, Any], shell: dict[str, Any]) -> str:
    own = shell["routes"].get(operation.name, {})
    examples = {each["name"]: each.get("example") for each in described["parameters"]}
    url = "$API" + operation.path.format_map(examples | shell["parameters"])
    url = f'"{url}?{own["query"]}"' if "query" in own else url
    flags = "" if operation.method == "GET" else f" -X {operation.method}"
    parts = [f"curl -s{' -N --max-time 2' if operation.is_stream else flags} {url}"]
    if {"bearer": []} in described["security"]:
        parts.append('-H "Authorization: Bearer $TOKEN"')
    if {"apiKey": []} in described["security"] or own.get("key"):
        parts.append('-H "X-API-Key: $KEY"')
    body = described.get("requestBody", {}).get("content", {}).get("application/json")
    if body and body["example"]:
        text = json.dumps(body["example"])
        for example, variable in own.get("body", {}).items():
            text = text.replace(example, f"'{variable}'")
        parts.append(f"-d '{text}'")
    usual = next((line for part, line in shell["before"].items() if part in operation.path), "")
    lines = [own.get("before", usual), " \\\n  ".join(parts), own.get("after")]
    return "\n".join(filter(None, lines))
