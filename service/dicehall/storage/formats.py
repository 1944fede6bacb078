"""The numbers of the stored formats. What a release has stored must open in every later one.

A room or player is written in the lowest format that holds it, so that earlier releases' nodes can
go on serving it during an upgrade. It never goes back to a lower one.

Beside its `format`, which a node must know to read it, a room may have a `writer`, which a node
must know to change it. That is for a later release's additions, which this one would drop.
"""

from dicehall.common.errors import Unavailable

FIRST_FORMAT, FORMAT = 1, 2


def require_known(format: bytes | int) -> int:
    if int(format) > FORMAT:
        raise from_a_later_release("stored format")
    return int(format)


def from_a_later_release(what: str) -> Unavailable:
    return Unavailable(
        "node_outdated", f"This node does not know this {what}. Try again once it is upgraded.", 5
    )
