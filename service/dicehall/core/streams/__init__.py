"""Event streams: one subscription per room and process, fanned out to its readers."""
