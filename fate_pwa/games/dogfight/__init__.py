"""Dials, dice and damage for a dogfight between miniatures."""
