"""Four Dice, a table companion for the FATE roleplaying game."""
