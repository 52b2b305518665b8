"""Builds the static site from a checkout. Not in the wheel, which holds the result."""
