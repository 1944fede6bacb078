"""A running service: its socket, its workers and its embedded Redis."""
