"""Keeping one caller from taking what is another's."""
