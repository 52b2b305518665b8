"""The shelf, and the way from an address to a game."""
