"""The Roll tab."""
