"""What the service answers with. The classes are generated from its OpenAPI document."""

from ._generated.models import (
    Advice,
    Choice,
    ClosedEvent,
    CreatedEvent,
    Decision,
    DeclinedEvent,
    FinishedEvent,
    GoneMessage,
    Hand,
    HeldEvent,
    Identity,
    InvitationMessage,
    JoinedEvent,
    LeftEvent,
    NewToken,
    Odds,
    PresenceMessage,
    PublicPlayer,
    Rating,
    RematchVotedEvent,
    ResignedEvent,
    Result,
    Review,
    RolledEvent,
    RollMove,
    Room,
    RoomMessage,
    RoundRecord,
    RoundSummary,
    ScoredEvent,
    ScoreMove,
    Seat,
    SeatChangedEvent,
    Seek,
    SeekMessage,
    Sheet,
    SnapshotMessage,
    Standing,
    StandMove,
    StartedEvent,
    Stats,
    StoodEvent,
    TimedOutEvent,
    TokenInfo,
    Turn,
    VariantInfo,
    WholeInbox,
)

Event = (
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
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
InboxMessage = WholeInbox | RoomMessage | InvitationMessage | GoneMessage | SeekMessage

__all__ = [
    "Advice",
    "Choice",
    "ClosedEvent",
    "CreatedEvent",
    "Decision",
    "DeclinedEvent",
    "Event",
    "FinishedEvent",
    "GoneMessage",
    "Hand",
    "HeldEvent",
    "Identity",
    "InboxMessage",
    "InvitationMessage",
    "JoinedEvent",
    "LeftEvent",
    "Message",
    "NewToken",
    "Odds",
    "PresenceMessage",
    "PublicPlayer",
    "Rating",
    "RematchVotedEvent",
    "ResignedEvent",
    "Result",
    "Review",
    "RollMove",
    "RolledEvent",
    "Room",
    "RoomMessage",
    "RoundRecord",
    "RoundSummary",
    "ScoreMove",
    "ScoredEvent",
    "Seat",
    "SeatChangedEvent",
    "Seek",
    "SeekMessage",
    "Sheet",
    "SnapshotMessage",
    "StandMove",
    "Standing",
    "StartedEvent",
    "Stats",
    "StoodEvent",
    "TimedOutEvent",
    "TokenInfo",
    "Turn",
    "VariantInfo",
    "WholeInbox",
]
