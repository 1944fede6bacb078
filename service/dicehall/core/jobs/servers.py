"""Reaching each Redis server that holds rooms, however many there are."""

from dicehall.storage.client import Database
from dicehall.storage.partitions import PARTITIONS, prefix
from dicehall.storage.topology import Address


def server_of(database: Database, partition: int) -> Address:
    return database.topology.address_of(prefix(partition))


def prefix_for_each_server(database: Database) -> dict[Address, str]:
    """That of its lowest partition, on which all nodes agree."""
    return {server_of(database, each): prefix(each) for each in reversed(range(PARTITIONS))}
