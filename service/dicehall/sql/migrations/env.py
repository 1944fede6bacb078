"""Alembic runs this, with the options that `schema.migrate` gives it."""

from alembic import context

context.configure(**context.config.attributes, render_as_batch=True)
context.run_migrations()
