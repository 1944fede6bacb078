"""The process in which a node solves rules. It reads them as JSON, and writes their solution."""

import os
import sys

import msgspec

from dicehall_engine.strategy.solutions import solve
from dicehall_engine.variants import unlisted_variant
from dicehall_engine.variants.definition import Rules

# Moves come first. With a higher number, a busy machine would hardly solve at all.
_NICENESS = 5


def main() -> None:
    os.nice(_NICENESS)
    node = os.getppid()

    def stop_if_orphaned(done: float) -> None:
        if os.getppid() != node:
            sys.exit(1)

    rules = msgspec.json.decode(sys.stdin.buffer.read(), type=Rules)
    sys.stdout.buffer.write(solve(unlisted_variant(rules), stop_if_orphaned).encode())


if __name__ == "__main__":
    main()
