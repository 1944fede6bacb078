"""The variants, described so that a frontend needs no rules of its own."""
