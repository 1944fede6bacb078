"""A Redis of the service's own, for when none is configured."""
