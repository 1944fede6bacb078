"""Finding the server that a running service started."""

from pathlib import Path

from dicehall.common.errors import CannotStart


def running_url(data_dir: Path) -> str:
    """The URL of the server that was last started on this folder."""
    try:
        return (data_dir / "redis.url").read_text()
    except OSError:
        raise CannotStart(f"No service has run on {data_dir}. Give --redis-url.") from None
