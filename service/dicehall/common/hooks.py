"""All that a feature can hook into. Its service adds functions to `core.hooks` as it is made.

Each list is in the order of `Services` in `app/features.py`, after the core's own functions.

Two more ways in are not lists, because their names are stored and must never change:
`core.outbox.add_consumer` hears of changes to rooms, and `core.jobs.handle` does a kind of job.
"""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from dicehall_engine.room import Room

PlayerHook = Callable[[str], Awaitable[None]]
"""It is given a player's id."""


class Hooks:
    def __init__(self) -> None:
        # A worker's life.
        self.routines: list[Callable[[], Coroutine[Any, Any, None]]] = []
        """Each runs in the background for as long as the node serves."""
        self.on_stop: list[Callable[[], Awaitable[None]]] = []
        """Run in order, once jobs and streams have stopped and before the stores are closed."""

        # A player's doings. These run in order, within the request.
        self.before_playing: list[PlayerHook] = []
        """Each may refuse a player who is about to do what could start another round."""
        self.on_renewal: list[PlayerHook] = []
        """For what is kept as long as its player. Run at most once a day."""
        self.on_profile_change: list[PlayerHook] = []
        """The player has got an app or a name, or has lost their name."""

        # What must follow a change to a player, whichever node dies. A list's functions run side by
        # side, and again a few seconds later, so each must act on the player as they then are.
        self.on_ban: list[PlayerHook] = []
        """They have been banned, or their ban has been lifted."""
        self.on_renaming: list[PlayerHook] = []
        """An app or a moderator has given them a name."""
        self.on_unranking: list[PlayerHook] = []
        """They have been taken off the leaderboards."""
        self.on_adoption: list[PlayerHook] = []
        """A guest has become one of an app's users."""
        self.on_erasure: list[PlayerHook] = []
        """They can no longer be found. Delete what Redis has of them."""
        self.on_erasure_in_database: list[PlayerHook] = []
        """The same for the database, by a job of its own, so that an outage holds up no erasure."""

        # Rooms. These run in order.
        self.on_early_end: list[Callable[[Room, set[str]], Awaitable[None]]] = []
        """A room has been deleted before its expiry. Each is also given everyone whom it named."""
        self.on_conversion: list[Callable[[Room], Awaitable[None]]] = []
        """Given every room at least once, after an upgrade to a new stored format."""

        # Repairs after a store has been restored. They run in order, so each can rely on those
        # before it. See `core/stores/repairs.py`.
        self.redis_repairs: list[Callable[[int], Awaitable[None]]] = []
        """Each brings Redis into line with what the database has stored since a time.

        They run all the time, and mostly find nothing to do.
        """
        self.database_repairs: list[Callable[[], Awaitable[None]]] = []
        """Each gives the database what it lacks. They are run again until all have ended."""
        self.note_appliers: dict[str, Callable[[str, str], Awaitable[None]]] = {}
        """For each kind of `core.notes`, what puts a note's subject and value back into Redis."""
