"""A curl command for each operation, which succeeds when it is pasted after the first steps."""

import json
import re
from typing import Any

from dicehall.http.routes import PATH_PARAMETERS, Operation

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
played() { finished; GAME=$(curl -s $API/v1/rooms/$ROOM/rounds/1 | field game_id); sleep 1; }
someone() { PLAYER=$(curl -s -X POST $API/v1/players -H "X-API-Key: $KEY" | field id); }
reported() { post /reports '{"player_id": "'$PLAYER'", "reason": "name"}' | field id; }
tournament() {
  TOURNAMENT=$(post /tournaments '{"variant": "yatzy", "format": "same_dice"}' | field id)
}
my_id() { curl -s $API/v1/me -H "Authorization: Bearer $TOKEN" | field id; }
invited() { new_room '"seats": [{"kind": "open", "reserved_for": "'$(my_id)'"}]'; }
"""


def command_for(operation: Operation, described: dict[str, Any]) -> str:
    url = re.sub(r"{(\w+)}", lambda name: PATH_PARAMETERS[name[1]].shell, operation.path)
    flags = "" if operation.method == "GET" else f" -X {operation.method}"
    url = f'"$API{url}?{operation.shell_query}"' if operation.shell_query else f"$API{url}"
    parts = [f"curl -s{' -N --max-time 2' if operation.is_stream else flags} {url}"]
    if any("bearer" in each for each in described["security"]):
        parts.append('-H "Authorization: Bearer $TOKEN"')
    if operation.shell_key:
        parts.append('-H "X-API-Key: $KEY"')
    if body := described.get("requestBody", {}).get("content", {}).get("application/json"):
        text = json.dumps(body["example"])
        for example, variable in operation.shell_values.items():
            text = text.replace(example, f"'{variable}'")
        parts += [f"-d '{text}'"] if body["example"] else []
    before = operation.shell_before or ("rolled" if "{room_id}" in operation.path else "")
    return "\n".join(filter(None, [before, " \\\n  ".join(parts), operation.shell_after]))
