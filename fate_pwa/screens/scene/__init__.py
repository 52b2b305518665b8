"""The Scene tab."""
