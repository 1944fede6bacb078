"""A player's saved games and statistics."""
