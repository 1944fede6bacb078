"""Short codes, which stand for an invite while friends sit down."""
