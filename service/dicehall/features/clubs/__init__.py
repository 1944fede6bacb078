"""The table of an app's own players."""
