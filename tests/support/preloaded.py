"""All that the fork server imports, so that no command has to."""

import gc
import importlib

# The libraries import most of these only when a node first needs them.
for name in (
    "aiosqlite",
    "anyio._backends._asyncio",
    "asyncpg",
    "dicehall.app.contract.portable",
    "dicehall.arena.report",
    "dicehall.arena.running",
    "dicehall.cli",
    "dicehall.cli.admin.moving",
    "dicehall.node.server",
    "dicehall_client._cli",
    "encodings.idna",
    "httpcore",
    "litestar.middleware.allowed_hosts",
    "litestar.middleware.csrf",
    "litestar.plugins.attrs",
    "litestar.plugins.pydantic",
    "rich.progress",
    "sqlalchemy.dialects.postgresql.asyncpg",
    "sqlalchemy.dialects.sqlite.aiosqlite",
    "uvicorn.lifespan.on",
    "uvloop",
):
    importlib.import_module(name)

# Or each fork's first collection would touch, and so copy, every page.
gc.freeze()
