"""Why the engine says no. A refusal never changes anything."""


class Refusal(Exception):
    """A stable `code` for programs, and a `detail` that tells a person what to do."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class Malformed(Refusal):
    """The request could not be right at any time."""


class Unknown(Refusal):
    """The request is about something that does not exist."""


class Forbidden(Refusal):
    """The request is not this player's to make."""


class Illegal(Refusal):
    """The request is well formed, but not allowed now."""
