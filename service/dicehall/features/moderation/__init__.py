"""What an app may do about its own players, and a moderator about everyone."""
