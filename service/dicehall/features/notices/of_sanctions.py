"""The notices that follow from what a player's hash says has been decided about them.

The hash has only the latest decision of each kind. So whoever replaces one tells of it first, in
case the node that made it died before it could.
"""

from collections.abc import Iterator

from dicehall.common import clock
from dicehall.core import Core
from dicehall.core.notices import shapes
from dicehall.core.notices.shapes import Notice
from dicehall.core.players.store import Profile


def tell_of_sanctions(core: Core) -> None:
    async def tell(player: str) -> None:
        if profile := await core.player_store.profile(player):
            await tell_of_profile(core, player, profile)

    for hook in core.hooks.on_ban, core.hooks.on_renaming, core.hooks.on_unranking:
        hook.append(tell)


async def tell_of_profile(core: Core, player: str, profile: Profile) -> None:
    for at_ms, notice in sorted(_notices_in(profile), key=lambda each: each[0]):
        await core.notices.tell({player: notice}, str(at_ms), at_ms=at_ms)


def _notices_in(profile: Profile) -> Iterator[tuple[int, Notice]]:
    if (ban := profile.ban) and ban.until_ms:
        yield ban.at_ms, shapes.BannedNotice(ban.level, ban.reason, clock.from_ms(ban.until_ms))
        if not ban.holds:
            yield ban.until_ms, shapes.UnbannedNotice("service")
    elif ban:
        yield ban.at_ms, shapes.UnbannedNotice(ban.level)
    if (renaming := profile.renaming) and renaming.by:
        yield renaming.at_ms, shapes.RenamedNotice(renaming.by, renaming.name)
    if unranking := profile.unranking:
        yield unranking.at_ms, shapes.UnrankedNotice(unranking.by)
