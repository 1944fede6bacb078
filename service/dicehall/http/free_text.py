"""Reading a few sentences that someone has typed, such as a note or a reason."""

import unicodedata

from dicehall_engine.errors import Malformed
from dicehall_engine.names import tidy_name

MOST_CHARACTERS = 1000


def check_text(field: str, text: str | None) -> str | None:
    """As it is kept, or None if it is empty. It may have several lines."""
    text = tidy_name((text or "").replace("\r\n", "\n"))
    if any(unicodedata.category(each) == "Cc" and each not in "\n\t" for each in text):
        raise Malformed("invalid_request", f"`{field}` must not contain control characters.")
    if len(text) > MOST_CHARACTERS:
        raise Malformed(
            "invalid_request",
            f"`{field}` must have at most {MOST_CHARACTERS} characters, not {len(text)}.",
        )
    return text or None
