"""What leaves the phone for people to read: printed pages and the log."""
