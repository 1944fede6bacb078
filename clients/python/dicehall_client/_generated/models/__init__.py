"""Contains all the data models used in inputs/outputs"""

from .absence import Absence
from .access import Access
from .action import Action
from .action_action import ActionAction
from .action_list import ActionList
from .add_token_request import AddTokenRequest
from .admin_list_games_order import AdminListGamesOrder
from .admin_list_games_outcome import AdminListGamesOutcome
from .admin_list_reports_status import AdminListReportsStatus
from .admission import Admission
from .advice import Advice
from .advice_request import AdviceRequest
from .advice_request_boxes_type_0 import AdviceRequestBoxesType0
from .advice_request_options_type_0 import AdviceRequestOptionsType0
from .ban_request import BanRequest
from .banned_notice import BannedNotice
from .block import Block
from .block_list import BlockList
from .box_info import BoxInfo
from .box_info_section import BoxInfoSection
from .box_rules import BoxRules
from .box_rules_adds_type_0 import BoxRulesAddsType0
from .by_webhook_data import ByWebhookData
from .by_webhook_data_mode import ByWebhookDataMode
from .by_webhook_data_pace import ByWebhookDataPace
from .bye_notice import ByeNotice
from .change_player_request import ChangePlayerRequest
from .change_player_request_metadata_type_0 import ChangePlayerRequestMetadataType0
from .change_report_request import ChangeReportRequest
from .change_report_request_status import ChangeReportRequestStatus
from .change_seat_request import ChangeSeatRequest
from .change_tournament_request import ChangeTournamentRequest
from .change_tournament_request_entry_type_0 import ChangeTournamentRequestEntryType0
from .choice import Choice
from .closed_event import ClosedEvent
from .closed_webhook import ClosedWebhook
from .club_standing import ClubStanding
from .club_standings import ClubStandings
from .code import Code
from .command_request import CommandRequest
from .computer_seat import ComputerSeat
from .create_player_request import CreatePlayerRequest
from .create_player_request_metadata_type_0 import CreatePlayerRequestMetadataType0
from .create_room_request import CreateRoomRequest
from .create_room_request_metadata_type_0 import CreateRoomRequestMetadataType0
from .create_room_request_options_type_0 import CreateRoomRequestOptionsType0
from .create_tournament_request import CreateTournamentRequest
from .create_tournament_request_admits_type_0 import CreateTournamentRequestAdmitsType0
from .create_tournament_request_entry_type_0 import CreateTournamentRequestEntryType0
from .create_tournament_request_format import CreateTournamentRequestFormat
from .create_tournament_request_options_type_0 import (
    CreateTournamentRequestOptionsType0,
)
from .create_tournament_request_pace_type_0 import CreateTournamentRequestPaceType0
from .created_event import CreatedEvent
from .created_tournament import CreatedTournament
from .credentials import Credentials
from .deadline_near_webhook import DeadlineNearWebhook
from .deadline_webhook_data import DeadlineWebhookData
from .deadline_webhook_data_mode import DeadlineWebhookDataMode
from .deadline_webhook_data_pace import DeadlineWebhookDataPace
from .decision import Decision
from .declined_event import DeclinedEvent
from .declined_webhook import DeclinedWebhook
from .describe_variant_bonus import DescribeVariantBonus
from .describe_variant_first_seat import DescribeVariantFirstSeat
from .describe_variant_joker import DescribeVariantJoker
from .describe_variant_order import DescribeVariantOrder
from .difficulty import Difficulty
from .empty_request import EmptyRequest
from .entry_request import EntryRequest
from .event_list import EventList
from .export_end import ExportEnd
from .exported_action import ExportedAction
from .exported_ban import ExportedBan
from .exported_ban_level import ExportedBanLevel
from .exported_entry import ExportedEntry
from .exported_evidence import ExportedEvidence
from .exported_game import ExportedGame
from .exported_game_metadata_type_0 import ExportedGameMetadataType0
from .exported_mention import ExportedMention
from .exported_player import ExportedPlayer
from .exported_player_app_metadata_type_0 import ExportedPlayerAppMetadataType0
from .exported_player_metadata_type_0 import ExportedPlayerMetadataType0
from .exported_player_unranked_by_type_0 import ExportedPlayerUnrankedByType0
from .exported_renaming import ExportedRenaming
from .exported_skill import ExportedSkill
from .exported_standing import ExportedStanding
from .exported_stats import ExportedStats
from .exported_stats_hands_type_0 import ExportedStatsHandsType0
from .exported_tournament import ExportedTournament
from .exported_tournament_entry import ExportedTournamentEntry
from .exported_tournament_format import ExportedTournamentFormat
from .exported_tournament_options import ExportedTournamentOptions
from .exported_tournament_status import ExportedTournamentStatus
from .external_id_request import ExternalIdRequest
from .fairness import Fairness
from .finished_event import FinishedEvent
from .finished_webhook import FinishedWebhook
from .finished_webhook_data import FinishedWebhookData
from .finished_webhook_data_mode import FinishedWebhookDataMode
from .finished_webhook_data_pace import FinishedWebhookDataPace
from .forfeit_lost_notice import ForfeitLostNotice
from .forfeit_won_notice import ForfeitWonNotice
from .game import Game
from .game_list import GameList
from .game_metadata_type_0 import GameMetadataType0
from .game_record import GameRecord
from .game_record_metadata_type_0 import GameRecordMetadataType0
from .game_seat import GameSeat
from .get_leaderboard_players import GetLeaderboardPlayers
from .get_odds_bonus import GetOddsBonus
from .get_odds_first_seat import GetOddsFirstSeat
from .get_odds_joker import GetOddsJoker
from .get_odds_order import GetOddsOrder
from .get_room_until import GetRoomUntil
from .get_standings_order import GetStandingsOrder
from .gone_message import GoneMessage
from .govern_player_request import GovernPlayerRequest
from .govern_player_request_app_metadata_type_0 import (
    GovernPlayerRequestAppMetadataType0,
)
from .govern_player_request_metadata_type_0 import GovernPlayerRequestMetadataType0
from .governed_player import GovernedPlayer
from .governed_player_app_metadata_type_0 import GovernedPlayerAppMetadataType0
from .governed_player_list import GovernedPlayerList
from .governed_player_metadata_type_0 import GovernedPlayerMetadataType0
from .hand import Hand
from .hand_info import HandInfo
from .health import Health
from .held_event import HeldEvent
from .hold_request import HoldRequest
from .identity import Identity
from .identity_app_metadata_type_0 import IdentityAppMetadataType0
from .identity_banned_by_type_0 import IdentityBannedByType0
from .identity_metadata_type_0 import IdentityMetadataType0
from .invitation_declined_notice import InvitationDeclinedNotice
from .invitation_message import InvitationMessage
from .invited_webhook import InvitedWebhook
from .join_request import JoinRequest
from .joined_event import JoinedEvent
from .joker import Joker
from .joker_placement import JokerPlacement
from .leaderboard import Leaderboard
from .left_event import LeftEvent
from .list_games_order import ListGamesOrder
from .list_games_outcome import ListGamesOutcome
from .list_own_tournaments_status import ListOwnTournamentsStatus
from .list_saved_games_turn import ListSavedGamesTurn
from .list_tournaments_status import ListTournamentsStatus
from .lost_on_time_notice import LostOnTimeNotice
from .match_missed_notice import MatchMissedNotice
from .mode import Mode
from .new_token import NewToken
from .notice_list import NoticeList
from .notice_message import NoticeMessage
from .notice_webhook import NoticeWebhook
from .notice_webhook_data import NoticeWebhookData
from .notices_read_message import NoticesReadMessage
from .occupant import Occupant
from .odds import Odds
from .odds_list import OddsList
from .open_seat import OpenSeat
from .opponent import Opponent
from .opponent_list import OpponentList
from .opponents import Opponents
from .option_info import OptionInfo
from .pace import Pace
from .pairing import Pairing
from .pairing_list import PairingList
from .pairing_status import PairingStatus
from .player_list import PlayerList
from .player_seat import PlayerSeat
from .presence import Presence
from .presence_message import PresenceMessage
from .problem import Problem
from .public_player import PublicPlayer
from .public_player_metadata_type_0 import PublicPlayerMetadataType0
from .rating import Rating
from .reaction_info import ReactionInfo
from .reaction_list import ReactionList
from .reaction_message import ReactionMessage
from .reaction_request import ReactionRequest
from .read_notices_request import ReadNoticesRequest
from .rematch_request import RematchRequest
from .rematch_voted_event import RematchVotedEvent
from .rematch_webhook import RematchWebhook
from .rematch_withdrawn_event import RematchWithdrawnEvent
from .removed_notice import RemovedNotice
from .renamed_notice import RenamedNotice
from .report import Report
from .report_list import ReportList
from .report_reason import ReportReason
from .report_request import ReportRequest
from .report_request_reason import ReportRequestReason
from .report_status import ReportStatus
from .resign_request import ResignRequest
from .resigned_event import ResignedEvent
from .result import Result
from .result_reason import ResultReason
from .review import Review
from .reviewed_game import ReviewedGame
from .reviewed_game_metadata_type_0 import ReviewedGameMetadataType0
from .roll_move import RollMove
from .roll_request import RollRequest
from .rolled_event import RolledEvent
from .room import Room
from .room_list import RoomList
from .room_message import RoomMessage
from .room_metadata_type_0 import RoomMetadataType0
from .round_list import RoundList
from .round_record import RoundRecord
from .round_result import RoundResult
from .round_result_status import RoundResultStatus
from .round_summary import RoundSummary
from .rules import Rules
from .rules_order_type_0 import RulesOrderType0
from .score_move import ScoreMove
from .score_request import ScoreRequest
from .scored_event import ScoredEvent
from .seat import Seat
from .seat_changed_event import SeatChangedEvent
from .seat_kind import SeatKind
from .seat_request import SeatRequest
from .seat_review import SeatReview
from .seats_dropped_event import SeatsDroppedEvent
from .seek import Seek
from .seek_message import SeekMessage
from .seek_options_type_0 import SeekOptionsType0
from .seek_request import SeekRequest
from .seek_request_options_type_0 import SeekRequestOptionsType0
from .seek_status import SeekStatus
from .sheet import Sheet
from .sheet_boxes import SheetBoxes
from .snapshot_message import SnapshotMessage
from .solver import Solver
from .solver_status import SolverStatus
from .stand_move import StandMove
from .standing import Standing
from .standing_game import StandingGame
from .start_request import StartRequest
from .started_event import StartedEvent
from .stats import Stats
from .stats_hands_type_0 import StatsHandsType0
from .status import Status
from .stood_event import StoodEvent
from .stream_events_response_200_type_1 import StreamEventsResponse200Type1
from .stream_inbox_response_200_type_1 import StreamInboxResponse200Type1
from .stream_tournament_response_200_type_1 import StreamTournamentResponse200Type1
from .timed_out_event import TimedOutEvent
from .timed_out_webhook import TimedOutWebhook
from .token_info import TokenInfo
from .token_info_kind import TokenInfoKind
from .token_list import TokenList
from .tournament import Tournament
from .tournament_access import TournamentAccess
from .tournament_cancelled_notice import TournamentCancelledNotice
from .tournament_changed_notice import TournamentChangedNotice
from .tournament_entry import TournamentEntry
from .tournament_export_end import TournamentExportEnd
from .tournament_finished_notice import TournamentFinishedNotice
from .tournament_format import TournamentFormat
from .tournament_list import TournamentList
from .tournament_message import TournamentMessage
from .tournament_options import TournamentOptions
from .tournament_round import TournamentRound
from .tournament_standing import TournamentStanding
from .tournament_standings import TournamentStandings
from .tournament_started_notice import TournamentStartedNotice
from .tournament_status import TournamentStatus
from .tournament_webhook import TournamentWebhook
from .tournament_webhook_data import TournamentWebhookData
from .tournament_webhook_data_mode import TournamentWebhookDataMode
from .tournament_webhook_data_pace import TournamentWebhookDataPace
from .tournament_webhook_data_status import TournamentWebhookDataStatus
from .turn import Turn
from .turn_actions_item import TurnActionsItem
from .turn_webhook import TurnWebhook
from .turn_webhook_data import TurnWebhookData
from .turn_webhook_data_mode import TurnWebhookDataMode
from .turn_webhook_data_pace import TurnWebhookDataPace
from .unbanned_notice import UnbannedNotice
from .unranked_notice import UnrankedNotice
from .unrated_reason import UnratedReason
from .unread_notices import UnreadNotices
from .upper_bonus import UpperBonus
from .variant_info import VariantInfo
from .variant_list import VariantList
from .variant_ref import VariantRef
from .variant_ref_options import VariantRefOptions
from .webhook_data import WebhookData
from .webhook_data_mode import WebhookDataMode
from .webhook_data_pace import WebhookDataPace
from .webhook_player import WebhookPlayer
from .whole_inbox import WholeInbox

__all__ = (
    "Absence",
    "Access",
    "Action",
    "ActionAction",
    "ActionList",
    "AddTokenRequest",
    "AdminListGamesOrder",
    "AdminListGamesOutcome",
    "AdminListReportsStatus",
    "Admission",
    "Advice",
    "AdviceRequest",
    "AdviceRequestBoxesType0",
    "AdviceRequestOptionsType0",
    "BannedNotice",
    "BanRequest",
    "Block",
    "BlockList",
    "BoxInfo",
    "BoxInfoSection",
    "BoxRules",
    "BoxRulesAddsType0",
    "ByeNotice",
    "ByWebhookData",
    "ByWebhookDataMode",
    "ByWebhookDataPace",
    "ChangePlayerRequest",
    "ChangePlayerRequestMetadataType0",
    "ChangeReportRequest",
    "ChangeReportRequestStatus",
    "ChangeSeatRequest",
    "ChangeTournamentRequest",
    "ChangeTournamentRequestEntryType0",
    "Choice",
    "ClosedEvent",
    "ClosedWebhook",
    "ClubStanding",
    "ClubStandings",
    "Code",
    "CommandRequest",
    "ComputerSeat",
    "CreatedEvent",
    "CreatedTournament",
    "CreatePlayerRequest",
    "CreatePlayerRequestMetadataType0",
    "CreateRoomRequest",
    "CreateRoomRequestMetadataType0",
    "CreateRoomRequestOptionsType0",
    "CreateTournamentRequest",
    "CreateTournamentRequestAdmitsType0",
    "CreateTournamentRequestEntryType0",
    "CreateTournamentRequestFormat",
    "CreateTournamentRequestOptionsType0",
    "CreateTournamentRequestPaceType0",
    "Credentials",
    "DeadlineNearWebhook",
    "DeadlineWebhookData",
    "DeadlineWebhookDataMode",
    "DeadlineWebhookDataPace",
    "Decision",
    "DeclinedEvent",
    "DeclinedWebhook",
    "DescribeVariantBonus",
    "DescribeVariantFirstSeat",
    "DescribeVariantJoker",
    "DescribeVariantOrder",
    "Difficulty",
    "EmptyRequest",
    "EntryRequest",
    "EventList",
    "ExportedAction",
    "ExportedBan",
    "ExportedBanLevel",
    "ExportedEntry",
    "ExportedEvidence",
    "ExportedGame",
    "ExportedGameMetadataType0",
    "ExportedMention",
    "ExportedPlayer",
    "ExportedPlayerAppMetadataType0",
    "ExportedPlayerMetadataType0",
    "ExportedPlayerUnrankedByType0",
    "ExportedRenaming",
    "ExportedSkill",
    "ExportedStanding",
    "ExportedStats",
    "ExportedStatsHandsType0",
    "ExportedTournament",
    "ExportedTournamentEntry",
    "ExportedTournamentFormat",
    "ExportedTournamentOptions",
    "ExportedTournamentStatus",
    "ExportEnd",
    "ExternalIdRequest",
    "Fairness",
    "FinishedEvent",
    "FinishedWebhook",
    "FinishedWebhookData",
    "FinishedWebhookDataMode",
    "FinishedWebhookDataPace",
    "ForfeitLostNotice",
    "ForfeitWonNotice",
    "Game",
    "GameList",
    "GameMetadataType0",
    "GameRecord",
    "GameRecordMetadataType0",
    "GameSeat",
    "GetLeaderboardPlayers",
    "GetOddsBonus",
    "GetOddsFirstSeat",
    "GetOddsJoker",
    "GetOddsOrder",
    "GetRoomUntil",
    "GetStandingsOrder",
    "GoneMessage",
    "GovernedPlayer",
    "GovernedPlayerAppMetadataType0",
    "GovernedPlayerList",
    "GovernedPlayerMetadataType0",
    "GovernPlayerRequest",
    "GovernPlayerRequestAppMetadataType0",
    "GovernPlayerRequestMetadataType0",
    "Hand",
    "HandInfo",
    "Health",
    "HeldEvent",
    "HoldRequest",
    "Identity",
    "IdentityAppMetadataType0",
    "IdentityBannedByType0",
    "IdentityMetadataType0",
    "InvitationDeclinedNotice",
    "InvitationMessage",
    "InvitedWebhook",
    "JoinedEvent",
    "JoinRequest",
    "Joker",
    "JokerPlacement",
    "Leaderboard",
    "LeftEvent",
    "ListGamesOrder",
    "ListGamesOutcome",
    "ListOwnTournamentsStatus",
    "ListSavedGamesTurn",
    "ListTournamentsStatus",
    "LostOnTimeNotice",
    "MatchMissedNotice",
    "Mode",
    "NewToken",
    "NoticeList",
    "NoticeMessage",
    "NoticesReadMessage",
    "NoticeWebhook",
    "NoticeWebhookData",
    "Occupant",
    "Odds",
    "OddsList",
    "OpenSeat",
    "Opponent",
    "OpponentList",
    "Opponents",
    "OptionInfo",
    "Pace",
    "Pairing",
    "PairingList",
    "PairingStatus",
    "PlayerList",
    "PlayerSeat",
    "Presence",
    "PresenceMessage",
    "Problem",
    "PublicPlayer",
    "PublicPlayerMetadataType0",
    "Rating",
    "ReactionInfo",
    "ReactionList",
    "ReactionMessage",
    "ReactionRequest",
    "ReadNoticesRequest",
    "RematchRequest",
    "RematchVotedEvent",
    "RematchWebhook",
    "RematchWithdrawnEvent",
    "RemovedNotice",
    "RenamedNotice",
    "Report",
    "ReportList",
    "ReportReason",
    "ReportRequest",
    "ReportRequestReason",
    "ReportStatus",
    "ResignedEvent",
    "ResignRequest",
    "Result",
    "ResultReason",
    "Review",
    "ReviewedGame",
    "ReviewedGameMetadataType0",
    "RolledEvent",
    "RollMove",
    "RollRequest",
    "Room",
    "RoomList",
    "RoomMessage",
    "RoomMetadataType0",
    "RoundList",
    "RoundRecord",
    "RoundResult",
    "RoundResultStatus",
    "RoundSummary",
    "Rules",
    "RulesOrderType0",
    "ScoredEvent",
    "ScoreMove",
    "ScoreRequest",
    "Seat",
    "SeatChangedEvent",
    "SeatKind",
    "SeatRequest",
    "SeatReview",
    "SeatsDroppedEvent",
    "Seek",
    "SeekMessage",
    "SeekOptionsType0",
    "SeekRequest",
    "SeekRequestOptionsType0",
    "SeekStatus",
    "Sheet",
    "SheetBoxes",
    "SnapshotMessage",
    "Solver",
    "SolverStatus",
    "Standing",
    "StandingGame",
    "StandMove",
    "StartedEvent",
    "StartRequest",
    "Stats",
    "StatsHandsType0",
    "Status",
    "StoodEvent",
    "StreamEventsResponse200Type1",
    "StreamInboxResponse200Type1",
    "StreamTournamentResponse200Type1",
    "TimedOutEvent",
    "TimedOutWebhook",
    "TokenInfo",
    "TokenInfoKind",
    "TokenList",
    "Tournament",
    "TournamentAccess",
    "TournamentCancelledNotice",
    "TournamentChangedNotice",
    "TournamentEntry",
    "TournamentExportEnd",
    "TournamentFinishedNotice",
    "TournamentFormat",
    "TournamentList",
    "TournamentMessage",
    "TournamentOptions",
    "TournamentRound",
    "TournamentStanding",
    "TournamentStandings",
    "TournamentStartedNotice",
    "TournamentStatus",
    "TournamentWebhook",
    "TournamentWebhookData",
    "TournamentWebhookDataMode",
    "TournamentWebhookDataPace",
    "TournamentWebhookDataStatus",
    "Turn",
    "TurnActionsItem",
    "TurnWebhook",
    "TurnWebhookData",
    "TurnWebhookDataMode",
    "TurnWebhookDataPace",
    "UnbannedNotice",
    "UnrankedNotice",
    "UnratedReason",
    "UnreadNotices",
    "UpperBonus",
    "VariantInfo",
    "VariantList",
    "VariantRef",
    "VariantRefOptions",
    "WebhookData",
    "WebhookDataMode",
    "WebhookDataPace",
    "WebhookPlayer",
    "WholeInbox",
)
