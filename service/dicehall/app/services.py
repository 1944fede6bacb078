"""Making each feature's service."""

import re
from typing import Any, TypeVar, get_type_hints

from litestar.di import Provide

from dicehall.common.settings import Settings
from dicehall.core import Core

from .features import FEATURES

_Service = TypeVar("_Service")


class Services:
    def __init__(self, settings: Settings) -> None:
        self.core = Core(settings)
        self._by_class: dict[type[Any], Any] = {Core: self.core}
        for service in filter(None, (feature.service for feature in FEATURES)):
            needs = get_type_hints(service.__init__)
            needs.pop("return", None)
            self._by_class[service] = service(**{name: self[each] for name, each in needs.items()})

    def __getitem__(self, service: type[_Service]) -> _Service:
        found: _Service = self._by_class[service]
        return found

    def as_dependencies(self) -> dict[str, Provide]:
        return {_snake_case(each.__name__): self._provider(each) for each in self._by_class}

    def _provider(self, service: type[Any]) -> Provide:
        def provide() -> Any:
            return self[service]

        return Provide(provide, sync_to_thread=False)


def _snake_case(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
