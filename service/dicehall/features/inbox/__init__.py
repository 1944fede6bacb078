"""One stream for all of a player's rooms, invitations and seek."""
