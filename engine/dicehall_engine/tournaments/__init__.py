"""Who meets whom in a tournament, and how they stand. A player is any number."""
