"""Finding what Redis still holds of someone."""

import re

from dicehall.core.rooms.packs import Pack


def traces(client, *texts):
    """The keys whose name or contents have any of these."""
    wanted = re.compile("|".join(map(re.escape, texts)).encode())
    return [key for key in client.scan_iter(count=1000) if wanted.search(_contents(client, key))]


def _contents(client, key):
    match client.type(key):
        case b"hash":
            parts = []
            for field, value in client.hgetall(key).items():
                pack = Pack.decode(value) if field.startswith(b"pack:") else Pack(value, [])
                parts += [field, pack.checkpoint, *pack.lines]
        case b"list":
            parts = client.lrange(key, 0, -1)
        case b"zset":
            parts = client.zrange(key, 0, -1)
        case _:
            parts = [client.get(key) or b""]
    return b" ".join([key, *parts])
