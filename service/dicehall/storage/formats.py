"""The number of the stored format. What a release has stored must open in every later one."""

from dicehall.common.errors import Unavailable

FORMAT = b"1"


def require_known(format: bytes) -> None:
    if format != FORMAT:
        raise from_a_later_release("stored format")


def from_a_later_release(what: str) -> Unavailable:
    return Unavailable(
        "node_outdated", f"This node does not know this {what}. Try again once it is upgraded.", 5
    )
