"""Finding an opponent: seeks, and the matches that are made of them."""
