import contextlib
import json
from pathlib import Path
from typing import Any

import click

from .. import Client
from .._errors import APIError, NotFound, VerificationFailed
from .._keyring import noted_commitments
from .._links import find_tournament_link, parse_game_link
from .._verify import verify_round
from .exports import is_export, verify_export
from .options import service_url, url_option


@click.command()
@click.argument("source", metavar="LINK_OR_FILE")
@click.option("--round", "number", type=click.IntRange(min=1), help="Default: the latest finished.")
@click.option("--commitment", help="The commitment as you noted it before the round.")
@click.option(
    "--save", type=click.Path(dir_okay=False, path_type=Path), help="Keep the record here."
)
@url_option
def verify(
    source: str, number: int | None, commitment: str | None, save: Path | None, url: str | None
) -> None:
    """Check that a round's rolls follow from its commitment, and its result from its rolls.

    It takes a room's or a game's link or id, a tournament's link, a saved record, or an export.
    """
    if find_tournament_link(source):
        with Client(service_url(url, [source]), retry_for=5) as client:
            count = client.verify_tournament(source, commitment)
        click.echo(f"The points follow from the games, and the games from their dice: {count}.")
        return
    if "://" in source or (source.isalnum() and not Path(source).exists()):
        link = parse_game_link(source)
        url = service_url(url or link[0], []) if link else service_url(url, [source])
        with Client(url, retry_for=5) as client:
            record = _game(client, link[1]) if link else _round(client, source, number)
        commitment = commitment or noted_commitments(url, record["room_id"]).get(record["round"])
    elif is_export(Path(source)):
        if number or commitment or save:
            raise click.UsageError("--round, --commitment and --save are for one round.")
        verify_export(Path(source))
        return
    else:
        record = _read(Path(source))
    if save:
        try:
            save.write_text(json.dumps(record, indent=2))
        except OSError as error:
            raise click.FileError(str(save), error.strerror) from None
    rolls = verify_round(record, commitment)
    click.echo(f"Round {record['round']:.0f}: all {rolls} rolls follow from the commitment.")
    if not rolls.commitment_was_noted:
        click.echo(f"Compare it with the one noted before play: {record['fairness']['commitment']}")


def _game(client: Client, game_id: str) -> Any:
    game = client.game(game_id)
    if game.id != game_id:
        raise VerificationFailed("The service sent another game.")
    return game.to_dict()


def _round(client: Client, source: str, number: int | None) -> Any:
    try:
        room = client.room(source)
    except NotFound:
        # A bare id may be a game's.
        with contextlib.suppress(APIError):
            if source.isalnum() and not number:
                return _game(client, source)
        raise
    number = number or _round_in(source)
    record = room.record(number)
    if record["fairness"]["scheme"] == 2:
        return _game(client, record["game_id"])
    if record["room_id"] != room.id or number not in (None, record["round"]):
        raise VerificationFailed("The service sent the record of another round.")
    return record


def _round_in(url: str) -> int | None:
    last = url.rpartition("/rounds/")[2]
    return int(last) if last.isdecimal() else None


def _read(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None
    except ValueError as error:
        raise VerificationFailed(f"{path} is not JSON: {error}.") from None
