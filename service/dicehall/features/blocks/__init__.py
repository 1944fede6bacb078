"""Keeping two players apart, at the wish of one and without the other's knowing."""
