"""Reports of a player to those who moderate, by other players and by the service itself."""
