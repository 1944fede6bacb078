"""Bots. A bot is a function from a room to a move; everything else is done here."""
