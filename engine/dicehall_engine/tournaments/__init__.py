"""Who meets whom in a tournament. A player is any number."""
