"""A curl command for each operation, which succeeds when it is pasted after the first steps."""

import json
import re
from typing import Any

FIRST_STEPS = """\
field() { grep -o "\\"$1\\":\\"[^\\"]*" | sed -n '1s/.*"//p'; }
TOKEN=$(curl -s -X POST $API/v1/players | field token)
ROOM=$(curl -s $API/v1/rooms -H "Authorization: Bearer $TOKEN" \\
  -d '{"variant": "yahtzee", "seats": [{"kind": "player"}], "auto_start": true}' | field id)
curl -s -X POST $API/v1/rooms/$ROOM/roll -H "Authorization: Bearer $TOKEN"
"""

SCENES = """\
post() { curl -s $API/v1$1 -H "Authorization: Bearer $TOKEN" -d "$2"; }
new_player() { TOKEN=$(post /players | field token); }
new_room() { ROOM=$(post /rooms '{"variant": "'${2:-yahtzee}'", '"$1}" | field id); }
lobby() { new_room '"seats": [{"kind": "player"}, {"kind": "computer"}]'; }
alone() { new_room '"seats": [{"kind": "player"}], "auto_start": true' $1; }
rolled() { alone $1; post /rooms/$ROOM/roll >/dev/null; }
finished() { rolled; post /rooms/$ROOM/resign >/dev/null; }
my_id() { curl -s $API/v1/me -H "Authorization: Bearer $TOKEN" | field id; }
invited() { new_room '"seats": [{"kind": "open", "reserved_for": "'$(my_id)'"}]'; }
"""

_VALUES = {
    "room_id": "$ROOM",
    "player_id": "$(my_id)",
    "token_id": "$(post /me/tokens | field token_id)",
}
# An operation on a room that is not named here gets a new one, just after its first roll.
_BEFORE = {
    "join_room": "invited",
    "decline": "invited",
    "start_round": "lobby",
    "change_seat": "lobby",
    "leave_seat": "lobby",
    "stand": "rolled poker-dice",
    "vote_rematch": "finished",
    "list_rounds": "finished",
    "get_round": "finished",
    "review_round": "finished",
    "get_seek": """post /me/seek '{"variant": "yatzy"}' >/dev/null""",
}
_AFTER = {
    "erase_player": "new_player",
    "replace_token": "new_player",
    "abandon": "# This is refused, since nobody else is on turn and gone.",
}


def command_for(method: str, path: str, operation: dict[str, Any]) -> str:
    examples = {each["name"]: each.get("example") for each in operation["parameters"]}
    url = re.sub(r"{(\w+)}", lambda name: _VALUES.get(name[1], str(examples[name[1]])), path)
    is_stream = "text/event-stream" in operation["responses"].get("200", {}).get("content", {})
    flags = " -N --max-time 2" if is_stream else "" if method == "get" else f" -X {method.upper()}"
    parts = [f"curl -s{flags} $API{url}"]
    if operation["security"]:
        parts.append('-H "Authorization: Bearer $TOKEN"')
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        parts += [f"-d '{json.dumps(body['example'])}'"] if body["example"] else []
    name = operation["operationId"]
    before = _BEFORE.get(name, "rolled" if "room_id" in examples else None)
    return "\n".join(filter(None, [before, " \\\n  ".join(parts), _AFTER.get(name)]))
