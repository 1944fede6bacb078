"""Long calculations as generators, so that a caller can do other things between their steps."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Generator
from typing import Any, ParamSpec, TypeVar

_Result = TypeVar("_Result")
_Arguments = ParamSpec("_Arguments")

Steps = Generator[None, None, _Result]


def at_once(steps: Steps[_Result]) -> _Result:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: _Result = done.value
        return result


def remembered(
    count: int,
) -> Callable[[Callable[_Arguments, Steps[_Result]]], Callable[_Arguments, Steps[_Result]]]:
    """As `functools.lru_cache`, which would remember the generator and not its result."""

    def decorate(
        calculate: Callable[_Arguments, Steps[_Result]],
    ) -> Callable[_Arguments, Steps[_Result]]:
        results: OrderedDict[Any, _Result] = OrderedDict()

        @functools.wraps(calculate)
        def recall(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Steps[_Result]:
            key = (*arguments, *named.items())
            if key not in results:
                results[key] = yield from calculate(*arguments, **named)
            results.move_to_end(key)
            if len(results) > count:
                results.popitem(last=False)
            return results[key]

        return recall

    return decorate
