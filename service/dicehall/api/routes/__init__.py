"""The routes. Each module here is one resource, with its shapes, error codes and examples."""

from importlib import import_module
from pkgutil import iter_modules

from dicehall.api.operations import Routes

RESOURCES: list[Routes] = sorted(
    (import_module(f"{__name__}.{module.name}").routes for module in iter_modules(__path__)),
    key=lambda resource: resource.place,
)
OPERATIONS = [operation for resource in RESOURCES for operation in resource.operations]
