"""Work that falls due with nobody asking."""
