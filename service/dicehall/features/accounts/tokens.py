from datetime import UTC, datetime
from typing import Annotated

from litestar import Router, delete, get, post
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
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_any_token, require_player
from dicehall.http.paths import in_path
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, Name, Page, PageQuery, page_of
from dicehall_engine.names import check_person_name

from .players import Credentials

TokenId = Annotated[str, in_path("From the list of tokens.", sample.TOKEN_ID)]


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


@post("/v1/me/tokens", guards=[require_player], opt=Opt(problems=["invalid_name", "rate_limited"]))
async def add_token(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    data: JSONBody[AddTokenRequest],
) -> NewToken:
    """Add a device

    A player has at most 20 such tokens. Another displaces the one that is longest unused.
    """
    label = check_person_name(data.label, "label")
    await core.limiter.spend_change(player.id)
    token, note = await core.players.add_token(request.token, label)
    return NewToken(
        tokens.token_id(tokens.hash_of(token)), token, label, clock.from_ms(note.used_ms)
    )


@get("/v1/me/tokens", guards=[require_player])
async def list_tokens(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    params: NamedDependency[PageQuery],
) -> Page[TokenInfo]:
    """List the caller's tokens

    Oldest first. `current` marks the one that was sent.
    """
    await request.profile()
    items = await tokens_of(core, player.id, player.token_hash)
    skipped = count_in(params.after)
    return page_of(items[skipped:], skipped, params.limit)


@delete(
    "/v1/me/tokens/{token_id:str}",
    guards=[require_player],
    opt=Opt(problems=["token_not_found", "last_token"]),
)
async def remove_token(
    core: NamedDependency[Core], player: CurrentPlayer, token_id: TokenId
) -> None:
    """End a token

    It can change nothing of the player from now on. Its moves, streams and tickets stop within 5
    seconds.
    """
    await core.players.remove_token(player, token_id)


@post(
    "/v1/me/token",
    status_code=200,
    guards=[require_any_token],
    opt=Opt(headers=["Idempotency-Key"]),
)
async def replace_token(
    request: Call, core: NamedDependency[Core], data: JSONBody[Body]
) -> Credentials:
    """End every token, and get one new one

    With a random `Idempotency-Key` of 16 characters or more, a repeat within a minute gets the same
    new token. Keep that key as secret as a token.
    """
    token = await core.players.replace_token(request.token, request.idempotency_key or b"")
    id = request.context.noted["player"] = tokens.player_id_of(token)
    return Credentials(id, token)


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


def _examples() -> list[object]:
    at = datetime(2026, 1, 1, 12, tzinfo=UTC)
    return [
        Body(),
        AddTokenRequest(label="Tablet"),
        NewToken(sample.TOKEN_ID, "keep-this-token-secret", "Tablet", at),
        Page([TokenInfo(sample.TOKEN_ID, "Tablet", at, "device", True, at)], None),
    ]


router = Router(
    "/",
    route_handlers=[add_token, list_tokens, remove_token, replace_token],
    tags=["Players"],
    opt=RouterOpt(examples=_examples),
)
