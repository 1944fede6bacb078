from typing import Annotated

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.core.notices.shapes import Notice
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import count_in
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player_even_if_banned
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, PageQuery, described


class NoticesQuery(PageQuery, kw_only=True):
    unread: Annotated[bool, described("Only those that have not been read.")] = False


class NoticeList(Struct):
    items: list[Notice]
    next: str | None


class ReadNoticesRequest(Body):
    through: Annotated[str, described("The id of the latest notice that the player has seen.")]


class UnreadNotices(Struct):
    unread_notices: int


@get("/v1/me/notices", opt=Opt(costly=True))
async def list_notices(
    core: NamedDependency[Core], player: CurrentPlayer, params: NamedDependency[NoticesQuery]
) -> NoticeList:
    """List the caller's notices

    The latest first. A player's latest 100 are kept, each for 30 days.
    """
    before_ms = count_in(params.after)
    wanted = [
        each
        for each in reversed((await core.notices.of(player.id)).notices)
        if not (params.unread and each.read)
        and not (params.after and clock.to_ms(each.created_at) >= before_ms)
    ]
    page, more = wanted[: params.limit], wanted[params.limit :]
    return NoticeList(page, str(clock.to_ms(page[-1].created_at)) if more else None)


@post("/v1/me/notices/read", status_code=200, opt=Opt(problems=["notice_not_found"]))
async def read_notices(
    request: Call, player: CurrentPlayer, data: JSONBody[ReadNoticesRequest]
) -> UnreadNotices:
    """Mark notices as read

    That one and all before it, for all of the player's devices.
    """
    notices = request.core.notices
    await notices.mark_read(player.id, ids.as_made(data.through))
    return UnreadNotices((await notices.counts_of(player.id)).unread)


def _examples() -> list[object]:
    notice = sample.notice()
    return [NoticeList([notice], None), ReadNoticesRequest(notice.id), UnreadNotices(0)]


router = Router(
    "/",
    route_handlers=[list_notices, read_notices],
    tags=["Notices"],
    guards=[require_player_even_if_banned],
    opt=RouterOpt(examples=_examples, unions={"Notice": Notice}),
)
