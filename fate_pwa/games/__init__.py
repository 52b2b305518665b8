"""The other games. Each package is built into a wheel of its own; `kit` holds what they share."""
