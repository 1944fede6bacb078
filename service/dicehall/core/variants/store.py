"""Where rules and publications are kept in Redis."""

from collections.abc import Mapping

import msgspec

from dicehall.common import clock
from dicehall.storage.client import RedisClient, Script
from dicehall_engine.names import plain_name
from dicehall_engine.variants.definition import Rules

from .publications import Publication

_PUBLISH = Script(__name__, "publish")

UNLISTED_LIFETIME_MS = 366 * clock.DAY_MS
# Every key has an expiry. This one never comes.
FOR_EVER_MS = 100 * 366 * clock.DAY_MS
_PUBLISHED = "dicehall:{variants}:published"

encode = msgspec.json.Encoder().encode
decode_rules = msgspec.json.Decoder(Rules).decode
_decode_publication = msgspec.json.Decoder(Publication).decode


class VariantStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def unlisted(self, id: str) -> Rules | None:
        stored = await self._redis.ask("GET", _unlisted_key(id))
        return decode_rules(stored) if stored else None

    async def add_unlisted(self, id: str, rules: Rules) -> bool:
        """False if they were known."""
        terms = encode(rules), "NX", "PX", UNLISTED_LIFETIME_MS
        return bool(await self._redis.ask("SET", _unlisted_key(id), *terms, durable=True))

    async def renew_unlisted(self, id: str) -> bool:
        """False if there are no such rules."""
        key = _unlisted_key(id)
        return bool(await self._redis.ask("PEXPIRE", key, UNLISTED_LIFETIME_MS, durable=True))

    async def delete_unlisted(self, id: str) -> bool:
        return bool(await self._redis.ask("DEL", _unlisted_key(id), durable=True))

    async def publication(self, name: str) -> Publication | None:
        stored = await self._redis.ask("HGET", _PUBLISHED, plain_name(name))
        return _decode_publication(stored) if stored else None

    async def publications(self) -> dict[str, Publication]:
        """By their plain names, in the order in which they were first published."""
        found = map(_decode_publication, (await self._redis.ask("HGETALL", _PUBLISHED))[1::2])
        in_order = sorted(found, key=lambda each: (each.changes[0].at_ms, each.id))
        return {plain_name(each.id): each for each in in_order}

    async def published_rules(self, publication: Publication, version: int) -> Rules:
        key = _published_key(publication.versions[version - 1])
        return decode_rules(await self._redis.ask("GET", key))

    async def replace(
        self, before: Publication | None, after: Publication, rules: Mapping[str, Rules]
    ) -> bool:
        """With the rules of its new versions. False if it is no longer as it was before."""
        keys = [_PUBLISHED, *map(_published_key, rules)]
        change = plain_name(after.id), encode(before) if before else "", encode(after), FOR_EVER_MS
        return bool(
            await self._redis.run(
                _PUBLISH, keys, *change, *map(encode, rules.values()), durable=True
            )
        )


def _unlisted_key(id: str) -> str:
    return f"dicehall:variant:{id}"


def _published_key(rules_id: str) -> str:
    return f"dicehall:{{variants}}:{rules_id}"
