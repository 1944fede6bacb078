"""What the service answers with. The classes are generated from its OpenAPI document."""

from ._generated.models import (
    Action,
    Advice,
    BannedNotice,
    Block,
    BoxInfo,
    BoxRules,
    ByeNotice,
    Choice,
    ClosedEvent,
    ClubStanding,
    Code,
    CreatedEvent,
    CreatedTournament,
    Decision,
    DeclinedEvent,
    Difficulty,
    Fairness,
    FinishedEvent,
    ForfeitLostNotice,
    ForfeitWonNotice,
    Game,
    GameRecord,
    GameSeat,
    GoneMessage,
    GovernedPlayer,
    Hand,
    HandInfo,
    HeldEvent,
    Identity,
    InvitationDeclinedNotice,
    InvitationMessage,
    JoinedEvent,
    Joker,
    LeftEvent,
    LostOnTimeNotice,
    MatchMissedNotice,
    Mode,
    NewToken,
    NoticeMessage,
    NoticesReadMessage,
    Occupant,
    Odds,
    Opponent,
    Opponents,
    OptionInfo,
    Pace,
    Pairing,
    PresenceMessage,
    PublicPlayer,
    Rating,
    ReactionInfo,
    ReactionMessage,
    RematchVotedEvent,
    RematchWithdrawnEvent,
    RemovedNotice,
    RenamedNotice,
    Report,
    ResignedEvent,
    Result,
    Review,
    RolledEvent,
    RollMove,
    Room,
    RoomMessage,
    RoundRecord,
    RoundSummary,
    Rules,
    ScoredEvent,
    ScoreMove,
    Seat,
    SeatChangedEvent,
    SeatKind,
    SeatReview,
    SeatsDroppedEvent,
    Seek,
    SeekMessage,
    Sheet,
    SnapshotMessage,
    Solver,
    Standing,
    StandingGame,
    StandMove,
    StartedEvent,
    Stats,
    Status,
    StoodEvent,
    TimedOutEvent,
    TokenInfo,
    Tournament,
    TournamentAccess,
    TournamentCancelledNotice,
    TournamentChangedNotice,
    TournamentFinishedNotice,
    TournamentRound,
    TournamentStanding,
    TournamentStartedNotice,
    Turn,
    UnbannedNotice,
    UnrankedNotice,
    UnratedReason,
    UpperBonus,
    VariantInfo,
    VariantRef,
    WholeInbox,
)
from ._other_notice import OtherNotice

Event = (
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | RematchVotedEvent
    | RematchWithdrawnEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | SeatsDroppedEvent
    | StartedEvent
    | StoodEvent
    | TimedOutEvent
)
Move = RollMove | ScoreMove | StandMove
Message = Event | SnapshotMessage | PresenceMessage | ReactionMessage
InboxMessage = (
    WholeInbox
    | RoomMessage
    | InvitationMessage
    | GoneMessage
    | SeekMessage
    | NoticeMessage
    | NoticesReadMessage
)
KnownNotice = (
    BannedNotice
    | ByeNotice
    | ForfeitLostNotice
    | ForfeitWonNotice
    | InvitationDeclinedNotice
    | LostOnTimeNotice
    | MatchMissedNotice
    | RemovedNotice
    | RenamedNotice
    | TournamentCancelledNotice
    | TournamentChangedNotice
    | TournamentFinishedNotice
    | TournamentStartedNotice
    | UnbannedNotice
    | UnrankedNotice
)
Notice = KnownNotice | OtherNotice

__all__ = [
    "Action",
    "Advice",
    "BannedNotice",
    "Block",
    "BoxInfo",
    "BoxRules",
    "ByeNotice",
    "Choice",
    "ClosedEvent",
    "ClubStanding",
    "Code",
    "CreatedEvent",
    "CreatedTournament",
    "Decision",
    "DeclinedEvent",
    "Difficulty",
    "Event",
    "Fairness",
    "FinishedEvent",
    "ForfeitLostNotice",
    "ForfeitWonNotice",
    "Game",
    "GameRecord",
    "GameSeat",
    "GoneMessage",
    "GovernedPlayer",
    "Hand",
    "HandInfo",
    "HeldEvent",
    "Identity",
    "InboxMessage",
    "InvitationDeclinedNotice",
    "InvitationMessage",
    "JoinedEvent",
    "Joker",
    "LeftEvent",
    "LostOnTimeNotice",
    "MatchMissedNotice",
    "Message",
    "Mode",
    "Move",
    "NewToken",
    "Notice",
    "NoticeMessage",
    "NoticesReadMessage",
    "Occupant",
    "Odds",
    "Opponent",
    "Opponents",
    "OptionInfo",
    "OtherNotice",
    "Pace",
    "Pairing",
    "PresenceMessage",
    "PublicPlayer",
    "Rating",
    "ReactionInfo",
    "ReactionMessage",
    "RematchVotedEvent",
    "RematchWithdrawnEvent",
    "RemovedNotice",
    "RenamedNotice",
    "Report",
    "ResignedEvent",
    "Result",
    "Review",
    "RollMove",
    "RolledEvent",
    "Room",
    "RoomMessage",
    "RoundRecord",
    "RoundSummary",
    "Rules",
    "ScoreMove",
    "ScoredEvent",
    "Seat",
    "SeatChangedEvent",
    "SeatKind",
    "SeatReview",
    "SeatsDroppedEvent",
    "Seek",
    "SeekMessage",
    "Sheet",
    "SnapshotMessage",
    "Solver",
    "StandMove",
    "Standing",
    "StandingGame",
    "StartedEvent",
    "Stats",
    "Status",
    "StoodEvent",
    "TimedOutEvent",
    "TokenInfo",
    "Tournament",
    "TournamentAccess",
    "TournamentCancelledNotice",
    "TournamentChangedNotice",
    "TournamentFinishedNotice",
    "TournamentRound",
    "TournamentStanding",
    "TournamentStartedNotice",
    "Turn",
    "UnbannedNotice",
    "UnrankedNotice",
    "UnratedReason",
    "UpperBonus",
    "VariantInfo",
    "VariantRef",
    "WholeInbox",
]
