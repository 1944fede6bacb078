"""The list of features: their services, and their routes."""

from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.features.accounts.external_ids import ExternalIds
from dicehall.features.accounts.players import router as players_routes
from dicehall.features.accounts.tokens import router as tokens_routes
from dicehall.features.advice.routes import router as advice_routes
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.blocks.routes import router as blocks_routes
from dicehall.features.clubs.routes import router as clubs_routes
from dicehall.features.codes.codes import Codes
from dicehall.features.codes.routes import router as codes_routes
from dicehall.features.exports.exports import Exports
from dicehall.features.exports.routes import router as exports_routes
from dicehall.features.history.history import History
from dicehall.features.history.routes import router as history_routes
from dicehall.features.inbox.inbox import Inboxes
from dicehall.features.inbox.routes import router as inbox_routes
from dicehall.features.invitations.invitations import Invitations
from dicehall.features.invitations.routes import router as invitations_routes
from dicehall.features.matchmaking.matchmaking import Matchmaking
from dicehall.features.matchmaking.routes import router as matchmaking_routes
from dicehall.features.moderation.moderation import Moderation
from dicehall.features.moderation.players import router as admin_players_routes
from dicehall.features.moderation.records import router as admin_records_routes
from dicehall.features.moderation.variants import router as admin_variants_routes
from dicehall.features.notices.of_rooms import tell_of_rooms
from dicehall.features.notices.of_sanctions import tell_of_sanctions
from dicehall.features.notices.routes import router as notices_routes
from dicehall.features.play.events import router as events_routes
from dicehall.features.play.moves import router as moves_routes
from dicehall.features.play.rooms import router as rooms_routes
from dicehall.features.play.rounds import router as rounds_routes
from dicehall.features.ratings.ratings import Ratings
from dicehall.features.ratings.routes import router as ratings_routes
from dicehall.features.reactions.routes import router as reactions_routes
from dicehall.features.reports.reports import Reports
from dicehall.features.reports.routes import router as reports_routes
from dicehall.features.rulebook.routes import router as rulebook_routes
from dicehall.features.saved_games.routes import router as saved_games_routes
from dicehall.features.saved_games.saved_games import SavedGames
from dicehall.features.tournaments.entering_routes import router as entering_routes
from dicehall.features.tournaments.organising_routes import router as organising_routes
from dicehall.features.tournaments.tournaments import Tournaments
from dicehall.features.tournaments.watching_routes import router as watching_routes
from dicehall.features.webhooks.webhooks import Webhooks

from .contract.operations import Operation, operations_of
from .health import router as health_routes


class Services:
    """Made once in each worker. A handler gets each as the dependency of the same name.

    Each adds its hooks to the core as it is made, so this is also the order in which those run.
    """

    def __init__(self, settings: Settings) -> None:
        self.core = core = Core(settings)
        tell_of_rooms(core)
        tell_of_sanctions(core)
        self.blocks = Blocks(core)
        self.saved_games = SavedGames(core)
        self.ratings = Ratings(core)
        self.invitations = Invitations(core, self.blocks)
        self.webhooks = Webhooks(core)
        self.external_ids = ExternalIds(core)
        self.codes = Codes(core, self.blocks)
        self.history = History(core, self.ratings)
        self.matchmaking = Matchmaking(core, self.blocks, self.invitations)
        self.tournaments = Tournaments(core, self.blocks, self.history, self.webhooks)
        self.inboxes = Inboxes(core, self.saved_games, self.invitations, self.matchmaking)
        self.reports = Reports(core, self.history)
        self.exports = Exports(
            core,
            self.blocks,
            self.history,
            self.invitations,
            self.matchmaking,
            self.ratings,
            self.reports,
            self.saved_games,
            self.tournaments,
        )
        self.moderation = Moderation(
            core, self.exports, self.external_ids, self.history, self.ratings
        )


ROUTERS = [
    players_routes,
    saved_games_routes,
    tokens_routes,
    rulebook_routes,
    rooms_routes,
    codes_routes,
    moves_routes,
    events_routes,
    reactions_routes,
    rounds_routes,
    history_routes,
    exports_routes,
    invitations_routes,
    inbox_routes,
    notices_routes,
    matchmaking_routes,
    organising_routes,
    ratings_routes,
    entering_routes,
    advice_routes,
    watching_routes,
    blocks_routes,
    reports_routes,
    clubs_routes,
    admin_players_routes,
    admin_records_routes,
    admin_variants_routes,
    health_routes,
]
"""In the order of the OpenAPI document."""


def operations() -> list[Operation]:
    return [operation for router in ROUTERS for operation in operations_of(router)]
