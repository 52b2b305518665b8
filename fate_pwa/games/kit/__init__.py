"""What the games share. It is installed with the first one opened."""
