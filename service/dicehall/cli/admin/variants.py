"""The commands that publish and withdraw variants."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from dicehall.cli.rules import rules_in

from .running import admin_command

if TYPE_CHECKING:
    from dicehall.app.features import Services


@admin_command
@click.argument("id")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
async def add_variant(services: Services, id: str, file: Path) -> None:
    """Publish the rules in FILE under this id. Changed rules become its next version."""
    id, _ = await services.core.publishing.publish(id, rules_in(file).definition)
    variant = (await services.core.variants.find(id)).variant
    click.echo(f"Published {variant.id}, version {variant.version}.")


@admin_command
@click.argument("id")
async def withdraw_variant(services: Services, id: str) -> None:
    """Let no new room take this variant. Those that have it go on."""
    await services.core.publishing.withdraw(id)
    click.echo("Withdrawn.")
