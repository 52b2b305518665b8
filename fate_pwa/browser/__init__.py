"""The only layer that knows it runs in a browser."""
