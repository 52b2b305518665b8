"""A chase on a distance track, for d20 fantasy games."""
