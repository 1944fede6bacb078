"""A room as its handle knows it, and the ways to read it."""

import contextlib
from collections import deque
from collections.abc import AsyncGenerator
from datetime import datetime
from typing import Any, cast

from dicehall_client import models
from dicehall_client._generated import requests
from dicehall_client._messages import room_message
from dicehall_client._notes import Notes, hidden_round
from dicehall_client._verify import Verified, verify_round

from .session import Session

_MOVES_IN_A_TURN = 4


class RoomState:
    state: models.Room
    """The room as last seen, in an answer or on the stream."""
    link: str | None
    """The invite link, for the host and those who are seated."""

    def __init__(self, session: Session, state: models.Room) -> None:
        self._session = session
        self._notes = Notes()
        self._built: deque[tuple[dict[str, Any], models.Room]] = deque(maxlen=_MOVES_IN_A_TURN)
        self.link = None
        self._replace(state)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.state.variant.id} {self.state.status}>"

    @property
    def id(self) -> str:
        """Whoever knows it can watch the room."""
        return self.state.id

    @property
    def seats(self) -> list[int]:
        """The player's own seats."""
        me = self._session.player_id
        seats = enumerate(self.state.seats)
        return [number for number, seat in seats if me and seat.player_id == me and not seat.left]

    @property
    def is_host(self) -> bool:
        """Whether the player has a host's powers, which in a match or a tournament nobody has."""
        state = self.state
        return state.host_player_id == self._session.player_id and not (
            state.matched or state.tournament
        )

    @property
    def is_my_turn(self) -> bool:
        """Whether one of the player's seats is on turn."""
        return self.state.turn is not None and self.state.turn.seat in self.seats

    @property
    def commitments(self) -> dict[int, str]:
        """By round, each as it was seen while its secret was hidden."""
        return dict(self._notes.commitments)

    async def refresh(self) -> models.Room:
        """Read the room again. This also counts as being connected, for 30 seconds."""
        self._replace(self._build(await self._session.read(requests.get_room(self.id))))
        return self.state

    async def wait_for_change(self, seconds: int = 20) -> models.Room:
        """The room once it is no longer as `state` has it, or else after at most 20 seconds."""
        request = requests.get_room(self.id, after=self.state.version, wait=seconds)
        self._replace(self._build(await self._session.read(request)))
        return self.state

    async def wait_for_turn(self, seconds: int = 20) -> models.Room:
        """The room once the player is on turn or the round is over, or else after that time."""
        request = requests.get_room(self.id, until="turn", wait=seconds)
        self._replace(self._build(await self._session.ask(request)))
        return self.state

    async def events(self, after: int | None = None) -> AsyncGenerator[models.Message, None]:
        """A snapshot and then every message, until the room closes; `state` keeps up with them.

        With `after`, the events since that version come first. A stream that drops or goes silent
        is resumed where it stopped.
        """
        cursor = None if after is None else str(after)
        stream = self._session.follow(requests.stream_events(self.id), cursor)
        async with contextlib.aclosing(stream):
            async for data in stream:
                shown = self._observe(self._build(data["room"])) if "room" in data else None
                if shown and data["type"] == "snapshot" and shown.version < self.state.version:
                    # Either an answer has overtaken the stream, or a failover has undone it.
                    await self.refresh()
                if message := room_message(data, shown):
                    yield message
                if shown and shown.status == "closed":
                    return

    async def hint(self) -> models.Advice:
        """Every move of the player's turn with its value, the best first."""
        return models.Advice.from_dict(await self._session.ask(requests.get_hint(self.id)))

    async def presence(self) -> list[int]:
        """The seats whose person is connected."""
        return list((await self._session.read(requests.get_presence(self.id)))["connected"])

    async def can_abandon_at(self) -> datetime | None:
        """When `abandon` will be allowed, if the person on turn has gone and stays away."""
        moment = (await self._session.read(requests.get_absence(self.id)))["can_abandon_at"]
        return datetime.fromisoformat(moment) if moment else None

    async def skip_at(self) -> datetime | None:
        """When `skip` will be allowed, if the person on turn has gone and stays away."""
        moment = (await self._session.read(requests.get_absence(self.id)))["skip_at"]
        return datetime.fromisoformat(moment) if moment else None

    async def log(self) -> list[models.Event]:
        """Every event that the room still keeps."""
        items = await self._session.all_pages(
            lambda after: requests.list_events(self.id, after=after)
        )
        return [cast(models.Event, event) for event in map(room_message, items) if event]

    async def rounds(self) -> list[models.RoundSummary]:
        """The results of finished rounds."""
        items = await self._session.all_pages(
            lambda after: requests.list_rounds(self.id, after=after)
        )
        return list(map(models.RoundSummary.from_dict, items))

    async def record(self, round: int | None = None) -> dict[str, Any]:
        """A finished round, by default the latest, as a dictionary to save as JSON."""
        return dict(await self._session.read(requests.get_round(self.id, self._finished(round))))

    async def typed_record(self, round: int | None = None) -> models.RoundRecord:
        """What `record` gives, as a model."""
        return models.RoundRecord.from_dict(await self.record(round))

    async def review(self, round: int | None = None) -> models.Review:
        """Each decision of a finished round against the best one."""
        request = requests.review_round(self.id, self._finished(round))
        return models.Review.from_dict(await self._session.read(request))

    async def verify(self, round: int | None = None, *, commitment: str | None = None) -> Verified:
        """Check a finished round's dice, scores and result, and give the number of rolls.

        The commitment is the one given, or else the one that this handle noted before play. If
        there is neither, the result's `commitment_was_noted` is false.
        """
        number = self._finished(round)
        record: dict[str, Any] = await self.record(number) | {"room_id": self.id, "round": number}
        if record["fairness"]["scheme"] == 2:
            record = await self._session.read(requests.get_game(record["game_id"]))
        seeds = self._notes.seeds_due_in(record, self._session.player_id)
        return verify_round(record, commitment or self._notes.commitments.get(number), seeds)

    def _finished(self, round: int | None) -> int:
        return max(hidden_round(self.state) - 1, 1) if round is None else round

    def _build(self, data: dict[str, Any]) -> models.Room:
        """A move's answer and its event carry the same room, which need be built only once."""
        for seen, room in self._built:
            if seen["version"] == data["version"] and seen == data:
                return room
        room = models.Room.from_dict(data)
        self._built.append((data, room))
        return room

    def _observe(self, room: models.Room) -> models.Room:
        if room.version >= self.state.version:
            self._replace(room)
        return room

    def _replace(self, room: models.Room) -> None:
        self.state = room
        self._notes.note(room, self.seats)
