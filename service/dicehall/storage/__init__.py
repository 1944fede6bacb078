"""Reaching Redis: connections, topologies, scripts and channels."""
