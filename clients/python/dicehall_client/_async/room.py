"""A room's handle: everything that a player can ask of a room."""

from collections.abc import Callable, Sequence
from typing import Literal

from dicehall_client import models
from dicehall_client._arguments import Key, Request, given
from dicehall_client._generated import models as bodies
from dicehall_client._generated import requests
from dicehall_client._notes import hidden_round, key_for_step, new_seed

from .room_state import RoomState


class AsyncRoom(RoomState):
    """A room, from a client's `create_room`, `join`, `room` or `find_match`.

    Each command returns the room that it led to. One that is repeated with its `idempotency_key`,
    such as a chat message's id, happens only once.
    """

    async def start(
        self, *, drop_open_seats: bool = False, idempotency_key: Key = None
    ) -> models.Room:
        """Start the round, as host; if asked, with only those who came."""
        asked = given(drop_open_seats=drop_open_seats or None)
        return await self._seeded(
            lambda seed: requests.start_round(
                self.id, body=bodies.StartRequest(seed=seed, **asked)
            ),
            idempotency_key,
        )

    async def hold(
        self,
        held: Sequence[int],
        *,
        expected_version: int | None = None,
        idempotency_key: Key = None,
    ) -> models.Room:
        """Set the held positions, which count from 0."""
        body = bodies.HoldRequest(held=list(held), expected_version=expected_version)
        return await self._command(requests.hold(self.id, body=body), idempotency_key)

    async def roll(
        self,
        held: Sequence[int] | None = None,
        *,
        expected_version: int | None = None,
        idempotency_key: Key = None,
    ) -> models.Room:
        """Roll all but the `held` positions. With none given, the present holds stay."""
        positions = None if held is None else list(held)
        body = bodies.RollRequest(held=positions, expected_version=expected_version)
        return await self._command(requests.roll(self.id, body=body), idempotency_key)

    async def score(
        self, category: str, *, expected_version: int | None = None, idempotency_key: Key = None
    ) -> models.Room:
        """Fill a box."""
        body = bodies.ScoreRequest(category=category, expected_version=expected_version)
        return await self._command(requests.score(self.id, body=body), idempotency_key)

    async def stand(
        self, *, expected_version: int | None = None, idempotency_key: Key = None
    ) -> models.Room:
        """Keep a Poker Dice hand."""
        body = bodies.CommandRequest(expected_version=expected_version)
        return await self._command(requests.stand(self.id, body=body), idempotency_key)

    async def resign(
        self,
        seat: int | None = None,
        *,
        expected_version: int | None = None,
        idempotency_key: Key = None,
    ) -> models.Room:
        """Give up this round."""
        body = bodies.ResignRequest(seat=seat, expected_version=expected_version)
        return await self._command(requests.resign(self.id, body=body), idempotency_key)

    async def abandon(self, *, idempotency_key: Key = None) -> models.Room:
        """End the round with no winner, once the person on turn has been gone ten minutes."""
        return await self._command(requests.abandon(self.id), idempotency_key)

    async def skip(
        self, *, expected_version: int | None = None, idempotency_key: Key = None
    ) -> models.Room:
        """With three or more people playing, end the turn of one who has been gone a minute."""
        body = bodies.CommandRequest(expected_version=expected_version)
        return await self._command(requests.skip_turn(self.id, body=body), idempotency_key)

    async def rematch(self, agree: bool = True, *, idempotency_key: Key = None) -> models.Room:
        """Ask for, accept or decline a new round."""
        return await self._seeded(
            lambda seed: requests.vote_rematch(
                self.id, body=bodies.RematchRequest(agree=agree, seed=seed)
            ),
            idempotency_key,
        )

    async def withdraw_rematch(self, *, idempotency_key: Key = None) -> models.Room:
        """Take the player's vote on a new round back. That is no refusal."""
        return await self._command(requests.withdraw_rematch(self.id), idempotency_key)

    async def decline(self, *, idempotency_key: Key = None) -> models.Room:
        """Decline the invitation to this room."""
        return await self._command(requests.decline(self.id), idempotency_key)

    async def change_seat(
        self,
        seat: int,
        *,
        name: str | None = None,
        difficulty: str | None = None,
        kind: Literal["computer"] | None = None,
        idempotency_key: Key = None,
    ) -> models.Room:
        """Rename a seat, change a computer's level, or give an open seat to a computer."""
        body = bodies.ChangeSeatRequest(name=name, difficulty=difficulty, **given(kind=kind))
        return await self._command(requests.change_seat(self.id, seat, body=body), idempotency_key)

    async def leave(self, *, idempotency_key: Key = None) -> models.Room:
        """Give up all of the player's seats, resigning if a round is running."""
        for seat in self.seats:
            await self._command(
                requests.leave_seat(self.id, seat), key_for_step(idempotency_key, seat)
            )
        return self.state

    async def remove(self, seat: int, *, idempotency_key: Key = None) -> models.Room:
        """As host, withdraw an invitation, or empty someone else's seat, which changes `link`."""
        await self._command(requests.leave_seat(self.id, seat), idempotency_key)
        await self._fetch_access()
        return self.state

    async def close(self, *, idempotency_key: Key = None) -> models.Room:
        """Close the room for good, as host."""
        return await self._command(requests.close_room(self.id), idempotency_key)

    async def code(self) -> models.Code:
        """As host, a short code that friends can join with for 15 minutes."""
        return models.Code.from_dict(await self._session.ask(requests.make_code(self.id)))

    async def react(self, reaction: str) -> None:
        """Show the room one of the client's `reactions`."""
        await self._session.ask(requests.react(self.id, body=bodies.ReactionRequest(reaction)))

    async def hide(self) -> None:
        """Take the room off the player's list, until it next starts a round."""
        await self._session.ask(requests.hide_room(self.id))

    async def _fetch_access(self) -> None:
        self.link = (await self._session.ask(requests.get_access(self.id)))["link"]

    async def _join(
        self, invite: str | None = None, name: str | None = None, key: Key = None
    ) -> None:
        fields = given(invite=invite, name=name)
        await self._seeded(
            lambda seed: requests.join_room(self.id, body=bodies.JoinRequest(seed=seed, **fields)),
            key,
        )

    async def _seeded(self, request_with: Callable[[str], Request], key: Key) -> models.Room:
        if self.state.status == "playing":
            # The coming round's commitment must be seen before a seed is sent for it.
            await self.refresh()
        seed, number = new_seed(key), hidden_round(self.state)
        answer = await self._command(request_with(seed), key)
        if hidden_round(answer) == number:
            self._notes.seeds[number] = dict.fromkeys(self.seats, seed)
            self._notes.table_sizes[number] = len(answer.seats)
        return answer

    async def _command(self, request: Request, key: Key) -> models.Room:
        answer = await self._session.command(request, key)
        if "access" in answer:
            self.link, answer = answer["access"]["link"], answer["room"]
        return self._observe(self._build(answer))
