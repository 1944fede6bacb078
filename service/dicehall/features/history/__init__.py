"""Every finished round, kept in the database as a game."""
