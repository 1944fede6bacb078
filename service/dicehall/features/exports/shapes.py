"""The lines of an export."""

from datetime import datetime

from msgspec import Struct

from dicehall.common.json_text import Metadata
from dicehall.core.notices.shapes import Notice
from dicehall.core.players.sanctions import Level
from dicehall.features.accounts.tokens import TokenInfo
from dicehall.features.blocks.routes import Block
from dicehall.features.history.games import GameRecord
from dicehall.features.matchmaking.seeks import Seek
from dicehall.features.ratings.ratings import Rating
from dicehall.features.reports.queries import Report
from dicehall.features.saved_games.saved_games import Stats
from dicehall.features.tournaments.shapes import ExportedEntry, Tournament
from dicehall_engine.room import Mode


class ExportedSkill(Struct):
    """What a rating is worked out from: the estimate `mu`, and the doubt `sigma`."""

    variant: str
    mu: float
    sigma: float


class ExportedBan(Struct):
    """The latest ban, even if it has run out."""

    reason: str
    level: Level
    created_at: datetime
    ends_at: datetime


class ExportedRenaming(Struct):
    """The latest name that an app or a moderator gave the player."""

    name: str | None
    created_at: datetime


class ExportedAction(Struct):
    """Something that an app, a moderator or the operator did to the player."""

    action: str
    app: str | None
    details: str | None
    created_at: datetime


class ExportedEvidence(Struct):
    """What the service noted of a rated game, for its own reports.

    `loss` is in points against best play, and `was_handed` means that the others gave up early.
    """

    game_id: str
    loss: float | None
    was_handed: bool


class ExportedMention(Struct):
    """Something of the player's in a game in which they had no seat, as when they only hosted."""

    game_id: str
    field: str
    text: str


class ExportedStats(Stats):
    """Statistics of one variant in one mode."""

    variant: str
    mode: Mode


class ExportedPlayer(Struct, tag_field="type", tag="player"):
    """The first line: all that is kept of the player besides their games."""

    id: str
    name: str | None
    bot: bool
    app: str | None
    external_id: str | None
    accepts_invitations: bool
    metadata: Metadata | None
    app_metadata: Metadata | None
    tokens: list[TokenInfo]
    ratings: list[Rating]
    stats: list[ExportedStats]
    room_ids: list[str]
    hidden_room_ids: list[str]
    invitation_room_ids: list[str]
    seek: Seek | None
    ranked: bool
    banned_until: datetime | None
    ban_reason: str | None
    blocks: list[Block]
    reports: list[Report]
    tournaments: list[Tournament]
    tournament_entries: list[ExportedEntry]
    skills: list[ExportedSkill]
    other_room_ids: list[str]
    failed_matches: list[datetime]
    unranked_by: Level | None
    last_unranked_at: datetime | None
    latest_ban: ExportedBan | None
    renaming: ExportedRenaming | None
    actions: list[ExportedAction]
    evidence: list[ExportedEvidence]
    mentions: list[ExportedMention]
    notices: list[Notice]


class ExportedGame(GameRecord, tag_field="type", tag="game"):
    """One whole game."""


class ExportEnd(Struct, tag_field="type", tag="end"):
    """The last line. An export without it was cut short."""

    games: int


ExportLine = ExportedPlayer | ExportedGame | ExportEnd
