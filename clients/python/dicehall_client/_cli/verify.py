import contextlib
import json
import re
from pathlib import Path
from typing import Any

import click

from .. import Client
from .._errors import APIError, DicehallError, NotFound, VerificationFailed
from .._keyring import noted_commitments
from .._links import bare_id, find_tournament_link, parse_game_link
from .._verify import verify_round
from .._verify.variants import is_built_in
from .._words import own_rules
from .exports import kind_of_export, verify_players_export, verify_tournaments_export
from .options import service_url, url_option

_FORM_OF_AN_EXPORT = (
    "An export has one JSON object on each line, and the player's or the tournament's comes first."
)


@click.command()
@click.argument("source", metavar="LINK_OR_FILE")
@click.option(
    "--round",
    "number",
    type=click.IntRange(min=1),
    help="The round to check. Default: the latest that has finished.",
)
@click.option("--commitment", help="The commitment as you noted it before the round.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save the round's record to this file.",
)
@url_option
def verify(
    source: str, number: int | None, commitment: str | None, save: Path | None, url: str | None
) -> None:
    """Check that a round's rolls follow from its commitment, and its result from its rolls.

    It takes the link or id of a room, a game or a tournament, a saved record, or an export.
    """
    path = Path(source)
    if "://" in source or (bare_id(source) and not path.exists()):
        link = parse_game_link(source)
        url = service_url(url or link[0], []) if link else service_url(url, [source])
        with Client(url, retry_for=5) as client:
            if _is_tournament(url, source):
                count = client.verify_tournament(source, commitment)
                click.echo(
                    f"The points follow from the games, and the games from their dice: {count}."
                )
                if not is_built_in(variant := client.tournament(source).variant.id):
                    click.echo(own_rules(variant))
                return
            record = _game(client, link[1]) if link else _round(client, source, number)
        commitment = commitment or noted_commitments(url, record["room_id"]).get(record["round"])
    elif kind := kind_of_export(path):
        if number or save or (commitment and kind == "player"):
            raise click.UsageError("--round, --commitment and --save are for one round.")
        if kind == "player":
            verify_players_export(path)
        else:
            verify_tournaments_export(path, commitment)
        return
    else:
        record = _read(path)
    if save:
        try:
            save.write_text(json.dumps(record, indent=2))
        except OSError as error:
            raise click.FileError(str(save), error.strerror) from None
    rolls = verify_round(record, commitment)
    found = {0: "it has no rolls to check against", 1: "its one roll follows from"}.get(
        rolls, f"all {rolls} rolls follow from"
    )
    click.echo(f"Round {record['round']:.0f}: {found} the commitment.")
    if rolls.rules_from_record:
        click.echo(own_rules(record["variant"]["id"]))
    if not rolls.commitment_was_noted:
        click.echo(f"Compare it with the one noted before play: {record['fairness']['commitment']}")


def _is_tournament(url: str, source: str) -> bool:
    if bare_id(source):
        # With no second try, since the id may be of a room, which needs no database.
        with Client(url, retry_for=0) as client, contextlib.suppress(DicehallError):
            return bool(client.tournament(source))
    return bool(find_tournament_link(source))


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
            if (game_id := bare_id(source)) and not number:
                return _game(client, game_id)
        raise
    number = number or _round_in(source)
    record = room.record(number)
    if record["fairness"]["scheme"] == 2:
        return _game(client, record["game_id"])
    if record["room_id"] != room.id or number not in (None, record["round"]):
        raise VerificationFailed("The service sent the record of another round.")
    return record


def _round_in(url: str) -> int | None:
    last = re.search(r"/rounds/([0-9]+)\W*$", url)
    return int(last[1]) if last else None


def _read(path: Path) -> dict[str, Any]:
    """A round's record. An export that was saved in another form ends here too."""
    try:
        saved = path.read_bytes()
        record = json.loads(saved)
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None
    except ValueError as error:
        if b"\0" in saved:
            cause = "is not in UTF-8, and may be in UTF-16. Save it as UTF-8."
        elif "Extra data" in str(error):
            cause = f"has several JSON values, but is not an export. {_FORM_OF_AN_EXPORT}"
        else:
            cause = f"is not JSON: {error}."
        raise VerificationFailed(f"{path} {cause}") from None
    if not isinstance(record, dict):
        kind = "one JSON array" if isinstance(record, list) else "no JSON object"
        raise VerificationFailed(f"{path} is {kind}. {_FORM_OF_AN_EXPORT}")
    return record
