"""The SQL database, which keeps what is over: SQLite or PostgreSQL."""
