"""State to HTML, and taps to actions."""
