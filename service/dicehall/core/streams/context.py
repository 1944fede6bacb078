"""What all the streams of a process share."""

from dataclasses import dataclass, field

from dicehall.common import ids
from dicehall.common.background import Background
from dicehall.common.settings import Settings
from dicehall.core.jobs.agenda import Agenda
from dicehall.core.limits.counters import CounterStore
from dicehall.core.limits.scheduler import Scheduler
from dicehall.core.players.store import PlayerStore
from dicehall.core.rooms.log import Log
from dicehall.core.rooms.presence import PresenceStore
from dicehall.storage.subscriptions import Subscriptions


@dataclass(frozen=True)
class StreamContext:
    settings: Settings
    log: Log
    players: PlayerStore
    presence: PresenceStore
    counters: CounterStore
    subscriptions: Subscriptions
    agenda: Agenda
    scheduler: Scheduler
    background: Background = field(default_factory=Background)
    node: str = field(default_factory=lambda: ids.new_id()[:8])
