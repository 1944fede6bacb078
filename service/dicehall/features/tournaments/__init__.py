"""Swiss, round robin and same-dice tournaments, and the daily game."""
