"""Long calculations as generators, so that a caller can do other things between their steps."""

from collections.abc import Generator, Hashable, MutableMapping
from typing import TypeVar

_Result = TypeVar("_Result")

Steps = Generator[None, None, _Result]


def at_once(steps: Steps[_Result]) -> _Result:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: _Result = done.value
        return result


def remembered(
    results: MutableMapping[Hashable, _Result], key: Hashable, steps: Steps[_Result]
) -> Steps[_Result]:
    """A cache's decorator would remember the generator, and not its result."""
    if key not in results:
        results[key] = yield from steps
    return results[key]
