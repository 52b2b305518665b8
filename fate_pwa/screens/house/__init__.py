"""The table's edition and house rules."""
