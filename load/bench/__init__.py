"""`make bench`: what a move, a stream and a room cost."""
