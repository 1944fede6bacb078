"""The list of features."""

from dicehall.features import (
    accounts,
    advice,
    blocks,
    clubs,
    codes,
    exports,
    history,
    inbox,
    invitations,
    matchmaking,
    moderation,
    play,
    ratings,
    reactions,
    reports,
    rulebook,
    saved_games,
    tournaments,
    webhooks,
)
from dicehall.http.feature import Feature
from dicehall.http.routes import Operation, Routes

from . import health

FEATURES = [
    rulebook.FEATURE,
    blocks.FEATURE,
    saved_games.FEATURE,
    ratings.FEATURE,
    invitations.FEATURE,
    webhooks.FEATURE,
    accounts.FEATURE,
    play.FEATURE,
    reactions.FEATURE,
    codes.FEATURE,
    history.FEATURE,
    advice.FEATURE,
    matchmaking.FEATURE,
    tournaments.FEATURE,
    inbox.FEATURE,
    reports.FEATURE,
    clubs.FEATURE,
    exports.FEATURE,
    moderation.FEATURE,
    Feature(routes=[health.routes]),
]
"""Each comes after those that it needs."""


def resources() -> list[Routes]:
    """In the order of the document."""
    return sorted(
        (each for feature in FEATURES for each in feature.routes), key=lambda each: each.place
    )


def operations() -> list[Operation]:
    return [operation for resource in resources() for operation in resource.operations]
