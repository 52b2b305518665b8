"""The other games. Each package is built into an archive of its own; `kit` holds what they share."""
