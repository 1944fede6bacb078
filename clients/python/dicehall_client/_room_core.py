"""All that a room's handle does, apart from I/O."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from . import models
from ._flows import Flow, Request, operation
from ._generated import models as bodies
from ._generated.api.advice import get_hint, review_round
from ._generated.api.events import get_presence, list_events
from ._generated.api.moves import abandon, hold, resign, roll, score, stand
from ._generated.api.rooms import (
    change_seat,
    close_room,
    get_access,
    get_room,
    join_room,
    leave_seat,
    start_round,
    vote_rematch,
)
from ._generated.api.rounds import get_round, list_rounds
from ._messages import is_known, parse_message
from ._notes import Notes, hidden_round, new_seed
from ._session import Session, given
from ._verify import verify_round


class RoomCore:
    state: models.Room
    """The room as last seen, in an answer or on the stream."""
    link: str | None
    """The invite link, for the host and those who are seated."""

    def __init__(self, session: Session, state: dict[str, Any]) -> None:
        self._session = session
        self._notes = Notes()
        self.link = None
        self._replace(models.Room.from_dict(state))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.state.variant.id} {self.state.status}>"

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def seats(self) -> list[int]:
        """The player's own seats."""
        me = self._session.player_id
        seats = enumerate(self.state.seats)
        return [number for number, seat in seats if me and seat.player_id == me and not seat.left]

    @property
    def is_host(self) -> bool:
        return self.state.host_player_id == self._session.player_id

    @property
    def is_my_turn(self) -> bool:
        return self.state.turn is not None and self.state.turn.seat in self.seats

    @property
    def commitments(self) -> dict[int, str]:
        """By round, each as it was seen while its secret was hidden."""
        return dict(self._notes.commitments)

    @operation
    def refresh(self) -> Flow[models.Room]:
        """Read the room again."""
        return self._refresh()

    @operation
    def start(self) -> Flow[models.Room]:
        """Start the round, as host."""
        return self._start()

    @operation
    def hold(
        self, held: Sequence[int], *, expected_version: int | None = None
    ) -> Flow[models.Room]:
        """Set the held positions, which count from 0."""
        body = bodies.HoldRequest(held=list(held), expected_version=expected_version)
        return self._command(hold._get_kwargs(self.id, body=body))

    @operation
    def roll(
        self, held: Sequence[int] | None = None, *, expected_version: int | None = None
    ) -> Flow[models.Room]:
        """Roll all but the `held` positions. With none given, the present holds stay."""
        positions = None if held is None else list(held)
        body = bodies.RollRequest(held=positions, expected_version=expected_version)
        return self._command(roll._get_kwargs(self.id, body=body))

    @operation
    def score(self, category: str, *, expected_version: int | None = None) -> Flow[models.Room]:
        """Fill a box."""
        body = bodies.ScoreRequest(category=category, expected_version=expected_version)
        return self._command(score._get_kwargs(self.id, body=body))

    @operation
    def stand(self, *, expected_version: int | None = None) -> Flow[models.Room]:
        """Keep a Poker Dice hand."""
        body = bodies.CommandRequest(expected_version=expected_version)
        return self._command(stand._get_kwargs(self.id, body=body))

    @operation
    def resign(self, seat: int | None = None) -> Flow[models.Room]:
        """Give up this round."""
        return self._command(resign._get_kwargs(self.id, body=bodies.ResignRequest(seat=seat)))

    @operation
    def abandon(self) -> Flow[models.Room]:
        """End the round with no winner, once the person on turn has been gone ten minutes."""
        return self._command(abandon._get_kwargs(self.id))

    @operation
    def rematch(self, agree: bool = True) -> Flow[models.Room]:
        """Ask for, accept or decline a new round."""
        return self._seeded(
            lambda seed: vote_rematch._get_kwargs(
                self.id, body=bodies.RematchRequest(agree=agree, seed=seed)
            )
        )

    @operation
    def change_seat(
        self, seat: int, *, name: str | None = None, difficulty: str | None = None
    ) -> Flow[models.Room]:
        """Rename a seat, or change a computer's level."""
        body = bodies.ChangeSeatRequest(name=name, difficulty=difficulty)
        return self._command(change_seat._get_kwargs(self.id, seat, body=body))

    @operation
    def leave(self) -> Flow[models.Room]:
        """Give up all of the player's seats, resigning if a round is running."""
        for seat in self.seats:
            yield from self._command(leave_seat._get_kwargs(self.id, seat))
        return self.state

    @operation
    def remove(self, seat: int) -> Flow[models.Room]:
        """Empty someone else's seat, as host. That changes `link`."""
        yield from self._command(leave_seat._get_kwargs(self.id, seat))
        yield from self._fetch_access()
        return self.state

    @operation
    def close(self) -> Flow[models.Room]:
        """Close the room for good, as host."""
        return self._command(close_room._get_kwargs(self.id))

    @operation
    def hint(self) -> Flow[models.Advice]:
        """Every move of the player's turn with its value, the best first."""
        answer = yield from self._session.private(get_hint._get_kwargs(self.id))
        return models.Advice.from_dict(answer)

    @operation
    def presence(self) -> Flow[list[int]]:
        """The seats whose person is connected."""
        return list((yield from self._read(get_presence._get_kwargs(self.id)))["connected"])

    @operation
    def log(self) -> Flow[list[models.Event]]:
        """Every event that the room still keeps."""
        items = yield from self._session.all_pages(
            lambda after: list_events._get_kwargs(self.id, after=after)
        )
        return [cast(models.Event, parse_message(item)) for item in items if is_known(item)]

    @operation
    def rounds(self) -> Flow[list[models.RoundSummary]]:
        """The results of finished rounds."""
        items = yield from self._session.all_pages(
            lambda after: list_rounds._get_kwargs(self.id, after=after)
        )
        return list(map(models.RoundSummary.from_dict, items))

    @operation
    def record(self, round: int | None = None) -> Flow[dict[str, Any]]:
        """A finished round, by default the latest, as JSON data to save or to verify."""
        return self._read(get_round._get_kwargs(self.id, self._finished(round)))

    @operation
    def review(self, round: int | None = None) -> Flow[models.Review]:
        """Each decision of a finished round against the best one."""
        answer = yield from self._read(review_round._get_kwargs(self.id, self._finished(round)))
        return models.Review.from_dict(answer)

    @operation
    def verify(self, round: int | None = None) -> Flow[int]:
        """Check a finished round against what this handle noted, and give the number of rolls."""
        number = self._finished(round)
        record = yield from self._read(get_round._get_kwargs(self.id, number))
        own = {"room_id": self.id, "round": number}
        notes = self._notes
        return verify_round(record | own, notes.commitments.get(number), notes.seeds.get(number))

    def _finished(self, round: int | None) -> int:
        return max(hidden_round(self.state) - 1, 1) if round is None else round

    def _read(self, request: Request) -> Flow[Any]:
        return self._session.public(self._session.signed(request))

    def _refresh(self) -> Flow[models.Room]:
        self._replace(models.Room.from_dict((yield from self._read(get_room._get_kwargs(self.id)))))
        return self.state

    def _fetch_access(self) -> Flow[None]:
        self.link = (yield from self._session.private(get_access._get_kwargs(self.id)))["link"]

    def _start(self) -> Flow[models.Room]:
        return self._seeded(
            lambda seed: start_round._get_kwargs(self.id, body=bodies.StartRequest(seed=seed))
        )

    def _join(self, invite: str | None, name: str | None) -> Flow[models.Room]:
        fields = given(invite=invite, name=name)
        return self._seeded(
            lambda seed: join_room._get_kwargs(
                self.id, body=bodies.JoinRequest(seed=seed, **fields)
            )
        )

    def _seeded(self, request_with: Callable[[str], Request]) -> Flow[models.Room]:
        if self.state.status == "playing":
            # The coming round's commitment must be seen before a seed is sent for it.
            yield from self._refresh()
        seed, number = new_seed(), hidden_round(self.state)
        answer = yield from self._command(request_with(seed))
        if hidden_round(answer) == number:
            self._notes.seeds[number] = dict.fromkeys(self.seats, seed)
        return answer

    def _command(self, request: Request) -> Flow[models.Room]:
        answer = yield from self._session.command(request)
        if "access" in answer:
            self.link, answer = answer["access"]["link"], answer["room"]
        room = models.Room.from_dict(answer)
        self._observe(room)
        return room

    def _observe(self, room: models.Room) -> None:
        if room.version >= self.state.version:
            self._replace(room)

    def _replace(self, room: models.Room) -> None:
        self._notes.note_commitment(room)
        self.state = room
