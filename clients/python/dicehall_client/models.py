"""What the service answers with. The classes are generated from its OpenAPI document."""

from ._generated.models import (
    Advice,
    Choice,
    ClosedEvent,
    CreatedEvent,
    FinishedEvent,
    Hand,
    HeldEvent,
    JoinedEvent,
    LeftEvent,
    Odds,
    PresenceMessage,
    RematchVotedEvent,
    ResignedEvent,
    Result,
    Review,
    RolledEvent,
    RollMove,
    Room,
    RoundRecord,
    RoundSummary,
    ScoredEvent,
    ScoreMove,
    Seat,
    SeatChangedEvent,
    Sheet,
    SnapshotMessage,
    StandMove,
    StartedEvent,
    Stats,
    StoodEvent,
    TimedOutEvent,
    Turn,
    VariantInfo,
)

Event = (
    ClosedEvent
    | CreatedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | RematchVotedEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | StartedEvent
    | StoodEvent
    | TimedOutEvent
)
Message = Event | SnapshotMessage | PresenceMessage

__all__ = [
    "Advice",
    "Choice",
    "ClosedEvent",
    "CreatedEvent",
    "Event",
    "FinishedEvent",
    "Hand",
    "HeldEvent",
    "JoinedEvent",
    "LeftEvent",
    "Message",
    "Odds",
    "PresenceMessage",
    "RematchVotedEvent",
    "ResignedEvent",
    "Result",
    "Review",
    "RollMove",
    "RolledEvent",
    "Room",
    "RoundRecord",
    "RoundSummary",
    "ScoreMove",
    "ScoredEvent",
    "Seat",
    "SeatChangedEvent",
    "Sheet",
    "SnapshotMessage",
    "StandMove",
    "StartedEvent",
    "Stats",
    "StoodEvent",
    "TimedOutEvent",
    "Turn",
    "VariantInfo",
]
