"""Reading *metadata*: somebody else's JSON, which must come back the same."""

from typing import Annotated, Any

import msgspec

from dicehall.common.json_text import Metadata
from dicehall_engine.errors import Malformed

from .decoding import body_text
from .shapes import described

MOST_BYTES = 1024
# Well inside what any JSON library can read, with an answer's own levels around it.
MOST_LEVELS = 32

MetadataField = Annotated[
    Metadata,
    described(
        f"Any object of at most {MOST_BYTES} bytes and {MOST_LEVELS} levels, such as an avatar. "
        "The service never looks inside it."
    ),
]

# A number with a point or an exponent keeps its digits, which a float might not.
_decode = msgspec.json.Decoder(float_hook=msgspec.Raw).decode


def metadata_in(body: bytes, field: str = "metadata") -> str | None:
    """From a body that has been decoded once: its JSON text, "" for `{}`, or None if not given."""
    value = _decode(body_text(body)).get(field)
    if not value:
        return None if value is None else ""
    if _is_deeper_than(MOST_LEVELS, value):
        raise Malformed("invalid_request", f"`{field}` is too deep: over {MOST_LEVELS} levels.")
    encoded = msgspec.json.encode(value)
    if len(encoded) > MOST_BYTES:
        raise Malformed(
            "invalid_request",
            f"`{field}` is too large: {len(encoded)} bytes of JSON, and the limit is {MOST_BYTES}.",
        )
    return encoded.decode()


def _is_deeper_than(levels: int, value: Any) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper_than(levels - 1, each) for each in inside)
