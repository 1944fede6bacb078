"""Reaching each Redis server that holds rooms, however many there are."""

from dicehall.storage.client import RedisClient
from dicehall.storage.partitions import PARTITIONS, prefix
from dicehall.storage.topology import Address


def server_of(redis: RedisClient, partition: int) -> Address:
    return redis.topology.address_of(prefix(partition))


def prefix_for_each_server(redis: RedisClient) -> dict[Address, str]:
    """That of its lowest partition, on which all nodes agree."""
    return {server_of(redis, each): prefix(each) for each in reversed(range(PARTITIONS))}
