"""The number of the stored format. What a release has stored must open in every later one.

Everything is written in this format, and a room or player in an earlier one is converted when it is
first read. A node refuses a later one, so that a forgotten old node does no damage.
"""

from dicehall.common.errors import Unavailable

FORMAT = 4


def require_known(format: bytes | int) -> int:
    if int(format) > FORMAT:
        raise from_a_later_release("stored format")
    return int(format)


def from_a_later_release(what: str) -> Unavailable:
    return Unavailable(
        "node_outdated", f"This node does not know this {what}. Try again once it is upgraded.", 5
    )
