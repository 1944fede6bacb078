"""Every permission, by name. Routes and commands ask an `Authority`, and decide nothing."""

from typing import Any, NamedTuple, cast

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from dicehall.common.errors import Unauthenticated
from dicehall.core.limits.quotas import Caller
from dicehall.core.players.identity import player_not_found
from dicehall.core.players.sanctions import Level
from dicehall.core.players.store import Profile
from dicehall.http.call import Call
from dicehall_engine.errors import Forbidden

_KEY_SHOWN = slice(len("key-"), len("key-") + 12)


class Authority(NamedTuple):
    app: str | None
    is_moderator: bool
    key: str | None
    """The start of its SHA-256. None for the operator, at the command line."""

    @classmethod
    def of(cls, caller: Caller) -> "Authority":
        """To govern at all."""
        if not caller.has_key:
            raise Unauthenticated("api_key_required", "Send an app's or a moderator's X-API-Key.")
        if not (caller.quotas.app or caller.quotas.moderator):
            raise Forbidden("not_moderator", "This key names no app, and is not a moderator's.")
        return cls(caller.quotas.app, caller.quotas.moderator, caller.name[_KEY_SHOWN])

    def as_app(self, app: str | None) -> "Authority":
        """For the operator, who may look as one app would."""
        return self._replace(app=app, is_moderator=False) if app else self

    @property
    def level(self) -> Level:
        return "moderator" if self.is_moderator else "app"

    @property
    def only_app(self) -> str | None:
        """Whose players alone it sees. None for everyone's."""
        return None if self.is_moderator else self.app

    def may_govern(self, profile: Profile) -> bool:
        return self.only_app in (None, profile.app)

    def require_to_govern(self, profile: Profile | None) -> Profile:
        """Another app's player is refused just as one who does not exist."""
        if profile is None or not self.may_govern(profile):
            raise player_not_found()
        return profile

    def require_to_overrule(self, made_by: Level | None) -> None:
        if made_by == "moderator" and not self.is_moderator:
            raise Forbidden("not_moderator", "Only a moderator can undo a moderator's decision.")

    def require_to_set_app_metadata(self, profile: Profile) -> None:
        if self.key and not (self.app and self.app == profile.app):
            raise Forbidden("not_an_app", "Only the key of a player's own app sets `app_metadata`.")

    def require_to_publish(self) -> None:
        if not self.is_moderator:
            raise Forbidden("not_moderator", "Only a moderator can publish or withdraw a variant.")

    def require_to_end_tokens(self) -> str:
        """Gives whose."""
        if not self.app:
            raise Forbidden("not_an_app", "This ends one app's tokens. Send a key that names it.")
        return self.app


OPERATOR = Authority(app=None, is_moderator=True, key=None)


async def require_authority(
    connection: ASGIConnection[Any, Any, Any, Any], handler: BaseRouteHandler
) -> None:
    Authority.of(cast(Call, connection).caller)


async def provide_authority(request: Call) -> Authority:
    return Authority.of(request.caller)
