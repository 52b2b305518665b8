"""Backups, restoring, the bin, and what to do when storage fails."""
