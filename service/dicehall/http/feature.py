"""What a feature gives the application."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .routes import Routes
from .schemas import Schemas


@dataclass(frozen=True, kw_only=True)
class Feature:
    service: type[Any] | None = None
    """Made once in each worker, with the `Core` and the earlier services that its parameters name.

    It hooks itself into the core, where it can also ask to be started and stopped. A route gets it
    as a dependency whose name is the class's in snake case.
    """
    routes: Sequence[Routes] = ()
    webhook_shapes: Sequence[type[Any]] = ()
    describe_webhooks: Callable[[Schemas], dict[str, Any]] = lambda schemas: {}
