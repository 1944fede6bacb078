"""`make load`: run the locust suite against a service of its own."""

import subprocess
import sys
from pathlib import Path

import click

from .servers import dicehall


@click.command()
@click.option("--users", default=100, type=click.IntRange(1, 5000), show_default=True)
@click.option("--seconds", default=60, type=click.IntRange(1, 3600), show_default=True)
@click.option("--think-ms", default=200, type=click.IntRange(min=0), show_default=True)
@click.option("--report", default="build/load.html", type=Path, show_default=True)
def main(users: int, seconds: int, think_ms: int, report: Path) -> None:
    """Play whole games for a while, and fail if a request failed or an event was missed."""
    report.parent.mkdir(parents=True, exist_ok=True)
    with dicehall() as server:
        options = {
            "locustfile": Path(__file__).with_name("locustfile.py"),
            "host": f"http://127.0.0.1:{server.port}",
            "users": users,
            "spawn-rate": 25,
            "run-time": seconds,
            "think-ms": think_ms,
            "html": report,
            "csv": report.with_suffix(""),
        }
        flags = [f"--{name}={value}" for name, value in options.items()]
        command = [sys.executable, "-m", "locust", "--headless", "--only-summary", *flags]
        status = subprocess.run(command, timeout=seconds + 120).returncode
    click.echo(f"The report is in {report}.")
    sys.exit(status)


if __name__ == "__main__":
    main()
