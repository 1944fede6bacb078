"""What the service does for its users. Each folder has one feature's routes, shapes and logic."""
