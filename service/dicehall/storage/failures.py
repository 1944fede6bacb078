"""How a call to Redis can fail."""

from redis.exceptions import RedisError

FAILURES = (RedisError, OSError, TimeoutError)


class NotReplicated(RedisError):
    """The primary has the write, but too few replicas confirmed it in time."""

    def __init__(self, awaited: int, confirmed: int) -> None:
        super().__init__(f"{confirmed} of {awaited} replicas confirmed the write")
        self.missing = awaited - confirmed


def describe(error: BaseException) -> str:
    return " ".join(str(error).split()) or "no answer in time"
