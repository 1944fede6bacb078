"""All that knows Redis: connections, keys, scripts and stored formats."""
