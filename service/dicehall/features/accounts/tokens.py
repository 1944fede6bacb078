from datetime import UTC, datetime

from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.common import clock
from dicehall.core import Core
from dicehall.core.players import tokens
from dicehall.core.players.tokens import TokenKind, TokenNote
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import count_in
from dicehall.http.guards import require_any_token, require_player
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes, path_parameter
from dicehall.http.shapes import Body, Name, PageQuery, page_of
from dicehall_engine.names import check_person_name

from .players import Credentials

routes = Routes("Players", place=12)

_TOKEN = "/v1/me/tokens/" + path_parameter(
    "token_id",
    "From the list of tokens.",
    sample.TOKEN_ID,
)

declare_problems(
    {
        404: {"token_not_found": "The player has no such token."},
        409: {"last_token": "Without this token, the player could never be reached again."},
    }
)


class AddTokenRequest(Body, kw_only=True):
    label: Name | None = None


class NewToken(Struct):
    """Another token for the same player. It is shown only now, so keep it."""

    token_id: str
    token: str
    label: str | None
    created_at: datetime


class TokenInfo(Struct):
    """A token, without its secret. One of `kind` app came from signing in by external id."""

    token_id: str
    label: str | None
    created_at: datetime | None
    kind: TokenKind
    current: bool
    last_used_at: datetime


class TokenList(Struct):
    items: list[TokenInfo]
    next: str | None


@routes.post(
    "/v1/me/tokens", status_code=201, guards=[require_player], problems="invalid_name rate_limited"
)
async def add_token(request: Call, data: JSONBody[AddTokenRequest]) -> NewToken:
    """Add a device

    A player has at most 20 such tokens. Another displaces the one that is longest unused.
    """
    label = check_person_name(data.label, "label")
    await request.core.limiter.spend_change(request.player.id)
    token, note = await request.core.players.add_token(request.token, label)
    return NewToken(
        tokens.token_id(tokens.hash_of(token)), token, label, clock.from_ms(note.used_ms)
    )


@routes.get("/v1/me/tokens", guards=[require_player])
async def list_tokens(request: Call, params: NamedDependency[PageQuery]) -> TokenList:
    """List the caller's tokens

    Oldest first. `current` marks the one that was sent.
    """
    await request.profile()
    items, skipped = (
        await tokens_of(request.core, request.player.id, request.player.token_hash),
        count_in(params.after),
    )
    return TokenList(*page_of(items[skipped:], skipped, params.limit))


@routes.delete(
    _TOKEN, status_code=204, guards=[require_player], problems="token_not_found last_token"
)
async def remove_token(request: Call) -> None:
    """End a token

    It can change nothing of the player from now on. Its moves, streams and tickets stop within 5
    seconds.
    """
    await request.core.players.remove_token(request.player, request.path_params["token_id"])


@routes.post(
    "/v1/me/token",
    guards=[require_any_token],
    headers=("Idempotency-Key",),
)
async def replace_token(request: Call, data: JSONBody[Body]) -> Credentials:
    """End every token, and get one new one

    With a random `Idempotency-Key` of 16 characters or more, a repeat within a minute gets the same
    new token. Keep that key as secret as a token.
    """
    token = await request.core.players.replace_token(request.token, request.idempotency_key or b"")
    player = request.context.noted["player"] = tokens.player_id_of(token)
    return Credentials(player, token)


async def tokens_of(core: Core, player: str, current: bytes) -> list[TokenInfo]:
    notes = await core.player_store.tokens(player)
    hashes = sorted(notes, key=lambda each: (notes[each].created_ms or 0, each))
    return [_info(each, notes[each], current) for each in hashes]


def _info(token_hash: bytes, note: TokenNote, current: bytes) -> TokenInfo:
    return TokenInfo(
        token_id=tokens.token_id(token_hash),
        label=note.label,
        created_at=clock.from_ms(note.created_ms) if note.created_ms else None,
        kind=note.kind,
        current=token_hash == current,
        last_used_at=clock.from_ms(note.used_ms),
    )


@routes.examples
def _examples() -> list[object]:
    at = datetime(2026, 1, 1, 12, tzinfo=UTC)
    return [
        Body(),
        AddTokenRequest(label="Tablet"),
        NewToken(sample.TOKEN_ID, "keep-this-token-secret", "Tablet", at),
        TokenList([TokenInfo(sample.TOKEN_ID, "Tablet", at, "device", True, at)], None),
    ]
