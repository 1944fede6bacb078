"""The dicehall service. Its interface is HTTP and the command line; nothing here is public."""
