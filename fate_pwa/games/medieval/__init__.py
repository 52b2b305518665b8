"""A medieval party: its ranks, luck, percentile tables and daily life."""
