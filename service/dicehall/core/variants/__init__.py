"""The variants that are not built in, and the solutions of all."""
