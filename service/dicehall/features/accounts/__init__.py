"""Players, their tokens, and the ids by which an app knows them."""
