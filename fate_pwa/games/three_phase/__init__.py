"""A conflict settled by pools of d6, in three phases at most."""
