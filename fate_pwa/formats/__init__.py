"""What leaves or enters a phone: links and files."""
