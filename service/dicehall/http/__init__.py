"""What every feature's routes are made of: the request, guards, shapes and problems."""
