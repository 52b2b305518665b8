"""What runs on a computer, never in the page: the build, the server and the command line."""
