"""The `dicehall-client` command."""

from typing import Any

import click

from .._errors import DicehallError
from .bot import bot
from .history import history
from .play import play
from .tournament import tournament
from .verify import verify


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (DicehallError, OSError) as error:
            if isinstance(error, BrokenPipeError):
                raise
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dicehall-client")
def main() -> None:
    """Play on a service, run a bot or a tournament, list your games, or check a round's dice."""


for command in (play, bot, tournament, history, verify):
    main.add_command(command)
