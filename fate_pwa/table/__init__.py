"""A table: its log of events, the state they add up to, and the actions that write them."""
