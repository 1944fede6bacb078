"""The embedded server's files in a data folder."""

from pathlib import Path

from dicehall.common.errors import CannotStart

MANIFEST = Path("appendonlydir", "appendonly.aof.manifest")
"""It lists the parts of the append-only file."""


def require_data(data_dir: Path) -> None:
    if not (data_dir / MANIFEST).exists():
        raise CannotStart(f"No service has kept data in {data_dir}. Give its --data-dir.")
