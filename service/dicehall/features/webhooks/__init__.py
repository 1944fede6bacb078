"""Telling an app of its players' games, so that it can wake their devices."""
