"""An operator's commands. They work on the stores directly, beside the running service."""

import click

from . import players, records, stores
from .copy import copy


@click.group(commands=[*players.COMMANDS, *records.COMMANDS, *stores.COMMANDS, copy])
def admin() -> None:
    """Look at, moderate or remove what is stored, with the settings of the service's nodes."""
