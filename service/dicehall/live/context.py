"""What all the streams of a process share."""

from dataclasses import dataclass, field

from .. import credentials
from ..background import Background
from ..settings import Settings
from ..share import Share
from ..store.agenda import Agenda
from ..store.counters import CounterStore
from ..store.presence import PresenceStore
from ..store.rooms import RoomStore
from ..store.subscriptions import Subscriptions


@dataclass(frozen=True)
class LiveContext:
    settings: Settings
    rooms: RoomStore
    presence: PresenceStore
    counters: CounterStore
    subscriptions: Subscriptions
    agenda: Agenda
    share: Share
    background: Background = field(default_factory=Background)
    node: str = field(default_factory=lambda: credentials.new_id()[:8])
