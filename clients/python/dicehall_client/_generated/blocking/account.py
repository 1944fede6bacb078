"""What a player can see and change of their own."""

import contextlib
from collections.abc import Generator, Sequence
from typing import Literal

from dicehall_client import models
from dicehall_client._arguments import Metadata, given, with_fields
from dicehall_client._generated import models as bodies
from dicehall_client._generated import requests
from dicehall_client._messages import inbox_message, notice_from

from .session import Session


class Account:
    _session: Session

    @property
    def token(self) -> str | None:
        """Keep this to be the same player again. None until a player has been made."""
        return self._session.token

    def identify(self) -> str:
        """The player's public id. This makes the player, or checks a restored token."""
        return self._session.identify()

    def me(self) -> models.Identity:
        """The player's name and settings."""
        return models.Identity.from_dict(self._session.ask(requests.get_player()))

    def change_me(
        self,
        *,
        name: str | None = None,
        accepts_invitations: bool | None = None,
        metadata: Metadata | None = None,
    ) -> models.Identity:
        """Change what is given, and leave the rest. `metadata` is replaced whole."""
        body = bodies.ChangePlayerRequest(name, accepts_invitations)
        request = with_fields(
            requests.change_player(body=body), given(metadata=metadata)
        )
        return models.Identity.from_dict(self._session.ask(request))

    def add_token(self, label: str | None = None) -> models.NewToken:
        """Another token for this player, for another device."""
        request = requests.add_token(body=bodies.AddTokenRequest(label))
        return models.NewToken.from_dict(self._session.ask(request))

    def tokens(self) -> list[models.TokenInfo]:
        """The player's tokens, without their secrets."""
        self._session.identify()
        items = self._session.all_pages(lambda after: requests.list_tokens(after=after))
        return list(map(models.TokenInfo.from_dict, items))

    def remove_token(self, token_id: str) -> None:
        """End one token."""
        self._session.ask(requests.remove_token(token_id))

    def replace_token(self) -> str:
        """End every token and get a new one, which this client then uses."""
        self._session.identify()
        return self._session.replace_token()

    def erase(self) -> None:
        """Erase the player, who leaves all their rooms."""
        self._session.ask(requests.erase_player())
        self._session.token = self._session.player_id = None

    def saved_games(
        self,
        *,
        variant: str | None = None,
        mode: str | None = None,
        status: str | Sequence[str] | None = None,
        turn: Literal["mine"] | None = None,
        wait: int | None = None,
    ) -> list[models.Room]:
        """The player's rooms, the latest first. Pass one's id to `room` to play on.

        With `wait`, an empty list is given up to that many seconds to gain a room.
        """
        self._session.identify()
        status = (
            status if status is None or isinstance(status, str) else ",".join(status)
        )
        filters = given(variant=variant, mode=mode, status=status, turn=turn)
        items = self._session.all_pages(
            lambda after: requests.list_saved_games(
                after=after, **filters, **given(wait=None if after else wait)
            )
        )
        return list(map(models.Room.from_dict, items))

    def invitations(self) -> list[models.Room]:
        """The rooms that hold a seat for the player. Pass one's id to `join` to accept."""
        self._session.identify()
        items = self._session.all_pages(
            lambda after: requests.list_invitations(after=after)
        )
        return list(map(models.Room.from_dict, items))

    def notices(self, *, unread: bool = False) -> list[models.Notice]:
        """What has happened to the player, the latest first."""
        self._session.identify()
        items = self._session.all_pages(
            lambda after: requests.list_notices(after=after, unread=unread)
        )
        return list(map(notice_from, items))

    def read_notices(self, through: str) -> int:
        """Mark the notice with this id, and all before it, as read. Gives how many are unread."""
        request = requests.read_notices(body=bodies.ReadNoticesRequest(through))
        return bodies.UnreadNotices.from_dict(self._session.ask(request)).unread_notices

    def stats(
        self, *, variant: str | None = None, mode: str | None = None
    ) -> models.Stats:
        """What the player's finished rounds add up to."""
        request = requests.get_stats(**given(variant=variant, mode=mode))
        return models.Stats.from_dict(self._session.ask(request))

    def inbox(self) -> Generator[models.InboxMessage, None]:
        """The whole inbox, and then each notice, and each change to a room, invitation or seek.

        After a stream that drops or goes silent, the whole inbox comes again.
        """
        self._session.identify()
        with contextlib.closing(
            self._session.follow(requests.stream_inbox())
        ) as stream:
            for data in stream:
                if message := inbox_message(data):
                    yield message
