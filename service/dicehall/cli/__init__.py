"""The `dicehall` command.

The service takes over a second to import. So that `--help` is quick, these modules import it only
inside the commands that use it.
"""

import json
from typing import Any

import click

from dicehall.common import ids
from dicehall.common.errors import CannotStart
from dicehall.common.options import checked, settings_options
from dicehall.common.settings import Settings
from dicehall_engine.errors import Refusal

from .admin import admin
from .arena import arena
from .solving import build_tables, solve

_HELP = {"help_option_names": ["-h", "--help"], "max_content_width": 100}


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """What the operator must put right is shown as one line, with no traceback."""
        try:
            return super().invoke(ctx)
        except (CannotStart, Refusal) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings=_HELP)
@click.version_option(package_name="dicehall")
def main() -> None:
    """Yatzy, Yahtzee, Poker Dice and any score sheet of your own, as a service."""


@main.command(params=settings_options())
def serve(**values: Any) -> None:
    """Run the service."""
    settings = checked(Settings(**values))
    try:
        # Here, so that the other commands run on Windows.
        from dicehall.node.server import serve as run_service
    except ModuleNotFoundError as error:
        if error.name not in ("fcntl", "resource"):
            raise
        raise click.ClickException(
            "Serving needs Linux or macOS. On Windows, use WSL or the container image."
        ) from None
    run_service(settings)


@main.command()
@click.option("--portable", is_flag=True, help="Print the 3.0 document, for code generators.")
def openapi(portable: bool) -> None:
    """Print the OpenAPI document."""
    from dicehall.app.contract.document import document
    from dicehall.app.contract.portable import portable_document

    click.echo(json.dumps(portable_document() if portable else document(), indent=2))


def _forgiving(group: click.Group) -> click.Group:
    """Have its commands read ids and choices as the routes do."""
    for parameter in (each for command in group.commands.values() for each in command.params):
        if parameter.name in ids.FIELDS:
            parameter.type = click.types.convert_type(ids.as_made)
        elif isinstance(parameter.type, click.Choice):
            parameter.type.case_sensitive = False
    return group


main.add_command(_forgiving(admin))
main.add_command(arena)
main.add_command(solve)
main.add_command(build_tables)
