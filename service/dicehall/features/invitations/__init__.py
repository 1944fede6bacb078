"""The rooms that hold a seat for a player."""
