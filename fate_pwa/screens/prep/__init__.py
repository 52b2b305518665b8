"""The GM's preparation."""
