"""Rules as the commands take them: a file, or a built-in variant's id with its options."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from dicehall_engine.errors import Refusal
from dicehall_engine.variants import BUILT_IN, Variant, get_variant, load_rules
from dicehall_engine.variants.base import Options
from dicehall_engine.variants.sheet import SheetVariant

option_option = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule, such as joker=free.",
)


def rules_in(file: Path) -> SheetVariant:
    try:
        return load_rules(json.loads(file.read_bytes()))
    except OSError as error:
        raise click.UsageError(f"Cannot read {file}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise click.UsageError(f"{file} is not JSON in UTF-8. {error}.") from None
    except Refusal as refusal:
        raise click.UsageError(f"{file}: {refusal.detail}") from None


def variant_named(name: str, options: Sequence[str]) -> tuple[Variant, Options]:
    """Under its default options, and a value for each of them."""
    try:
        variant = get_variant(name)
    except Refusal:
        if not Path(name).exists():
            ids = ", ".join(BUILT_IN)
            raise click.UsageError(
                f"Unknown variant. Name a file of rules, or one of: {ids}."
            ) from None
        variant = rules_in(Path(name))
    try:
        return variant, variant.complete_options(dict(each.partition("=")[::2] for each in options))
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
