"""Telling an app of its players' games, so that it can wake their devices."""

from dicehall.http.feature import Feature

from . import contract
from .webhooks import Webhooks

FEATURE = Feature(
    service=Webhooks, webhook_shapes=contract.SHAPES, describe_webhooks=contract.webhooks
)
