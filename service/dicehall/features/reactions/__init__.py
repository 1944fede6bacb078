"""A few fixed words that players can say at the table."""
