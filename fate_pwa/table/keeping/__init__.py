"""Copying whole tables out of storage and merging them back, and mending what is damaged."""
