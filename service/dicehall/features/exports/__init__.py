"""All that is kept of a player, as one file."""
